//! What fish sense besides each other: sharks, guides and surfaces.

use fearless_simd::dispatch;

use crate::geometry::Bounds;
use crate::sim::neighbors::LANES;
use crate::sim::schools::Fish;
use crate::sim::steering::senses::{Course, Senses, Surfaces};
use crate::sim::steering::situation::Situation;
use crate::sim::surroundings::Vicinity;

impl Situation<'_> {
    pub(super) fn sense_dangers(&self, fish: &[Fish], senses: &mut [Senses]) {
        dispatch!(self.level, _simd => self.sense_batches(fish, senses));
    }

    #[inline(always)]
    fn sense_batches(&self, fish: &[Fish], senses: &mut [Senses]) {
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
                self.sense_surfaces(batch, &mut senses.surfaces);
            }
        }
    }

    #[inline(always)]
    fn sense_surfaces(&self, batch: &[Fish], surfaces: &mut Surfaces) {
        let lookout = &self.body.lookout;
        let course_of = |fish: &Fish| {
            let turning_radius = self.body.turning_radius(fish.speed, self.build_of(fish));
            Course { position: fish.position, heading: fish.heading, turning_radius }
        };
        let mut places = Bounds::EMPTY;
        let mut watched = Bounds::EMPTY;
        for Course { position, heading, turning_radius } in batch.iter().map(course_of) {
            places = places.including(position);
            watched = watched.including(position + heading * lookout.look_ahead(turning_radius));
        }
        let beside = Vicinity::of(self.obstacles, places.grown(lookout.margin));
        if !beside.is_clear() {
            for (lane, fish) in (0..LANES).zip(batch) {
                let own = beside.about(fish.position, lookout.margin);
                if !own.is_clear() {
                    surfaces.push.set(lane, lookout.push(own, fish.position));
                }
            }
        }
        let ahead = Vicinity::of(self.obstacles, places.union(watched));
        if !ahead.is_clear() {
            for (lane, fish) in (0..LANES).zip(batch) {
                let course = course_of(fish);
                let half_way = lookout.look_ahead(course.turning_radius) / 2.0;
                let own = ahead.about(fish.position + fish.heading * half_way, half_way);
                if !own.is_clear() {
                    surfaces.look_ahead(lane, lookout, own, course);
                }
            }
        }
    }
}
