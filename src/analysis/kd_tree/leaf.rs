//! The points of one leaf, side by side in the lanes of a vector.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use glam::Vec3;

pub const MOST_LEAF_POINTS: usize = 16;

/// Lanes without a point repeat the first.
#[derive(Clone, Copy)]
pub struct Leaf<S: Simd>([f32x16<S>; 3]);

/// What the distance between two points depends on.
#[derive(Clone, Copy)]
pub struct Metric {
    pub is_level: bool,
    /// `None` unless the shortest way may cross a periodic edge.
    pub period: Option<Vec3>,
}

impl<S: Simd> Leaf<S> {
    #[inline(always)]
    pub fn new(simd: S, points: &[Vec3]) -> Self {
        let mut columns = points[0].to_array().map(|coordinate| [coordinate; MOST_LEAF_POINTS]);
        for (lane, point) in (0..MOST_LEAF_POINTS).zip(points) {
            [columns[0][lane], columns[1][lane], columns[2][lane]] = point.to_array();
        }
        let [x, y, z] = &columns;
        Self([f32x16::from_slice(simd, x), f32x16::from_slice(simd, y), f32x16::from_slice(simd, z)])
    }

    #[inline(always)]
    pub fn squared_distances(&self, point: Vec3, metric: Metric) -> f32x16<S> {
        let level = self.squared_along(0, point, metric) + self.squared_along(1, point, metric);
        if metric.is_level { level } else { level + self.squared_along(2, point, metric) }
    }

    #[inline(always)]
    fn squared_along(&self, axis: usize, point: Vec3, metric: Metric) -> f32x16<S> {
        let mut offsets = self.0[axis] - point[axis];
        if let Some(period) = metric.period {
            offsets -= (offsets / period[axis]).round_ties_even() * period[axis];
        }
        offsets * offsets
    }
}
