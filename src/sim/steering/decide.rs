//! The stage in which every fish reads the old state and picks its heading.
//!
//! Its passes are compiled apart: for each model, for 2D and 3D, and for each instruction set.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::body::Body;
use super::schooling::Schooling;
use super::senses::{Senses, Viewer};
use super::wish::{Decision, Terms};
use crate::scene::World;
use crate::sim::neighbors::{LANES, NearGrid};
use crate::sim::random::SchoolLuck;
use crate::sim::schools::{Fish, School};
use crate::sim::sharks::SharkState;
use crate::sim::surroundings::{Obstacles, obstacle_field};

/// All that the fish of one school read in a step.
pub struct Situation<'a> {
    pub level: Level,
    pub world: &'a World,
    pub time_step: f32,
    pub school: &'a School,
    pub body: &'a Body,
    pub luck: SchoolLuck,
    /// The fish of all types.
    pub near: &'a NearGrid,
    pub sharks: &'a [SharkState],
    pub obstacles: &'a Obstacles,
}

/// A model with this stage compiled round it. A step calls it once for hundreds of fish, so the `dyn` costs nothing.
pub trait CompiledModel: Schooling {
    /// Writes to `next` where each of `fish` swims, if nothing is in its way. Gives their new rows of state.
    fn advance(&self, situation: &Situation<'_>, fish: &[Fish], next: &mut [Fish]) -> Vec<f32>;

    /// What [`Self::advance`] decides for one fish, with the reasons.
    fn decide(&self, situation: &Situation<'_>, fish: &Fish) -> Decision;

    /// The terms that other fish would give each of `probes`, which need not be in the school.
    fn social_terms(&self, situation: &Situation<'_>, probes: &[Fish]) -> Vec<Terms>;
}

impl<M: Schooling> CompiledModel for M {
    fn advance(&self, situation: &Situation<'_>, fish: &[Fish], next: &mut [Fish]) -> Vec<f32> {
        if situation.world.is_flat() {
            situation.advance::<2>(self, fish, next)
        } else {
            situation.advance::<3>(self, fish, next)
        }
    }

    fn decide(&self, situation: &Situation<'_>, fish: &Fish) -> Decision {
        if situation.world.is_flat() { situation.decide::<2>(self, fish) } else { situation.decide::<3>(self, fish) }
    }

    fn social_terms(&self, situation: &Situation<'_>, probes: &[Fish]) -> Vec<Terms> {
        let situation = Situation { sharks: &[], ..*situation };
        if situation.world.is_flat() {
            situation.social_terms::<2>(self, probes)
        } else {
            situation.social_terms::<3>(self, probes)
        }
    }
}

impl Situation<'_> {
    fn advance<const D: usize>(&self, model: &impl Schooling, fish: &[Fish], next: &mut [Fish]) -> Vec<f32> {
        let senses = self.sense::<D>(model, fish);
        dispatch!(self.level, simd => self.steer_and_move::<_, D>(simd, model, fish, &senses, next))
    }

    fn decide<const D: usize>(&self, model: &impl Schooling, fish: &Fish) -> Decision {
        let batch = std::slice::from_ref(fish);
        let senses = self.sense::<D>(model, batch);
        let mut state = vec![[0.0; LANES]; model.columns().len()];
        self.load_state(batch, &mut state);
        dispatch!(self.level, simd => self.body.steer::<_, D>(simd, model, &senses[0], &mut state).decision(0))
    }

    fn social_terms<const D: usize>(&self, model: &impl Schooling, probes: &[Fish]) -> Vec<Terms> {
        let mut terms = Vec::new();
        for senses in &self.sense::<D>(model, probes) {
            let mut state = vec![[0.0; LANES]; model.columns().len()];
            terms.extend(dispatch!(self.level, simd => {
                let steering = model.steer::<_, D>(simd, senses, &self.body.noise, &mut state);
                std::array::from_fn::<_, LANES, _>(|lane| steering.decision(lane).terms)
            }));
        }
        terms.truncate(probes.len());
        terms
    }

    /// The near search comes first: a crowded Couzin fish ignores all else, and most schooled fish are crowded.
    #[inline(never)]
    fn sense<const D: usize>(&self, model: &impl Schooling, fish: &[Fish]) -> Vec<Senses> {
        let mut senses = vec![Senses::default(); fish.len().div_ceil(LANES)];
        dispatch!(self.level, simd => self.sense_near::<_, D>(simd, model, fish, &mut senses));
        dispatch!(self.level, simd => self.sense_wide::<_, D>(simd, model, fish, &mut senses));
        dispatch!(self.level, _simd => self.sense_dangers(fish, &mut senses));
        senses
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
                let viewer = Viewer { search: &search, lane, heading: fish.heading, cone: self.body.cone };
                let crowding = model.sense_near::<S, D>(simd, viewer);
                senses.ignores_mates[lane] = crowding.ignores_mates;
                senses.away.set(lane, crowding.away);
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
                let viewer = Viewer { search: &search, lane, heading: fish[index].heading, cone: self.body.cone };
                let mates = model.sense_wide::<S, D>(simd, viewer, headings);
                let senses = &mut senses[index / LANES];
                senses.headings.set(index % LANES, mates.headings);
                senses.towards.set(index % LANES, mates.towards);
            }
        }
    }

    #[inline(always)]
    fn sense_dangers(&self, fish: &[Fish], senses: &mut [Senses]) {
        let wariness = &self.body.wariness;
        let is_open_water = self.obstacles.is_open_water();
        for (batch, senses) in fish.chunks(LANES).zip(senses) {
            for (lane, fish) in (0..LANES).zip(batch) {
                senses.heading.set(lane, fish.heading);
                senses.luck[lane] = self.luck.of_fish(fish.ordinal());
                if !self.sharks.is_empty() {
                    senses.threat.set(lane, wariness.threat(self.world, self.sharks, fish.position));
                }
                if !is_open_water {
                    senses.obstacles.set(lane, obstacle_field(self.obstacles, fish.position, wariness.look_ahead));
                }
            }
        }
    }

    #[inline(always)]
    fn steer_and_move<S: Simd, const D: usize>(
        &self,
        simd: S,
        model: &impl Schooling,
        fish: &[Fish],
        senses: &[Senses],
        next: &mut [Fish],
    ) -> Vec<f32> {
        // With nothing to confine, wrapping here saves a pass; otherwise confinement needs the unbroken path.
        let wraps_now = self.obstacles.is_open_water();
        let mut state = vec![[0.0; LANES]; model.columns().len()];
        let mut rows = Vec::with_capacity(fish.len() * state.len());
        for ((batch, senses), next) in fish.chunks(LANES).zip(senses).zip(next.chunks_mut(LANES)) {
            self.load_state(batch, &mut state);
            let steering = self.body.steer::<S, D>(simd, model, senses, &mut state);
            for ((lane, fish), next) in (0..LANES).zip(batch).zip(next) {
                let Decision { heading, speed, rule, .. } = steering.decision(lane);
                let ahead = fish.position + heading * (speed * self.time_step);
                let position = if wraps_now { self.world.wrap(ahead) } else { ahead };
                *next = Fish::new(fish.ordinal(), position, heading, speed, rule);
                for column in &state {
                    rows.push(column[lane]);
                }
            }
        }
        rows
    }

    /// Puts the state of up to eight fish into the lanes of each column.
    #[inline(always)]
    fn load_state(&self, batch: &[Fish], state: &mut [[f32; LANES]]) {
        for (column_index, column) in state.iter_mut().enumerate() {
            for (value, fish) in column.iter_mut().zip(batch) {
                *value = self.school.fish_state.row(fish.ordinal())[column_index];
            }
        }
    }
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
