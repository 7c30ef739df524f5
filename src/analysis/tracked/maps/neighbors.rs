//! Where a fish's neighbors are, as seen from above, and what it does next when one is there.

use glam::{DVec2, Vec2};

use super::grid::Grid;
use crate::analysis::tracked::order::Order;
use crate::analysis::tracked::ruler::Ruler;
use crate::geometry::unit;
use crate::tracks::{Recording, Sighting};

/// How far the maps reach, in typical spacings.
const REACH_IN_SPACINGS: f32 = 2.5;
/// A larger recording has only some of its fish looked about.
const MOST_PAIRS: u64 = 10_000_000;
/// A stride through the sightings with no factor in common with any likely number of fish.
const STRIDES: [usize; 12] = [1, 3, 7, 13, 31, 61, 127, 251, 509, 2039, 8191, 131_071];

/// In each, the fish is in the middle and faces up: x is to its right, and y is ahead.
#[derive(Clone, Debug, PartialEq)]
pub struct NeighborMaps {
    /// Only its counts mean anything.
    pub places: Grid,
    /// In degrees per second, to the right.
    pub turning: Grid,
    /// The gain of speed per second.
    pub speeding: Grid,
}

/// One fish that has a heading, and those about it.
pub(super) struct Focus<'a> {
    pub fish: &'a Sighting,
    /// Each with its place: to the right, and ahead.
    pub neighbors: Vec<(&'a Sighting, DVec2)>,
}

impl NeighborMaps {
    pub fn of(recording: &Recording, ruler: &Ruler) -> Self {
        let reach = f64::from(reach(ruler));
        let empty = Grid::new([-reach, reach]);
        let mut maps = Self { places: empty.clone(), turning: empty.clone(), speeding: empty };
        for Focus { fish, neighbors } in foci(recording, ruler) {
            let later = recording.sighting(fish.fish, fish.frame.saturating_add(ruler.turn_frames));
            let velocities = fish.velocity.zip(later.and_then(|later| later.velocity));
            let gain = velocities.map(|(now, later)| f64::from(later.length() - now.length()));
            let bearings = bearing(fish).zip(later.and_then(bearing));
            let turn_deg = bearings.map(|(now, later)| libm::atan2f(later.perp_dot(now), later.dot(now)).to_degrees());
            for (_, place) in neighbors {
                maps.places.add(place, 0.0);
                if let Some(turn_deg) = turn_deg {
                    maps.turning.add(place, f64::from(turn_deg) / ruler.turn_seconds());
                }
                if let Some(gain) = gain {
                    maps.speeding.add(place, gain / ruler.turn_seconds());
                }
            }
        }
        maps
    }
}

/// The frames by their rotation (x) and polarization (y). Only its counts mean anything.
pub fn order_map(recording: &Recording) -> Grid {
    let mut grid = Grid::new([0.0, 1.0]);
    for order in recording.occupied_frames().filter_map(|frame| Order::of(&recording.facts().world, frame)) {
        grid.add(DVec2::new(order.rotation, order.polarization), 0.0);
    }
    grid
}

pub(super) fn reach(ruler: &Ruler) -> f32 {
    ruler.spacing * REACH_IN_SPACINGS
}

pub(super) fn foci<'a>(recording: &'a Recording, ruler: &Ruler) -> impl Iterator<Item = Focus<'a>> + use<'a> {
    let pairs: u64 = recording.occupied_frames().map(|frame| (frame.len() as u64).pow(2)).sum();
    let least_stride = pairs.div_ceil(MOST_PAIRS) as usize;
    let stride = STRIDES.into_iter().find(|&stride| stride >= least_stride).unwrap_or(least_stride);
    let reach = reach(ruler);
    recording.sightings().iter().step_by(stride).filter_map(move |fish| {
        let ahead = bearing(fish)?;
        let place_of = |other: &'a Sighting| {
            let offset = recording.facts().world.offset(fish.position, other.position);
            let place = Vec2::new(offset.truncate().perp_dot(ahead), offset.truncate().dot(ahead));
            let is_near = place.abs().max_element() <= reach && offset.z.abs() <= reach;
            (is_near && other.fish != fish.fish).then(|| (other, place.as_dvec2()))
        };
        Some(Focus { fish, neighbors: recording.in_frame(fish.frame).iter().filter_map(place_of).collect() })
    })
}

/// Its heading as seen from above.
fn bearing(sighting: &Sighting) -> Option<Vec2> {
    Some(unit(sighting.velocity?.with_z(0.0)).truncate()).filter(|&bearing| bearing != Vec2::ZERO)
}
