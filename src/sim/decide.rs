//! The stage in which every fish reads the old state and picks its heading.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use glam::Vec3;

use super::lanes::Vectors;
use super::school::Fish;
use super::steering::{Decision, Senses};
use super::{Simulation, avoidance, boids, couzin, wide};
use crate::geometry::scramble;
use crate::scene::Model;

impl Simulation {
    /// Hands `done` the decision of each fish in `indices` of school `kind`, in order.
    #[inline(always)]
    pub(super) fn decide(&self, kind: usize, indices: std::ops::Range<usize>, done: impl FnMut(&Fish, Decision)) {
        dispatch!(self.level, simd => if self.scene.world.is_flat() {
            self.decide_in::<_, 2>(simd, kind, indices, done);
        } else {
            self.decide_in::<_, 3>(simd, kind, indices, done);
        });
    }

    #[inline(always)]
    fn decide_in<S: Simd, const D: usize>(
        &self,
        simd: S,
        kind: usize,
        indices: std::ops::Range<usize>,
        mut done: impl FnMut(&Fish, Decision),
    ) {
        let (school, behavior, world) = (&self.schools[kind], &self.behaviors[kind], &self.scene.world);
        let senses = self.sense::<S, D>(simd, kind, indices.clone());
        let luck = scramble(scramble(self.scene.seed) ^ scramble(school.key << 40 ^ self.step));
        let open_water = self.obstacles.is_open_water();
        for (fish, senses) in school.fish[indices].iter().zip(&senses) {
            let threat = behavior.wariness.threat(world, &self.sharks, fish.position);
            let obstacles = if open_water {
                Vec3::ZERO
            } else {
                avoidance::obstacle_field(&self.obstacles, fish.position, behavior.wariness.look_ahead)
            };
            let bits = scramble(luck.wrapping_add(fish.ordinal().into()));
            done(fish, behavior.steer::<D>(fish, senses, threat, obstacles, bits));
        }
    }

    /// The short-range search comes first: a crowded Couzin fish ignores all else, and most schooled fish are crowded.
    #[inline(always)]
    fn sense<S: Simd, const D: usize>(&self, simd: S, kind: usize, indices: std::ops::Range<usize>) -> Vec<Senses> {
        let (school, behavior, world) = (&self.schools[kind], &self.behaviors[kind], &self.scene.world);
        let (near_radius, radius, cosine) = (behavior.model.near_radius(), behavior.model.wide_radius(), behavior.view_cosine);
        let search = self.near.search(world, near_radius);
        let first = indices.start;
        let mut senses = Vec::with_capacity(indices.len());
        let (mut focal, mut count) = (vec![0; indices.len()], 0);
        for index in indices {
            let fish = &school.fish[index];
            let sensed = match behavior.model {
                Model::Couzin(_) => couzin::repulsion::<S, D>(simd, &self.near, &search, fish),
                Model::Boids(_) => boids::separation::<S, D>(simd, &self.near, &search, fish, near_radius, cosine),
            };
            senses.push(sensed);
            focal[count] = index as u32;
            count += usize::from(!sensed.crowded);
        }
        let mut store = |batch: &[u32], headings: &Vectors<S, D>, towards: &Vectors<S, D>| {
            for (lane, &index) in batch.iter().enumerate() {
                let sensed = &mut senses[index as usize - first];
                (sensed.headings, sensed.towards) = (headings.lane(lane), towards.lane(lane));
            }
        };
        match &behavior.model {
            Model::Couzin(zones) => {
                let empty = couzin::Zones::new(simd, zones, cosine);
                wide::tally(simd, world, school, radius, &focal[..count], empty, |batch, sums| store(batch, &sums.headings, &sums.towards));
            }
            Model::Boids(_) => {
                let empty = boids::View::new(simd, radius, cosine);
                wide::tally(simd, world, school, radius, &focal[..count], empty, |batch, sums| store(batch, &sums.headings, &sums.towards));
            }
        }
        senses
    }
}
