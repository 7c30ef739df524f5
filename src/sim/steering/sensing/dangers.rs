//! What fish sense besides each other: sharks, guides and surfaces.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use crate::sim::neighbors::{LANES, Packed};
use crate::sim::schools::Fish;
use crate::sim::steering::senses::{Course, Senses, Surfaces};
use crate::sim::steering::situation::Situation;
use crate::sim::surroundings::{Areas, Vicinity};

impl Situation<'_> {
    pub(super) fn sense_dangers(&self, fish: &[Fish], senses: &mut [Senses]) {
        dispatch!(self.level, simd => self.sense_batches(simd, fish, senses));
    }

    #[inline(always)]
    fn sense_batches<S: Simd>(&self, simd: S, fish: &[Fish], senses: &mut [Senses]) {
        for (batch, senses) in fish.chunks(LANES).zip(senses) {
            for (lane, fish) in (0..LANES).zip(batch) {
                senses.heading.set(lane, fish.heading);
                senses.luck[lane] = self.luck.of_fish(fish.ordinal());
                if !self.sharks.is_empty() {
                    senses.threat.set(lane, self.threat(fish.position));
                }
            }
            if !self.guidance.guides.is_empty() {
                for (lane, fish) in (0..LANES).zip(batch) {
                    senses.guidance.set(lane, self.guidance.pull(fish));
                }
            }
            if !self.obstacles.is_open_water() {
                self.sense_surfaces(simd, batch, &mut senses.surfaces);
            }
        }
    }

    #[inline(always)]
    fn sense_surfaces<S: Simd>(&self, simd: S, batch: &[Fish], surfaces: &mut Surfaces) {
        let lookout = &self.body.lookout;
        let mut turning_radii = [0.0; LANES];
        let mut places = Packed::default();
        let mut watched = Packed::default();
        for (lane, fish) in (0..LANES).zip(batch) {
            turning_radii[lane] = self.body.turning_radius(fish.speed, self.build_of(fish));
            places.set(lane, fish.position);
            watched.set(lane, fish.position + fish.heading * lookout.look_ahead(turning_radii[lane]));
        }
        let places = places.load(simd);
        let beside = Areas::about(places, places, lookout.margin);
        Vicinity::for_each_unclear(
            self.obstacles,
            beside,
            batch.len(),
            #[inline(always)]
            |lane, vicinity| {
                surfaces.push.set(lane, lookout.push(vicinity, batch[lane].position));
            },
        );
        let ahead = Areas::about(places, watched.load(simd), 0.0);
        Vicinity::for_each_unclear(
            self.obstacles,
            ahead,
            batch.len(),
            #[inline(always)]
            |lane, vicinity| {
                let Fish { position, heading, .. } = batch[lane];
                surfaces.look_ahead(
                    lane,
                    lookout,
                    vicinity,
                    Course { position, heading, turning_radius: turning_radii[lane] },
                );
            },
        );
    }
}
