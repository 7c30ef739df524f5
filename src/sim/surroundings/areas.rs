//! The boxes that eight swimmers ask about.

use fearless_simd::mask32x8;
use fearless_simd::prelude::*;
use glam::Vec3;

use crate::geometry::Bounds;
use crate::sim::neighbors::{Vectors, live_lanes};

/// Eight boxes, one in each lane.
#[derive(Clone, Copy)]
pub struct Areas<S: Simd> {
    min: Vectors<S, 3>,
    max: Vectors<S, 3>,
}

impl<S: Simd> Areas<S> {
    /// About the straight paths between two points, and `margin` more.
    #[inline(always)]
    pub fn about(from: Vectors<S, 3>, to: Vectors<S, 3>, margin: f32) -> Self {
        let margin = Vectors::splat(from.x.token(), Vec3::splat(margin));
        let min = Vectors { x: from.x.min(to.x), y: from.y.min(to.y), z: from.z.min(to.z) };
        let max = Vectors { x: from.x.max(to.x), y: from.y.max(to.y), z: from.z.max(to.z) };
        Self { min: min.minus(margin), max: max.plus(margin) }
    }

    #[inline(always)]
    pub(super) fn simd(&self) -> S {
        self.min.x.token()
    }

    #[inline(always)]
    pub(super) fn lane(&self, lane: usize) -> Bounds {
        Bounds { min: self.min.lane(lane), max: self.max.lane(lane) }
    }

    /// Of the first `count`.
    #[inline(always)]
    pub(super) fn union(self, count: usize) -> Bounds {
        let simd = self.simd();
        let live = live_lanes(simd, count);
        let min = self.min.or(live, Vectors::splat(simd, Vec3::INFINITY));
        let max = self.max.or(live, Vectors::splat(simd, Vec3::NEG_INFINITY));
        Bounds {
            min: Vec3::new(min.x.reduce_min(), min.y.reduce_min(), min.z.reduce_min()),
            max: Vec3::new(max.x.reduce_max(), max.y.reduce_max(), max.z.reduce_max()),
        }
    }

    #[inline(always)]
    pub(super) fn overlap(self, bounds: Bounds) -> mask32x8<S> {
        is_at_most(self.min, bounds.max) & is_at_least(self.max, bounds.min)
    }

    #[inline(always)]
    pub(super) fn lie_in(self, bounds: Bounds) -> mask32x8<S> {
        is_at_least(self.min, bounds.min) & is_at_most(self.max, bounds.max)
    }
}

#[inline(always)]
fn is_at_most<S: Simd>(points: Vectors<S, 3>, limit: Vec3) -> mask32x8<S> {
    points.x.simd_le(limit.x) & points.y.simd_le(limit.y) & points.z.simd_le(limit.z)
}

#[inline(always)]
fn is_at_least<S: Simd>(points: Vectors<S, 3>, limit: Vec3) -> mask32x8<S> {
    points.x.simd_ge(limit.x) & points.y.simd_ge(limit.y) & points.z.simd_ge(limit.z)
}
