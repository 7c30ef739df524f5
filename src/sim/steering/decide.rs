//! The stage in which every fish reads the old state and picks its heading.
//!
//! Its passes are compiled apart: for each model, for 2D and 3D, and for each instruction set.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use glam::Vec3;

use super::body::Body;
use super::schooling::{ModelFacts, Schooling};
use super::senses::Senses;
use super::situation::{OwnRule, Situation};
use super::wish::{Decision, Terms};
use crate::scene::Build;
use crate::sim::neighbors::{LANES, Packed, Sighting};
use crate::sim::schools::Fish;
use crate::sim::surroundings::{Obstacles, Vicinity, Way};

/// A model with this stage compiled round it. A step calls it once for hundreds of fish, so the `dyn` costs nothing.
pub trait CompiledModel: ModelFacts {
    /// Writes to `next` where each of `fish` swims, if nothing is in its way. Gives their new rows of state.
    fn advance(&self, situation: &Situation<'_>, fish: &[Fish], next: &mut [Fish]) -> Vec<f32>;

    /// What [`Self::advance`] decides for one fish, with the reasons.
    fn decide(&self, situation: &Situation<'_>, fish: &Fish) -> Decision;

    /// The terms that other fish would give each of `probes`, which need not be in the school.
    fn social_terms(&self, situation: &Situation<'_>, probes: &[Fish]) -> Vec<Terms>;

    /// The pull of what is in the way of a calm, typical fish at `point`.
    fn obstacle_term(&self, body: &Body, obstacles: &Obstacles, point: Vec3, heading: Vec3) -> Vec3;

    /// The line along which `fish` watches for surfaces, if it watches along one.
    fn way(&self, situation: &Situation<'_>, fish: &Fish) -> Option<Way>;

    /// The places in `mates` of those that a fish with `heading` heeds.
    fn heeded(&self, _heading: Vec3, mates: &[Sighting]) -> Vec<usize> {
        (0..mates.len()).collect()
    }

    /// The margin that its fish need of the obstacles.
    fn look_ahead(&self, body: &Body) -> f32 {
        body.lookout.reach()
    }

    /// How far its fish's centers are held from a tank's sides, per unit of their body radius.
    fn glass_inset(&self) -> f32 {
        1.0
    }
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
        if situation.world.is_flat() {
            situation.social_terms::<2>(self, probes)
        } else {
            situation.social_terms::<3>(self, probes)
        }
    }

    fn obstacle_term(&self, body: &Body, obstacles: &Obstacles, point: Vec3, heading: Vec3) -> Vec3 {
        body.lookout
            .swerve(Vicinity::everywhere(obstacles), point, heading, body.turning_radius(0.0, &Build::TYPICAL))
            .pull
    }

    fn way(&self, situation: &Situation<'_>, fish: &Fish) -> Option<Way> {
        let Situation { body, obstacles, .. } = *situation;
        let turning_radius = body.turning_radius(fish.speed, situation.build_of(fish));
        let vicinity = Vicinity::everywhere(obstacles);
        (!obstacles.is_open_water()).then(|| body.lookout.way(vicinity, fish.position, fish.heading, turning_radius))
    }
}

impl Situation<'_> {
    fn advance<const D: usize>(&self, model: &impl Schooling, fish: &[Fish], next: &mut [Fish]) -> Vec<f32> {
        let senses = self.sense::<D, _>(model, fish);
        dispatch!(self.level, simd => self.steer_and_move::<_, D>(simd, model, fish, &senses, next))
    }

    fn decide<const D: usize>(&self, model: &impl Schooling, fish: &Fish) -> Decision {
        let batch = std::slice::from_ref(fish);
        let senses = self.sense::<D, _>(model, batch);
        let mut state = vec![[0.0; LANES]; self.school.fish_state.width()];
        self.load_state(batch, &mut state);
        let mut gaits = self.body.gaits();
        self.body.fit_gaits(&mut gaits, self.school, batch, self.time);
        dispatch!(self.level, simd => self.body.steer::<_, D>(simd, model, &senses[0], &gaits, None, &mut state).decision(0))
    }

    fn social_terms<const D: usize>(&self, model: &impl Schooling, probes: &[Fish]) -> Vec<Terms> {
        let mut terms = Vec::new();
        for senses in &self.sense::<D, _>(model, probes) {
            let mut state = vec![[0.0; LANES]; model.columns().len()];
            terms.extend(dispatch!(self.level, simd => {
                let steering = model.steer::<_, D>(simd, senses, &self.body.noise, &mut state);
                std::array::from_fn::<_, LANES, _>(|lane| steering.decision(lane).terms)
            }));
        }
        terms.truncate(probes.len());
        terms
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
        let mut state = vec![[0.0; LANES]; self.school.fish_state.width()];
        let mut gaits = self.body.gaits();
        let mut rows = Vec::with_capacity(fish.len() * state.len());
        for ((batch, senses), next) in fish.chunks(LANES).zip(senses).zip(next.chunks_mut(LANES)) {
            self.load_state(batch, &mut state);
            self.body.fit_gaits(&mut gaits, self.school, batch, self.time);
            let own_rule = self.own_rule.map(|rule| (rule.say, packed(rule, batch)));
            let steering = self.body.steer::<S, D>(simd, model, senses, &gaits, own_rule.as_ref(), &mut state);
            for ((lane, fish), next) in (0..LANES).zip(batch).zip(next) {
                let Decision { heading, speed, rule, .. } = steering.decision(lane);
                let position = fish.position + heading * (speed * self.time_step);
                *next = Fish::new(fish.ordinal(), position, heading, speed, rule);
            }
            if !state.is_empty() {
                rows.extend((0..batch.len()).flat_map(|lane| state.iter().map(move |column| column[lane])));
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

fn packed(rule: OwnRule<'_>, batch: &[Fish]) -> Packed {
    let mut vectors = Packed::default();
    for (lane, fish) in batch.iter().enumerate() {
        vectors.set(lane, rule.of(fish));
    }
    vectors
}
