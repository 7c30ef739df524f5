//! How the fish of a model that turns in every step sense their neighbors and dangers.
//!
//! Most fish read the grids directly. One for which not all within a radius count reads a list that is made for it.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::schooling::Schooling;
use super::senses::{Course, Crowding, Mates, Senses, Surfaces, Viewer};
use super::situation::Situation;
use crate::geometry::Bounds;
use crate::sim::neighbors::{ALL_ROUND_DEG, Cone, Gaze, LANES, Shortlist};
use crate::sim::schools::Fish;
use crate::sim::surroundings::{Screens, Vicinity};

/// A fish that reads a list.
struct Chooser<'a, M> {
    index: usize,
    /// With its own radii.
    model: M,
    screens: Screens<'a>,
}

impl Situation<'_> {
    #[inline(never)]
    pub(super) fn sense<const D: usize, M: Schooling>(&self, model: &M, fish: &[Fish]) -> Vec<Senses> {
        let mut senses = vec![Senses::default(); fish.len().div_ceil(LANES)];
        if self.follows_model() {
            self.sense_neighbors::<D, M>(model, fish, &mut senses);
        }
        dispatch!(self.level, _simd => self.sense_dangers(fish, &mut senses));
        senses
    }

    /// The near search comes first: a crowded Couzin fish ignores all else, and most schooled fish are crowded.
    fn sense_neighbors<const D: usize, M: Schooling>(&self, model: &M, fish: &[Fish], senses: &mut [Senses]) {
        let mut choosers = self.choosers(model, fish);
        if choosers.len() < fish.len() {
            dispatch!(self.level, simd => self.sense_near::<_, D>(simd, model, fish, senses));
            for chooser in &choosers {
                senses[chooser.index / LANES].ignores_mates[chooser.index % LANES] = true;
            }
            dispatch!(self.level, simd => self.sense_wide::<_, D>(simd, model, fish, senses));
        }
        if !choosers.is_empty() {
            dispatch!(self.level, simd => self.choose_near::<_, D, M>(simd, &choosers, fish, senses));
            choosers.retain(|chooser| !senses[chooser.index / LANES].ignores_mates[chooser.index % LANES]);
            dispatch!(self.level, simd => self.choose_wide::<_, D, M>(simd, &choosers, fish, senses));
        }
    }

    fn choosers<M: Schooling>(&self, model: &M, fish: &[Fish]) -> Vec<Chooser<'_, M>> {
        let all_choose = self.body.nearest > 0 || self.mates.len() > 1 || self.zones_vary;
        let mut choosers = Vec::new();
        if all_choose || !self.blinds.solids.is_empty() {
            for (index, fish) in fish.iter().enumerate() {
                let model = model.for_build(self.build_of(fish));
                let screens = Screens::about(self.blinds, fish.position, model.reach());
                if all_choose || !screens.is_empty() {
                    choosers.push(Chooser { index, model, screens });
                }
            }
        }
        choosers
    }

    #[inline(always)]
    fn sense_near<S: Simd, const D: usize>(
        &self,
        simd: S,
        model: &impl Schooling,
        fish: &[Fish],
        senses: &mut [Senses],
    ) {
        let mut search = self.near.search(self.world, model.near_radius());
        for (batch, senses) in fish.chunks(LANES).zip(senses) {
            search.aim::<S, D>(simd, batch.iter().map(|fish| fish.position));
            for (lane, fish) in (0..LANES).zip(batch) {
                let viewer =
                    Viewer { candidates: search.candidates(lane), heading: fish.heading, cone: self.body.cone };
                note_crowding(senses, lane, model.sense_near::<S, D>(simd, viewer));
            }
        }
    }

    #[inline(always)]
    fn sense_wide<S: Simd, const D: usize>(
        &self,
        simd: S,
        model: &impl Schooling,
        fish: &[Fish],
        senses: &mut [Senses],
    ) {
        let mut search = self.school.search(self.world, model.wide_radius());
        let headings = self.school.headings();
        for batch in attentive(fish.len(), senses).chunks(LANES) {
            search.aim::<S, D>(simd, batch.iter().map(|&index| fish[index].position));
            for (lane, &index) in (0..LANES).zip(batch) {
                let heading = fish[index].heading;
                let viewer = Viewer { candidates: search.candidates(lane), heading, cone: self.body.cone };
                note_mates(&mut senses[index / LANES], index % LANES, model.sense_wide::<S, D>(simd, viewer, headings));
            }
        }
    }

    #[inline(always)]
    fn choose_near<S: Simd, const D: usize, M: Schooling>(
        &self,
        simd: S,
        choosers: &[Chooser<'_, M>],
        fish: &[Fish],
        senses: &mut [Senses],
    ) {
        let widest = choosers.iter().map(|chooser| chooser.model.near_radius()).fold(0.0, f32::max);
        let mut search = self.near.search(self.world, widest);
        let cone = if M::FEELS_ALL_ROUND { Cone::new(ALL_ROUND_DEG) } else { self.body.cone };
        let mut list = Shortlist::default();
        for batch in choosers.chunks(LANES) {
            search.aim::<S, D>(simd, batch.iter().map(|chooser| fish[chooser.index].position));
            for (lane, Chooser { index, model, screens }) in batch.iter().enumerate() {
                let heading = fish[*index].heading;
                list.sightings.clear();
                let gaze = Gaze { heading, cone, radius: model.near_radius() };
                list.gather::<S, D>(simd, search.candidates(lane), None, gaze);
                self.sift(&mut list, screens);
                let (candidates, _) = list.as_candidates();
                let crowding = model.sense_near::<S, D>(simd, Viewer { candidates, heading, cone });
                note_crowding(&mut senses[index / LANES], index % LANES, crowding);
            }
        }
    }

    #[inline(always)]
    fn choose_wide<S: Simd, const D: usize, M: Schooling>(
        &self,
        simd: S,
        choosers: &[Chooser<'_, M>],
        fish: &[Fish],
        senses: &mut [Senses],
    ) {
        let widest = choosers.iter().map(|chooser| chooser.model.wide_radius()).fold(0.0, f32::max);
        let mut finder = self.mate_finder(widest);
        let cone = self.body.cone;
        let mut list = Shortlist::default();
        for batch in choosers.chunks(LANES) {
            finder.aim::<S, D>(simd, batch.iter().map(|chooser| fish[chooser.index].position));
            for (lane, Chooser { index, model, screens }) in batch.iter().enumerate() {
                let heading = fish[*index].heading;
                finder.list::<S, D>(simd, lane, Gaze { heading, cone, radius: model.wide_radius() }, &mut list);
                self.sift(&mut list, screens);
                let (candidates, headings) = list.as_candidates();
                let mates = model.sense_wide::<S, D>(simd, Viewer { candidates, heading, cone }, headings);
                note_mates(&mut senses[index / LANES], index % LANES, mates);
            }
        }
    }

    #[inline(always)]
    fn sense_dangers(&self, fish: &[Fish], senses: &mut [Senses]) {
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

#[inline(always)]
fn note_crowding(senses: &mut Senses, lane: usize, crowding: Crowding) {
    senses.ignores_mates[lane] = crowding.ignores_mates;
    senses.away.set(lane, crowding.away);
}

#[inline(always)]
fn note_mates(senses: &mut Senses, lane: usize, mates: Mates) {
    senses.headings.set(lane, mates.headings);
    senses.towards.set(lane, mates.towards);
}

/// The indices of those of `count` fish that heed their mates.
#[inline(always)]
fn attentive(count: usize, senses: &[Senses]) -> Vec<usize> {
    let mut indices = vec![0; count];
    let mut kept = 0;
    // Writing each and keeping some avoids a branch that no processor can predict.
    for index in 0..count {
        indices[kept] = index;
        kept += usize::from(!senses[index / LANES].ignores_mates[index % LANES]);
    }
    indices.truncate(kept);
    indices
}
