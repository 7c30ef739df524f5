//! A smooth body through a few cross-sections.

use std::f32::consts::TAU;

use glam::Vec3;

/// The step with which a surface's slopes are taken.
const NUDGE: f32 = 2e-3;
const HALVINGS: usize = 20;

/// A cross-section: its x, half width, half height and the height of its middle.
pub type Station = [f32; 4];

/// A place on it is a share of a turn from the spine over the left flank, and a share of the way from nose to tail.
#[derive(Clone, Copy)]
pub struct Hull {
    pub stations: &'static [Station],
    /// How many times as wide it is as they say.
    pub widening: f32,
}

impl Hull {
    pub fn point(&self, around: f32, along: f32) -> Vec3 {
        let [x, half_width, half_height, middle] = curve_through(self.stations, along);
        let (sin, cos) = (TAU * around.fract()).sin_cos();
        Vec3::new(x, half_width * self.widening * sin, middle + half_height * cos)
    }

    pub fn normal(&self, around: f32, along: f32) -> Vec3 {
        normal_of(|around, along| self.point(around, along), around, along)
    }

    /// How far along it `x` is.
    pub fn along_at(&self, x: f32) -> f32 {
        let mut ahead = 0.0;
        let mut behind = 1.0;
        for _ in 0..HALVINGS {
            let middle = f32::midpoint(ahead, behind);
            if self.point(0.0, middle).x > x {
                ahead = middle;
            } else {
                behind = middle;
            }
        }
        ahead
    }
}

/// Of a surface that is closed in `around`, and may come to a point at either end of `along`.
pub fn normal_of(surface: impl Fn(f32, f32) -> Vec3, around: f32, along: f32) -> Vec3 {
    let around = around.fract() + 1.0;
    let along = along.clamp(2.0 * NUDGE, 1.0 - 2.0 * NUDGE);
    let across = surface(around + NUDGE, along) - surface(around - NUDGE, along);
    let lengthwise = surface(around, along + NUDGE) - surface(around, along - NUDGE);
    across.normalize_or_zero().cross(lengthwise.normalize_or_zero()).normalize_or(Vec3::Z)
}

/// The Catmull-Rom curve that is at the first of `points` at 0, and at the last at 1.
pub fn curve_through<const N: usize>(points: &[[f32; N]], share: f32) -> [f32; N] {
    let last = points.len() - 1;
    let place = share * last as f32;
    let index = (place as usize).min(last - 1);
    let within = place - index as f32;
    let [before, from, to, after] =
        [index.saturating_sub(1), index, index + 1, (index + 2).min(last)].map(|at| points[at]);
    std::array::from_fn(|axis| {
        let rise = to[axis] - from[axis];
        let first_slope = (to[axis] - before[axis]) / 2.0;
        let second_slope = (after[axis] - from[axis]) / 2.0;
        let cubic = first_slope + second_slope - 2.0 * rise;
        let square = rise - first_slope - cubic;
        from[axis] + within * (first_slope + within * (square + within * cubic))
    })
}
