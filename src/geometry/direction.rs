//! Unit vectors.

use glam::Vec3;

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
