//! A recording that runs are held to.

use std::sync::Arc;

use crate::scene::{Dimensions, World};
use crate::tracks::{Cleaning, Recording};

/// A tracker's stray points may lie outside a tank, and a tank may be drawn a little too small.
const MOST_SHARE_OUTSIDE: f64 = 0.02;
const WALL_TOLERANCE_PER_SIDE: f32 = 0.02;

#[derive(Clone, Debug)]
pub struct Observed {
    /// As it was read, with its gaps.
    pub raw: Arc<Recording>,
    pub cleaning: Cleaning,
    /// `raw` after `cleaning`.
    pub clean: Arc<Recording>,
}

impl Observed {
    pub fn new(raw: Recording, cleaning: Cleaning) -> Self {
        Self { clean: Arc::new(cleaning.apply(raw.clone())), raw: Arc::new(raw), cleaning }
    }

    /// The most that were seen in one frame.
    pub fn fish_at_once(&self) -> usize {
        self.raw.occupied_frames().map(<[_]>::len).max().unwrap_or(0)
    }

    /// Whether the tank could have held `count` fish: no fewer than were seen at once, and no more than have ids.
    pub fn could_be_of(&self, count: usize) -> bool {
        (self.fish_at_once()..=self.raw.fish()).contains(&count)
    }

    /// The same in `world`, if the fish lie in that. A flat recording may be of a deep world, as seen from above.
    pub fn moved_to(&self, world: &World) -> Option<Self> {
        let own_world = self.raw.facts().world;
        if world.is_flat() && !own_world.is_flat() {
            return None;
        }
        let world = World { unit: own_world.unit, ..self.view_of(world) };
        let water = world.bounds();
        let tolerance = water.size().max_element() * WALL_TOLERANCE_PER_SIDE;
        let enclosure = world.enclosure();
        let positions = self.raw.sightings().iter().map(|sighting| sighting.position);
        let outside = positions.filter(|&position| {
            let is_past_edge = world.period().is_some() && !water.grown(tolerance).contains(position);
            is_past_edge || position.distance(enclosure.confine(position, 0.0)) > tolerance
        });
        let is_held = outside.count() as f64 <= self.raw.sightings().len() as f64 * MOST_SHARE_OUTSIDE;
        is_held.then(|| Self::new(self.raw.in_world(world), self.cleaning))
    }

    /// `world` as this recording's camera would see it.
    pub fn view_of(&self, world: &World) -> World {
        if self.raw.facts().world.is_flat() { World { dimensions: Dimensions::Two, ..*world } } else { *world }
    }
}
