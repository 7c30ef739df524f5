//! The edge of a periodic world, as a search meets it.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec3;

use super::lanes::Vectors;
use crate::geometry::Bounds;
use crate::scene::World;

/// A search counts as a little wider than it is, to cover rounding.
const RADIUS_MARGIN: f32 = 1.001;

/// Tells which searches of a given radius reach across the edge of a periodic world.
#[derive(Clone, Copy, Debug)]
pub struct Seam {
    period: Vec3,
    inverse_period: Vec3,
    /// Searches from inside this box stay within the world. `None` if the world does not wrap.
    interior: Option<Bounds>,
}

impl Seam {
    pub fn new(world: &World, radius: f32) -> Self {
        let Some(period) = world.period() else {
            return Self { period: Vec3::ONE, inverse_period: Vec3::ONE, interior: None };
        };
        let bounds = world.bounds();
        let margin = world.flatten(Vec3::splat(radius * RADIUS_MARGIN));
        let interior = Bounds { min: bounds.min + margin, max: bounds.max - margin };
        Self { period, inverse_period: period.recip(), interior: Some(interior) }
    }

    /// Whether a search from `point` reaches across it.
    #[inline(always)]
    pub fn is_crossed_from(&self, point: Vec3) -> bool {
        self.interior.is_some_and(|interior| !interior.contains(point))
    }

    /// `offsets`, each to the nearest image of what it points to.
    #[inline(always)]
    pub fn shortest<S: Simd, const D: usize>(&self, offsets: Vectors<S, D>) -> Vectors<S, D> {
        let x = shortest_along(offsets.x, self.period.x, self.inverse_period.x);
        let y = shortest_along(offsets.y, self.period.y, self.inverse_period.y);
        let z = if D == 3 { shortest_along(offsets.z, self.period.z, self.inverse_period.z) } else { offsets.z };
        Vectors { x, y, z }
    }
}

#[inline(always)]
fn shortest_along<S: Simd>(offsets: f32x8<S>, period: f32, inverse_period: f32) -> f32x8<S> {
    let laps = (offsets * inverse_period).round_ties_even();
    offsets - laps * period
}
