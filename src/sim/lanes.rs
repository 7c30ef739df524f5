//! Vectors eight at a time. The width is the same on every instruction set, and so are the results.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, mask32x8};
use glam::Vec3;

use crate::geometry::{Bounds, NO_DIRECTION};
use crate::scene::World;

pub const LANES: usize = 8;

/// Eight vectors, written one at a time and then read together.
#[derive(Clone, Copy, Default)]
pub struct Packed([[f32; LANES]; 3]);

impl Packed {
    #[inline(always)]
    pub fn set(&mut self, lane: usize, vector: Vec3) {
        [self.0[0][lane], self.0[1][lane], self.0[2][lane]] = vector.to_array();
    }

    #[inline(always)]
    pub fn load<S: Simd, const D: usize>(&self, simd: S) -> Vectors<S, D> {
        Vectors::load(simd, [&self.0[0], &self.0[1], &self.0[2]])
    }
}

/// Eight vectors of `D` dimensions. With `D` = 2, `z` stays zero and costs nothing.
#[derive(Clone, Copy)]
pub struct Vectors<S: Simd, const D: usize> {
    pub x: f32x8<S>,
    pub y: f32x8<S>,
    pub z: f32x8<S>,
}

impl<S: Simd, const D: usize> Vectors<S, D> {
    #[inline(always)]
    pub fn splat(simd: S, vector: Vec3) -> Self {
        Self { x: f32x8::splat(simd, vector.x), y: f32x8::splat(simd, vector.y), z: f32x8::splat(simd, vector.z) }
    }

    #[inline(always)]
    pub fn load(simd: S, [x, y, z]: [&[f32]; 3]) -> Self {
        let z = if D == 3 { f32x8::from_slice(simd, z) } else { f32x8::splat(simd, 0.0) };
        Self { x: f32x8::from_slice(simd, x), y: f32x8::from_slice(simd, y), z }
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: if D == 3 { self.z + other.z } else { self.z } }
    }

    #[inline(always)]
    pub fn minus(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y, z: if D == 3 { self.z - other.z } else { self.z } }
    }

    #[inline(always)]
    pub fn times(self, factor: f32x8<S>) -> Self {
        Self { x: self.x * factor, y: self.y * factor, z: if D == 3 { self.z * factor } else { self.z } }
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32x8<S> {
        let flat = self.x * other.x + self.y * other.y;
        if D == 3 { flat + self.z * other.z } else { flat }
    }

    #[inline(always)]
    pub fn scaled(self, factor: f32) -> Self {
        self.times(f32x8::splat(self.x.token(), factor))
    }

    #[inline(always)]
    pub fn length(self) -> f32x8<S> {
        self.dot(self).sqrt()
    }

    /// The lanes that have a direction.
    #[inline(always)]
    pub fn is_some(self) -> mask32x8<S> {
        self.dot(self).simd_gt(NO_DIRECTION)
    }

    /// The directions; zero where there is none.
    #[inline(always)]
    pub fn unit(self) -> Self {
        self.times(only(self.is_some(), self.length().recip()))
    }

    #[inline(always)]
    pub fn unit_or(self, fallback: Self) -> Self {
        self.unit().or(self.is_some(), fallback)
    }

    /// Turned a quarter to the left about z, and level.
    #[inline(always)]
    pub fn left(self) -> Self {
        Self { x: -self.y, y: self.x, z: f32x8::splat(self.x.token(), 0.0) }
    }

    /// These vectors in the lanes that `keep` selects, and `other` in the rest.
    #[inline(always)]
    pub fn or(self, keep: mask32x8<S>, other: Self) -> Self {
        Self {
            x: keep.select(self.x, other.x),
            y: keep.select(self.y, other.y),
            z: if D == 3 { keep.select(self.z, other.z) } else { self.z },
        }
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Vec3 {
        Vec3::new(self.x[lane], self.y[lane], if D == 3 { self.z[lane] } else { 0.0 })
    }

    /// Zero in the lanes that `keep` leaves out.
    #[inline(always)]
    pub fn only(self, keep: mask32x8<S>) -> Self {
        Self { x: only(keep, self.x), y: only(keep, self.y), z: if D == 3 { only(keep, self.z) } else { self.z } }
    }

    /// These offsets, to the nearest image in a periodic world.
    #[inline(always)]
    pub fn wrapped(self, seam: &Seam) -> Self {
        let (period, inverse) = (seam.period, seam.inverse_period);
        Self {
            x: self.x - (self.x * inverse.x).round_ties_even() * period.x,
            y: self.y - (self.y * inverse.y).round_ties_even() * period.y,
            z: if D == 3 { self.z - (self.z * inverse.z).round_ties_even() * period.z } else { self.z },
        }
    }

    /// The sum of the lanes, in a fixed order.
    #[inline(always)]
    pub fn sum(&self) -> Vec3 {
        Vec3::new(sum(self.x), sum(self.y), if D == 3 { sum(self.z) } else { 0.0 })
    }
}

#[inline(always)]
fn sum<S: Simd>(values: f32x8<S>) -> f32 {
    let (low, high) = values.split();
    let half = low + high;
    (half[0] + half[2]) + (half[1] + half[3])
}

/// `values` in the lanes that `keep` selects, zero in the others.
#[inline(always)]
pub fn only<S: Simd>(keep: mask32x8<S>, values: f32x8<S>) -> f32x8<S> {
    (values.bitcast::<fearless_simd::i32x8<S>>() & keep.to_vector()).bitcast()
}

/// Tells which searches of a given radius reach across the edge of a periodic world.
#[derive(Clone, Copy, Debug)]
pub struct Seam {
    period: Vec3,
    inverse_period: Vec3,
    /// Searches from inside this box stay within the world. `None` if the world does not wrap.
    clear: Option<Bounds>,
}

impl Seam {
    pub fn new(world: &World, radius: f32) -> Self {
        let (bounds, margin) = (world.bounds(), world.flatten(Vec3::splat(radius * 1.001)));
        let period = world.period().unwrap_or(Vec3::ONE);
        let clear = world.period().map(|_| Bounds { min: bounds.min + margin, max: bounds.max - margin });
        Self { period, inverse_period: period.recip(), clear }
    }

    /// The seam, if a search from `point` reaches across it.
    #[inline(always)]
    pub fn crossed_from(&self, point: Vec3) -> Option<&Self> {
        self.clear.is_some_and(|clear| !clear.contains(point)).then_some(self)
    }
}
