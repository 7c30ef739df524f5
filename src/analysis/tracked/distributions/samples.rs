//! Every value that each measure takes in a recording.

use std::ops::Index;

use glam::Vec3;

use crate::analysis::tracked::order::{Order, spacings};
use crate::analysis::tracked::ruler::Ruler;
use crate::scene::World;
use crate::tracks::Recording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Per fish and frame.
    Speed,
    /// In degrees either way, over [`Ruler::turn_frames`].
    Turning,
    /// To the nearest neighbor.
    Spacing,
    /// Per frame.
    Polarization,
    /// To the nearest side of the arena.
    Wall,
    Rotation,
}

impl Measure {
    /// A measure's place here is `measure as usize`.
    pub const ALL: [Self; 6] =
        [Self::Speed, Self::Turning, Self::Spacing, Self::Polarization, Self::Wall, Self::Rotation];

    /// Its name in tables and JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Speed => "speed",
            Self::Turning => "turning",
            Self::Spacing => "spacing",
            Self::Polarization => "polarization",
            Self::Wall => "wall",
            Self::Rotation => "rotation",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Speed => "Speed",
            Self::Turning => "Turning",
            Self::Spacing => "Spacing",
            Self::Polarization => "Polarization",
            Self::Wall => "Wall distance",
            Self::Rotation => "Rotation",
        }
    }

    /// Whether it counts towards a score. The rotation of a few fish is at chance in any model, and would flatter them all.
    pub fn is_scored(self) -> bool {
        self != Self::Rotation
    }
}

/// For each measure, its values in rising order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Samples([Vec<f32>; Measure::ALL.len()]);

impl Samples {
    pub fn of(recording: &Recording, ruler: &Ruler) -> Self {
        let world = &recording.facts().world;
        let mut samples = Self::default();
        for frame in recording.occupied_frames() {
            samples.add(Measure::Speed, frame.iter().filter_map(|sighting| Some(sighting.velocity?.length())));
            samples.add(Measure::Spacing, spacings(world, frame));
            samples.add(Measure::Wall, frame.iter().filter_map(|sighting| wall_distance(world, sighting.position)));
            if let Some(order) = Order::of(world, frame) {
                samples.add(Measure::Polarization, [order.polarization as f32]);
                samples.add(Measure::Rotation, [order.rotation as f32]);
            }
        }
        for fish in 0..recording.fish() as u32 {
            let track = recording.track(fish);
            let pairs = track.clone().zip(track.skip(ruler.turn_frames as usize));
            let unbroken = pairs.filter(|(one, later)| later.frame - one.frame == ruler.turn_frames);
            let turns = unbroken.filter_map(|(one, later)| Some(angle_deg(one.heading()?, later.heading()?)));
            samples.add(Measure::Turning, turns);
        }
        samples.sorted()
    }

    /// The values of all of `parts`.
    pub fn together<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut all = Self::default();
        for part in parts {
            for measure in Measure::ALL {
                all.add(measure, part[measure].iter().copied());
            }
        }
        all.sorted()
    }

    fn add(&mut self, measure: Measure, values: impl IntoIterator<Item = f32>) {
        self.0[measure as usize].extend(values);
    }

    fn sorted(mut self) -> Self {
        for values in &mut self.0 {
            values.sort_unstable_by(f32::total_cmp);
        }
        self
    }
}

impl Index<Measure> for Samples {
    type Output = [f32];

    fn index(&self, measure: Measure) -> &[f32] {
        &self.0[measure as usize]
    }
}

fn angle_deg(one: Vec3, other: Vec3) -> f32 {
    libm::atan2f(one.cross(other).length(), one.dot(other)).to_degrees()
}

/// `None` in a world without sides or a floor. A fish that is outside counts as at the wall.
fn wall_distance(world: &World, position: Vec3) -> Option<f32> {
    let mut nearest = f32::INFINITY;
    world.enclosure().for_each_side(position, f32::INFINITY, |distance, _| nearest = nearest.min(distance));
    nearest.is_finite().then_some(nearest.max(0.0))
}
