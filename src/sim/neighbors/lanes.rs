//! Vectors eight at a time. The width is the same on every instruction set, and so are the results.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, mask32x8, u32x8};
use glam::Vec3;

use crate::geometry::NO_DIRECTION;

/// How many values one operation works on.
pub const LANES: usize = 8;

const _: () = assert!(LANES == 8, "the code names `f32x8`, `i32x8` and `mask32x8`, and `sum` adds eight lanes");

/// For each count, that many lanes from the first on. A lane that is true holds -1.
const LIVE_LANES: [[i32; LANES]; LANES + 1] = {
    let mut table = [[0; LANES]; LANES + 1];
    let mut count = 1;
    while count <= LANES {
        table[count] = table[count - 1];
        table[count][count - 1] = -1;
        count += 1;
    }
    table
};

/// The lanes that hold the first `count` of some values.
#[inline(always)]
pub fn live_lanes<S: Simd>(simd: S, count: usize) -> mask32x8<S> {
    mask32x8::from_vector(i32x8::from_slice(simd, &LIVE_LANES[count.min(LANES)]))
}

/// For each byte, the indices of its set bits.
static SET_BITS: [[u32; LANES]; 1 << LANES] = {
    let mut table = [[0; LANES]; 1 << LANES];
    let mut byte = 0;
    while byte < table.len() {
        let mut bits = byte;
        while bits != 0 {
            table[byte][(byte ^ bits).count_ones() as usize] = bits.trailing_zeros();
            bits &= bits - 1;
        }
        byte += 1;
    }
    table
};

/// The indices of the lanes that have their bit set, and then zeros.
#[inline(always)]
pub fn set_lanes<S: Simd>(simd: S, bits: u8) -> u32x8<S> {
    u32x8::from_slice(simd, &SET_BITS[usize::from(bits)])
}

/// Eight vectors, written one at a time and then read together.
#[derive(Clone, Copy, Default)]
pub struct Packed {
    pub(super) x: [f32; LANES],
    pub(super) y: [f32; LANES],
    pub(super) z: [f32; LANES],
}

impl Packed {
    #[inline(always)]
    pub fn set(&mut self, lane: usize, vector: Vec3) {
        self.x[lane] = vector.x;
        self.y[lane] = vector.y;
        self.z[lane] = vector.z;
    }

    #[inline(always)]
    pub fn load<S: Simd, const D: usize>(&self, simd: S) -> Vectors<S, D> {
        Vectors::load(simd, [&self.x, &self.y, &self.z])
    }
}

/// Eight vectors of `D` dimensions, one in each lane. With `D` = 2, `z` stays zero and costs nothing.
#[derive(Clone, Copy)]
pub struct Vectors<S: Simd, const D: usize> {
    pub x: f32x8<S>,
    pub y: f32x8<S>,
    pub z: f32x8<S>,
}

impl<S: Simd, const D: usize> Vectors<S, D> {
    /// The same vector in every lane.
    #[inline(always)]
    pub fn splat(simd: S, vector: Vec3) -> Self {
        let x = f32x8::splat(simd, vector.x);
        let y = f32x8::splat(simd, vector.y);
        let z = f32x8::splat(simd, vector.z);
        Self { x, y, z }
    }

    /// From eight coordinates along each axis.
    #[inline(always)]
    pub fn load(simd: S, [x, y, z]: [&[f32]; 3]) -> Self {
        let z = if D == 3 { f32x8::from_slice(simd, z) } else { f32x8::splat(simd, 0.0) };
        Self { x: f32x8::from_slice(simd, x), y: f32x8::from_slice(simd, y), z }
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        let x = self.x + other.x;
        let y = self.y + other.y;
        let z = if D == 3 { self.z + other.z } else { self.z };
        Self { x, y, z }
    }

    #[inline(always)]
    pub fn minus(self, other: Self) -> Self {
        let x = self.x - other.x;
        let y = self.y - other.y;
        let z = if D == 3 { self.z - other.z } else { self.z };
        Self { x, y, z }
    }

    /// Each vector times the factor in its lane.
    #[inline(always)]
    pub fn times(self, factor: f32x8<S>) -> Self {
        let x = self.x * factor;
        let y = self.y * factor;
        let z = if D == 3 { self.z * factor } else { self.z };
        Self { x, y, z }
    }

    /// All vectors times one factor.
    #[inline(always)]
    pub fn scaled(self, factor: f32) -> Self {
        self.times(f32x8::splat(self.x.token(), factor))
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32x8<S> {
        let flat = self.x * other.x + self.y * other.y;
        if D == 3 { flat + self.z * other.z } else { flat }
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

    /// The directions; `fallback` where there is none.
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
        let x = keep.select(self.x, other.x);
        let y = keep.select(self.y, other.y);
        let z = if D == 3 { keep.select(self.z, other.z) } else { self.z };
        Self { x, y, z }
    }

    /// Zero in the lanes that `keep` leaves out.
    #[inline(always)]
    pub fn only(self, keep: mask32x8<S>) -> Self {
        let x = only(keep, self.x);
        let y = only(keep, self.y);
        let z = if D == 3 { only(keep, self.z) } else { self.z };
        Self { x, y, z }
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Vec3 {
        let z = if D == 3 { self.z[lane] } else { 0.0 };
        Vec3::new(self.x[lane], self.y[lane], z)
    }

    /// What `change` makes of the vector in each lane, one at a time.
    #[inline(always)]
    pub fn map_lanes(self, change: impl Fn(usize, Vec3) -> Vec3) -> Self {
        let mut changed = Packed::default();
        for lane in 0..LANES {
            changed.set(lane, change(lane, self.lane(lane)));
        }
        changed.load(self.x.token())
    }

    /// The sum of the lanes.
    #[inline(always)]
    pub fn sum(&self) -> Vec3 {
        let x = sum(self.x);
        let y = sum(self.y);
        let z = if D == 3 { sum(self.z) } else { 0.0 };
        Vec3::new(x, y, z)
    }
}

/// The order of the additions is spelled out, since it decides the rounding.
#[inline(always)]
fn sum<S: Simd>(values: f32x8<S>) -> f32 {
    let (low, high) = values.split();
    let half = low + high;
    (half[0] + half[2]) + (half[1] + half[3])
}

/// `values` in the lanes that `keep` selects, zero in the others. It masks the bits, so it clears infinities too.
#[inline(always)]
pub fn only<S: Simd>(keep: mask32x8<S>, values: f32x8<S>) -> f32x8<S> {
    let bits = values.bitcast::<i32x8<S>>();
    (bits & keep.to_vector()).bitcast()
}
