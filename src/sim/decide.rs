//! The stage in which every fish reads the old state and picks its heading.
//!
//! Its passes are compiled apart, each for the best instruction set that the machine has.

use std::ops::Range;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::lanes::LANES;
use super::school::Fish;
use super::steering::{Decision, Senses};
use super::{Simulation, avoidance, boids, couzin};
use crate::geometry::scramble;
use crate::scene::Model;

impl Simulation {
    /// Hands `done` the decision of each fish in `indices` of school `kind`, in order.
    #[inline(always)]
    pub(super) fn decide(&self, kind: usize, indices: Range<usize>, done: impl FnMut(&Fish, Decision)) {
        let fish = &self.schools[kind].fish[indices];
        if self.scene.world.is_flat() {
            self.steer::<2>(kind, fish, &self.sense::<2>(kind, fish), done);
        } else {
            self.steer::<3>(kind, fish, &self.sense::<3>(kind, fish), done);
        }
    }

    /// The short-range search comes first: a crowded Couzin fish ignores all else, and most schooled fish are crowded.
    #[inline(never)]
    fn sense<const D: usize>(&self, kind: usize, fish: &[Fish]) -> Vec<Senses> {
        let mut senses = vec![Senses::default(); fish.len().div_ceil(LANES)];
        dispatch!(self.level, simd => self.sense_near::<_, D>(simd, kind, fish, &mut senses));
        dispatch!(self.level, simd => self.sense_wide::<_, D>(simd, kind, fish, &mut senses));
        dispatch!(self.level, _simd => self.sense_dangers(kind, fish, &mut senses));
        senses
    }

    #[inline(always)]
    fn sense_near<S: Simd, const D: usize>(&self, simd: S, kind: usize, fish: &[Fish], senses: &mut [Senses]) {
        let behavior = &self.behaviors[kind];
        let mut search = self.near.search(&self.scene.world, behavior.model.near_radius());
        for (fish, senses) in fish.chunks(LANES).zip(senses) {
            search.aim::<S, D>(simd, fish.iter().map(|fish| fish.position));
            for (lane, fish) in (0..LANES).zip(fish) {
                let (crowded, away) = match behavior.model {
                    Model::Couzin(_) => couzin::repulsion::<S, D>(simd, &search, lane),
                    Model::Boids(_) => {
                        (false, boids::separation::<S, D>(simd, (&search, lane), (fish.heading, behavior.cone)))
                    }
                };
                senses.crowded[lane] = crowded;
                senses.away.set(lane, away);
            }
        }
    }

    #[inline(always)]
    fn sense_wide<S: Simd, const D: usize>(&self, simd: S, kind: usize, fish: &[Fish], senses: &mut [Senses]) {
        let (school, behavior) = (&self.schools[kind], &self.behaviors[kind]);
        let (mut uncrowded, mut count) = (vec![0; fish.len()], 0);
        for nth in 0..fish.len() {
            uncrowded[count] = nth;
            count += usize::from(!senses[nth / LANES].crowded[nth % LANES]);
        }
        let (mut search, headings) =
            (school.search(&self.scene.world, behavior.model.wide_radius()), school.headings.view(school.fish.len()));
        for batch in uncrowded[..count].chunks(LANES) {
            search.aim::<S, D>(simd, batch.iter().map(|&nth| fish[nth].position));
            for (lane, &nth) in (0..LANES).zip(batch) {
                let view = (fish[nth].heading, behavior.cone);
                let (along, towards) = match behavior.model {
                    Model::Couzin(zones) => {
                        couzin::orientation_and_attraction::<S, D>(simd, (&search, lane), headings, view, zones)
                    }
                    Model::Boids(_) => boids::in_view::<S, D>(simd, (&search, lane), headings, view),
                };
                senses[nth / LANES].headings.set(nth % LANES, along);
                senses[nth / LANES].towards.set(nth % LANES, towards);
            }
        }
    }

    #[inline(always)]
    fn sense_dangers(&self, kind: usize, fish: &[Fish], senses: &mut [Senses]) {
        let (wariness, open_water) = (&self.behaviors[kind].wariness, self.obstacles.is_open_water());
        let luck = scramble(scramble(self.scene.seed) ^ scramble(self.schools[kind].key << 40 ^ self.step));
        for (fish, senses) in fish.chunks(LANES).zip(senses) {
            for (lane, fish) in (0..LANES).zip(fish) {
                senses.heading.set(lane, fish.heading);
                senses.luck[lane] = scramble(luck.wrapping_add(fish.ordinal().into()));
                if !self.sharks.is_empty() {
                    senses.threat.set(lane, wariness.threat(&self.scene.world, &self.sharks, fish.position));
                }
                if !open_water {
                    senses
                        .obstacles
                        .set(lane, avoidance::obstacle_field(&self.obstacles, fish.position, wariness.look_ahead));
                }
            }
        }
    }

    #[inline(always)]
    fn steer<const D: usize>(
        &self,
        kind: usize,
        fish: &[Fish],
        senses: &[Senses],
        mut done: impl FnMut(&Fish, Decision),
    ) {
        dispatch!(self.level, simd => for (fish, senses) in fish.chunks(LANES).zip(senses) {
            let steering = self.behaviors[kind].steer::<_, D>(simd, senses);
            for (lane, fish) in (0..LANES).zip(fish) {
                done(fish, steering.decision(lane));
            }
        });
    }
}
