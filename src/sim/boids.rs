//! Reynolds' boids (1987): alignment, cohesion and separation, weighted and added.

use fearless_simd::prelude::*;
use glam::Vec3;

use super::columns::ColumnsRef;
use super::lanes::{Vectors, only};
use super::noise::Noise;
use super::search::Search;
use super::steering::{Cone, Senses, Steering};
use crate::geometry::NO_DIRECTION;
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

/// Separation: each fish of any type that is seen within the search's radius pushes, more the closer it is.
#[inline(always)]
pub fn separation<S: Simd, const D: usize>(
    simd: S,
    (search, lane): (&Search<'_>, usize),
    (heading, cone): (Vec3, Cone),
) -> Vec3 {
    let (heading, mut away) = (Vectors::<S, D>::splat(simd, heading), Vectors::<S, D>::splat(simd, Vec3::ZERO));
    search.for_each_block(
        simd,
        lane,
        #[inline(always)]
        |block| {
            let too_close = block.squared.simd_lt(search.radius * search.radius) & block.squared.simd_gt(NO_DIRECTION);
            let push = block.squared.sqrt().recip() - 1.0 / search.radius;
            away = away.minus(block.offset.times(only(too_close & cone.sees_in(heading, &block), push)));
        },
    );
    away.sum()
}

/// The sums of the headings of, and offsets to, the fish of the same type that are in view.
#[inline(always)]
pub fn in_view<S: Simd, const D: usize>(
    simd: S,
    (search, lane): (&Search<'_>, usize),
    headings: ColumnsRef<'_>,
    (heading, cone): (Vec3, Cone),
) -> (Vec3, Vec3) {
    let (heading, zero) = (Vectors::<S, D>::splat(simd, heading), Vectors::<S, D>::splat(simd, Vec3::ZERO));
    let (mut along, mut towards) = (zero, zero);
    search.for_each_block(
        simd,
        lane,
        #[inline(always)]
        |block| {
            let seen = cone.sees_in(heading, &block) & block.squared.simd_lt(search.radius * search.radius);
            along = along.plus(headings.load(simd, block.first).only(seen));
            towards = towards.plus(block.offset.only(seen));
        },
    );
    (along.sum(), towards.sum())
}

/// The fish's own heading is part of the sum, so two fish meet halfway instead of swapping headings.
/// Noise turns each reading of the neighbors on its own.
#[inline(always)]
pub fn flock<S: Simd, const D: usize>(simd: S, boids: &Boids, senses: &Senses, noise: &Noise) -> Steering<S, D> {
    let (heading, away) = (senses.heading.load(simd), senses.away.load(simd));
    let mut steering = Steering::straight_on(simd, heading);
    let crowding = away.length().min(1.0) * (SEPARATION_GAIN * weight(boids.separation_on, boids.separation));
    steering.repulsion = noise.perturb(simd, away.unit(), &senses.luck, 0).times(crowding);
    steering.alignment = noise
        .perturb(simd, senses.headings.load(simd).unit(), &senses.luck, 1)
        .scaled(weight(boids.alignment_on, boids.alignment));
    steering.attraction = noise
        .perturb(simd, senses.towards.load(simd).unit(), &senses.luck, 2)
        .scaled(weight(boids.cohesion_on, boids.cohesion));
    steering.shark = senses.threat.load(simd).scaled(SHARK_GAIN);
    steering.wish = heading
        .plus(steering.repulsion)
        .plus(steering.alignment)
        .plus(steering.attraction)
        .plus(steering.shark)
        .unit_or(heading);
    steering
}
