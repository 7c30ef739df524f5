//! The last word on where a fish ends up.

use fearless_simd::Simd;

use crate::sim::neighbors::{LANES, Packed};
use crate::sim::run::prepared::Behavior;
use crate::sim::schools::Fish;
use crate::sim::sharks::Bodies;
use crate::sim::surroundings::{Areas, Obstacles, Sizes, Vicinity};

/// All that holds back the fish of one school.
pub struct Confinement<'a> {
    pub obstacles: &'a Obstacles,
    pub sharks: &'a Bodies,
    pub sizes: Sizes<'a>,
    pub largest_radius: f32,
    pub behavior: &'a Behavior,
}

impl Confinement<'_> {
    /// Corrects `next`, which is where the fish of `before` want to be.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, before: &[Fish], next: &mut [Fish]) {
        let glass_inset = self.behavior.model.glass_inset();
        for (next, before) in next.chunks_mut(LANES).zip(before.chunks(LANES)) {
            let mut starts = Packed::default();
            let mut ends = Packed::default();
            for (lane, (fish, before)) in (0..LANES).zip(next.iter_mut().zip(before)) {
                fish.position =
                    self.sharks.keep_out(self.obstacles, self.sizes.radius_of(fish), before.position, fish.position);
                starts.set(lane, before.position);
                ends.set(lane, fish.position);
            }
            let paths = Areas::about(starts.load(simd), ends.load(simd), self.largest_radius);
            Vicinity::for_each_unclear(self.obstacles, paths, next.len(), |lane, vicinity| {
                let fish = &mut next[lane];
                if !vicinity.lets_pass(before[lane].position, fish.position, self.largest_radius) {
                    self.travel(&before[lane], fish, self.sizes.radius_of(fish) * glass_inset);
                }
            });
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
