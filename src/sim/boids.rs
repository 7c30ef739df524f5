//! Reynolds' boids (1987): alignment, cohesion and separation, weighted and added.

use fearless_simd::prelude::*;
use glam::Vec3;

use super::lanes::{Vectors, only};
use super::near::{NearGrid, Search};
use super::noise::Noise;
use super::school::Fish;
use super::steering::{Senses, Terms};
use super::wide::Tally;
use crate::geometry::{unit, unit_or};
use crate::scene::Boids;

/// The weight at which alignment or cohesion pulls as hard as a fish holds its own course.
const EVEN_WEIGHT: f32 = 50.0;
/// The strongest separation and shark terms at the even weight, in units of that pull.
const SEPARATION_GAIN: f32 = 4.0;
const SHARK_GAIN: f32 = 4.0;

fn weight(on: bool, weight: f32) -> f32 {
    if on { weight / EVEN_WEIGHT } else { 0.0 }
}

/// The factor on the sharks' field as this boid feels it.
pub fn shark_weight(boids: &Boids) -> f32 {
    weight(boids.shark_avoidance_on, boids.shark_avoidance)
}

/// Separation: each fish of any type that is seen within `radius` pushes, more the closer it is.
#[inline(always)]
pub fn separation<S: Simd, const D: usize>(
    simd: S,
    near: &NearGrid,
    search: &Search,
    fish: &Fish,
    radius: f32,
    view_cosine: f32,
) -> Senses {
    let mut away = Vectors::<S, D>::splat(simd, Vec3::ZERO);
    let (heading, inverse_radius) = (Vectors::splat(simd, fish.heading), 1.0 / radius);
    near.for_each_block::<S, D>(
        simd,
        search,
        fish.position,
        #[inline(always)]
        |block| {
            let distance = block.squared.sqrt();
            let seen = block.offset.dot(heading).simd_gt(distance * view_cosine) & distance.simd_gt(0.0);
            away = away.minus(block.offset.times(only(block.within & seen, distance.recip() - inverse_radius)));
        },
    );
    Senses { away: away.sum(), ..Senses::default() }
}

/// The headings of, and offsets to, the fish of the same type that are in view.
#[derive(Clone, Copy)]
pub struct View<S: Simd, const D: usize> {
    radius: f32,
    view_cosine: f32,
    pub headings: Vectors<S, D>,
    pub towards: Vectors<S, D>,
}

impl<S: Simd, const D: usize> View<S, D> {
    #[inline(always)]
    pub fn new(simd: S, radius: f32, view_cosine: f32) -> Self {
        let zero = Vectors::splat(simd, Vec3::ZERO);
        Self { radius, view_cosine, headings: zero, towards: zero }
    }
}

impl<S: Simd, const D: usize> Tally<S, D> for View<S, D> {
    #[inline(always)]
    fn add(&mut self, simd: S, heading: Vectors<S, D>, offset: Vectors<S, D>, other: &Fish) {
        let distance = offset.dot(offset).sqrt();
        let seen = offset.dot(heading).simd_gt(distance * self.view_cosine) & distance.simd_lt(self.radius);
        self.headings = self.headings.plus(Vectors::splat(simd, other.heading).only(seen));
        self.towards = self.towards.plus(offset.only(seen));
    }
}

/// The terms and the wish. The fish's own heading is part of the sum, so two fish meet halfway
/// instead of swapping headings. Noise turns each reading of the neighbors on its own.
#[inline(always)]
pub fn flock<const D: usize>(boids: &Boids, heading: Vec3, senses: &Senses, threat: Vec3, noise: &Noise, bits: u64) -> (Terms, Vec3) {
    let crowding = senses.away.length().min(1.0) * SEPARATION_GAIN;
    let terms = Terms {
        alignment: noise.perturb::<D>(unit(senses.headings), bits) * weight(boids.alignment_on, boids.alignment),
        attraction: noise.perturb::<D>(unit(senses.towards), bits >> Noise::BITS) * weight(boids.cohesion_on, boids.cohesion),
        repulsion: noise.perturb::<D>(unit(senses.away), bits >> (2 * Noise::BITS))
            * (crowding * weight(boids.separation_on, boids.separation)),
        shark: threat * SHARK_GAIN,
        obstacle: Vec3::ZERO,
    };
    (terms, unit_or(heading + terms.alignment + terms.attraction + terms.repulsion + terms.shark, heading))
}
