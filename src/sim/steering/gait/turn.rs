//! The limit on how far a swimmer turns in a step.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec3;

use crate::geometry::direction_at;
use crate::sim::neighbors::{LANES, Vectors};

/// A swimmer that can turn this far reaches any wish.
const ABOUT_TURN_DEG: f32 = 180.0;
/// Below this squared length, the part of a wish across the heading is rounding error: the wish is dead astern.
const NOTHING_ACROSS: f32 = 1e-8;

/// The largest turn in one step.
#[derive(Clone, Copy, Debug)]
pub struct TurnLimit {
    cos: f32,
    sin: f32,
    /// Compared with the distance between unit vectors, which stays precise for small angles.
    chord_squared: f32,
}

/// The limits of eight swimmers.
#[derive(Clone, Copy)]
pub struct TurnLimits {
    cos: [f32; LANES],
    sin: [f32; LANES],
    chord_squared: [f32; LANES],
}

impl TurnLimit {
    pub fn new(turn_rate_deg: f32, time_step: f32) -> Self {
        let degrees = turn_rate_deg * time_step;
        let end = direction_at(degrees.to_radians());
        let chord_squared = if degrees >= ABOUT_TURN_DEG { f32::INFINITY } else { end.distance_squared(Vec3::X) };
        Self { cos: end.x, sin: end.y, chord_squared }
    }
}

impl TurnLimits {
    #[inline(always)]
    pub fn all(TurnLimit { cos, sin, chord_squared }: TurnLimit) -> Self {
        Self { cos: [cos; LANES], sin: [sin; LANES], chord_squared: [chord_squared; LANES] }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, limit: TurnLimit) {
        self.cos[lane] = limit.cos;
        self.sin[lane] = limit.sin;
        self.chord_squared[lane] = limit.chord_squared;
    }

    /// Whether the swimmer in `lane` can turn between two directions in one step.
    #[inline(always)]
    pub fn allows(&self, lane: usize, from: Vec3, to: Vec3) -> bool {
        from.distance_squared(to) <= self.chord_squared[lane]
    }

    /// `wish` if it is within the limit of `heading`, else as far towards it as that allows.
    #[inline(always)]
    pub fn turn<S: Simd, const D: usize>(&self, heading: Vectors<S, D>, wish: Vectors<S, D>) -> Vectors<S, D> {
        let simd = heading.x.token();
        let cos = f32x8::from_slice(simd, &self.cos);
        let sin = f32x8::from_slice(simd, &self.sin);
        let at_limit = heading.times(cos).plus(side_towards(heading, wish).times(sin));
        let change = wish.minus(heading);
        let is_within_limit = change.dot(change).simd_le(f32x8::from_slice(simd, &self.chord_squared));
        let turned = wish.or(is_within_limit, at_limit);
        // One Newton step towards unit length keeps rounding from building up.
        turned.times(turned.dot(turned) * -0.5 + 1.5)
    }
}

/// The unit vector across `heading` on the side of `wish`; to the left if that is dead astern.
#[inline(always)]
fn side_towards<S: Simd, const D: usize>(heading: Vectors<S, D>, wish: Vectors<S, D>) -> Vectors<S, D> {
    let simd = heading.x.token();
    let left = heading.left();
    if D == 2 {
        return left.times(f32x8::splat(simd, 1.0).copysign(left.dot(wish)));
    }
    // A vertical heading has no left.
    let left = left.or(left.is_some(), Vectors::splat(simd, Vec3::X));
    let across = wish.minus(heading.times(wish.dot(heading)));
    across.or(across.dot(across).simd_gt(NOTHING_ACROSS), left).unit()
}
