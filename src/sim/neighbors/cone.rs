//! What a swimmer sees, and what is in the blind cone behind it.

use fearless_simd::mask32x8;
use fearless_simd::prelude::*;
use glam::Vec3;

use super::lanes::Vectors;
use super::search::Block;

pub const ALL_ROUND_DEG: f32 = 360.0;
/// Below any real cosine, so that rounding cannot hide what is dead astern from one who sees all round.
const ALL_ROUND_COSINE: f64 = -2.0;

/// A field of view.
///
/// An offset is in view if `ahead / distance > cosine`. Both sides are squared with their signs kept, which keeps
/// their order and needs no square root.
#[derive(Clone, Copy, Debug)]
pub struct Cone {
    /// Of the angle from the heading to the edge of the view.
    signed_cosine_squared: f32,
}

impl Cone {
    pub fn new(field_of_view_deg: f32) -> Self {
        let half_angle_rad = f64::from(field_of_view_deg).to_radians() / 2.0;
        let cosine = if field_of_view_deg >= ALL_ROUND_DEG { ALL_ROUND_COSINE } else { libm::cos(half_angle_rad) };
        Self { signed_cosine_squared: (cosine * cosine.abs()) as f32 }
    }

    /// Being strict, this also leaves out an offset of zero: the viewer itself.
    pub fn sees(self, heading: Vec3, offset: Vec3) -> bool {
        let ahead = offset.dot(heading);
        ahead * ahead.abs() > offset.length_squared() * self.signed_cosine_squared
    }

    /// The live lanes of `block` that [`Self::sees`] holds for.
    #[inline(always)]
    pub fn sees_in<S: Simd, const D: usize>(self, heading: Vectors<S, D>, block: &Block<S, D>) -> mask32x8<S> {
        let ahead = block.offset.dot(heading);
        let in_view = (ahead * ahead.abs()).simd_gt(block.squared * self.signed_cosine_squared);
        block.live & in_view
    }
}
