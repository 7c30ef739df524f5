//! How the fish of a model that turns in every step sense their neighbors and dangers.
//!
//! Most fish read the grids directly. One for which not all within a radius count reads a list that is made for it.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::listing::Seeker;
use crate::sim::neighbors::{ALL_ROUND_DEG, Cone, Gaze, LANES};
use crate::sim::schools::Fish;
use crate::sim::steering::schooling::Schooling;
use crate::sim::steering::senses::{Crowding, Mates, Senses, Viewer};
use crate::sim::steering::situation::Situation;
use crate::sim::surroundings::Screens;

/// A fish that reads a list.
struct Chooser<'a, M> {
    index: usize,
    fish: &'a Fish,
    /// With its own radii.
    model: M,
    screens: Screens<'a>,
}

impl<M> Chooser<'_, M> {
    fn seeker(&self, cone: Cone, radius: f32) -> Seeker<'_> {
        let Fish { position, heading, .. } = *self.fish;
        Seeker { position, gaze: Gaze { heading, cone, radius }, screens: &self.screens }
    }
}

impl Situation<'_> {
    #[inline(never)]
    pub(in crate::sim::steering) fn sense<const D: usize, M: Schooling>(
        &self,
        model: &M,
        fish: &[Fish],
    ) -> Vec<Senses> {
        let mut senses = vec![Senses::default(); fish.len().div_ceil(LANES)];
        if self.follows_model() {
            self.sense_neighbors::<D, M>(model, fish, &mut senses);
        }
        self.sense_dangers(fish, &mut senses);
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
            self.choose_near::<D, M>(&choosers, senses);
            choosers.retain(|chooser| !senses[chooser.index / LANES].ignores_mates[chooser.index % LANES]);
            self.choose_wide::<D, M>(&choosers, senses);
        }
    }

    fn choosers<'a, M: Schooling>(&'a self, model: &M, fish: &'a [Fish]) -> Vec<Chooser<'a, M>> {
        let all_choose = self.body.nearest > 0 || self.mates.len() > 1 || self.zones_vary;
        let mut choosers = Vec::with_capacity(if all_choose { fish.len() } else { 0 });
        if all_choose || !self.blinds.solids.is_empty() {
            for (index, fish) in fish.iter().enumerate() {
                let model = model.for_build(self.build_of(fish));
                let screens = Screens::about(self.blinds, fish.position, model.reach());
                if all_choose || !screens.is_empty() {
                    choosers.push(Chooser { index, fish, model, screens });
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

    fn choose_near<const D: usize, M: Schooling>(&self, choosers: &[Chooser<'_, M>], senses: &mut [Senses]) {
        let cone = if M::FEELS_ALL_ROUND { Cone::new(ALL_ROUND_DEG) } else { self.body.cone };
        let seekers: Vec<_> =
            choosers.iter().map(|chooser| chooser.seeker(cone, chooser.model.near_radius())).collect();
        self.list_any(&seekers, &mut |place, list| {
            let Chooser { index, fish, model, .. } = &choosers[place];
            let viewer = Viewer { candidates: list.as_candidates().0, heading: fish.heading, cone };
            let crowding = dispatch!(self.level, simd => model.sense_near::<_, D>(simd, viewer));
            note_crowding(&mut senses[index / LANES], index % LANES, crowding);
        });
    }

    fn choose_wide<const D: usize, M: Schooling>(&self, choosers: &[Chooser<'_, M>], senses: &mut [Senses]) {
        let cone = self.body.cone;
        let seekers: Vec<_> =
            choosers.iter().map(|chooser| chooser.seeker(cone, chooser.model.wide_radius())).collect();
        self.list_mates(&seekers, &mut |place, list| {
            let Chooser { index, fish, model, .. } = &choosers[place];
            let (candidates, headings) = list.as_candidates();
            let viewer = Viewer { candidates, heading: fish.heading, cone };
            let mates = dispatch!(self.level, simd => model.sense_wide::<_, D>(simd, viewer, headings));
            note_mates(&mut senses[index / LANES], index % LANES, mates);
        });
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
