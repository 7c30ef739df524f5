//! Shapes and transforms. Everything here gives the same bits on every platform.

mod placement;
mod ray;
pub mod rock;
pub mod seaweed;
mod solid;

use glam::Vec3;
pub use placement::{Placement, degrees_from_rotation};
pub use ray::Ray;
pub use solid::{Hit, Shape, Solid};

/// A vector whose squared length is below this has no direction.
pub const NO_DIRECTION: f32 = 1e-24;

/// The direction of `vector`, or `fallback` if it has none.
#[inline(always)]
pub fn unit_or(vector: Vec3, fallback: Vec3) -> Vec3 {
    let squared = vector.length_squared();
    if squared > NO_DIRECTION { vector * (1.0 / squared.sqrt()) } else { fallback }
}

/// The direction of `vector`, or zero if it has none.
#[inline(always)]
pub fn unit(vector: Vec3) -> Vec3 {
    unit_or(vector, Vec3::ZERO)
}

/// The horizontal direction to the left of `heading`; +x if the heading is vertical.
#[inline(always)]
pub fn left_of(heading: Vec3) -> Vec3 {
    unit_or(Vec3::new(-heading.y, heading.x, 0.0), Vec3::X)
}

/// The unit vector in the x-y plane at `angle_rad` from +x.
pub fn direction_at(angle_rad: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf(angle_rad);
    Vec3::new(cos, sin, 0.0)
}

/// Scrambles the bits of `key`: the SplitMix64 finalizer.
#[inline(always)]
pub fn scramble(key: u64) -> u64 {
    let key = key.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let key = (key ^ (key >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ (key >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ (key >> 31)
}

/// The number in `0..1` that 64 random bits stand for.
pub fn fraction(bits: u64) -> f32 {
    (bits >> 40) as f32 / 16_777_216.0
}

/// A repeatable number in `0..1` for each key.
pub fn chance(key: u64) -> f32 {
    fraction(scramble(key))
}

/// A repeatable point in the cube from -1 to 1 for each key.
pub fn jitter(key: u64) -> Vec3 {
    let key = scramble(key);
    Vec3::new(chance(key), chance(key ^ 1), chance(key ^ 2)) * 2.0 - 1.0
}

/// A ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sphere {
    pub center: Vec3,
    pub radius: f32,
}

/// A box along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    /// Holds nothing; the start of a fold over [`Self::including`].
    pub const EMPTY: Self = Self { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };

    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, Self::including)
    }

    #[inline]
    pub fn including(self, point: Vec3) -> Self {
        Self { min: self.min.min(point), max: self.max.max(point) }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn is_empty(self) -> bool {
        self.min.x > self.max.x
    }

    #[inline]
    pub fn size(self) -> Vec3 {
        self.max - self.min
    }

    pub fn center(self) -> Vec3 {
        (self.min + self.max) * 0.5
    }

    #[inline]
    pub fn contains(self, point: Vec3) -> bool {
        (point.cmpge(self.min) & point.cmple(self.max)).all()
    }

    /// Corner `i` takes its x, y and z from `max` where bits 0, 1 and 2 of `i` are set.
    pub fn corners(self) -> [Vec3; 8] {
        std::array::from_fn(|i| Vec3::select(glam::BVec3::new(i & 1 > 0, i & 2 > 0, i & 4 > 0), self.max, self.min))
    }

    pub fn edges(self) -> impl Iterator<Item = [Vec3; 2]> {
        let corners = self.corners();
        (0..8).flat_map(move |i| {
            [1, 2, 4].into_iter().filter(move |bit| i & bit == 0).map(move |bit| [corners[i], corners[i | bit]])
        })
    }
}

/// A flat-colored triangle of a template.
#[derive(Clone, Copy, Debug)]
pub struct Facet {
    pub corners: [Vec3; 3],
    /// sRGB from 0 to 1, one per corner.
    pub colors: [Vec3; 3],
}
