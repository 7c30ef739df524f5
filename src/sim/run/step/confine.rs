//! The last word on where a fish ends up.

use crate::geometry::Bounds;
use crate::sim::run::prepared::Behavior;
use crate::sim::schools::Fish;
use crate::sim::sharks::Bodies;
use crate::sim::surroundings::{Obstacles, Sizes, Vicinity};

/// This many fish, which the sort has put close together, are cleared by one test if nothing is near.
const BATCH: usize = 8;

/// All that holds back the fish of one school.
pub struct Confinement<'a> {
    pub obstacles: &'a Obstacles,
    pub sharks: &'a Bodies,
    pub sizes: Sizes<'a>,
    pub behavior: &'a Behavior,
}

impl Confinement<'_> {
    /// Corrects `next`, which is where the fish of `before` want to be.
    pub fn apply(&self, before: &[Fish], next: &mut [Fish]) {
        let glass_inset = self.behavior.model.glass_inset();
        for (next, before) in next.chunks_mut(BATCH).zip(before.chunks(BATCH)) {
            let mut paths = Bounds::EMPTY;
            let mut largest_radius = 0.0;
            for (fish, before) in next.iter_mut().zip(before) {
                let radius = self.sizes.radius_of(fish);
                fish.position = self.sharks.keep_out(self.obstacles, radius, before.position, fish.position);
                paths = paths.including(before.position).including(fish.position);
                largest_radius = radius.max(largest_radius);
            }
            let vicinity = Vicinity::of(self.obstacles, paths.grown(largest_radius));
            if vicinity.is_clear() {
                continue;
            }
            for (fish, before) in next.iter_mut().zip(before) {
                let own = vicinity.about(before.position, before.position.distance(fish.position));
                if !own.is_clear() && !own.lets_pass(before.position, fish.position, largest_radius) {
                    self.travel(before, fish, self.sizes.radius_of(fish) * glass_inset);
                }
            }
        }
    }

    #[inline(always)]
    fn travel(&self, before: &Fish, fish: &mut Fish, inset: f32) {
        let arrival = self.obstacles.travel(before.position, fish.position, fish.heading, inset);
        fish.position = arrival.position;
        fish.heading = match self.behavior.body.pitch {
            Some(pitch) if arrival.heading != fish.heading => pitch.clamp(arrival.heading, fish.heading),
            _ => arrival.heading,
        };
    }
}

/// Takes fish across a periodic edge. Among solids that is left to [`Confinement`], which needs the unbroken path.
pub fn wrap_in_open_water(obstacles: &Obstacles, fish: &mut [Fish]) {
    let world = &obstacles.world;
    if !obstacles.is_open_water() || world.period().is_none() {
        return;
    }
    let bounds = world.bounds();
    for fish in fish.iter_mut().filter(|fish| !bounds.contains(fish.position)) {
        fish.position = world.wrap(fish.position);
    }
}
