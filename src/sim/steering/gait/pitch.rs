//! The steepest that a swimmer climbs or dives.

use glam::Vec3;

use crate::geometry::{direction_at, left_of, unit_or};
use crate::scene::World;
use crate::scene::params::STRAIGHT_UP_DEG;

#[derive(Clone, Copy, Debug)]
pub struct PitchLimit {
    cos: f32,
    sin: f32,
}

impl PitchLimit {
    /// `None` if it would limit nothing.
    pub fn new(max_pitch_deg: f32, world: &World) -> Option<Self> {
        let steepest = direction_at(max_pitch_deg.to_radians());
        (max_pitch_deg < STRAIGHT_UP_DEG && !world.is_flat()).then_some(Self { cos: steepest.x, sin: steepest.y })
    }

    /// The allowed direction that is nearest to `direction`. For a vertical one, it has the bearing of `fallback`.
    #[inline(always)]
    pub fn clamp(self, direction: Vec3, fallback: Vec3) -> Vec3 {
        if direction.z.abs() <= self.sin {
            return direction;
        }
        let level = unit_or(direction.with_z(0.0), unit_or(fallback.with_z(0.0), Vec3::X));
        (level * self.cos).with_z(self.sin.copysign(direction.z))
    }

    /// What to turn towards on the way from `heading` to `wish`. The shortest way to a wish that is behind may lead
    /// over the top, which the limit bars, so the fish goes round by the side.
    #[inline(always)]
    pub fn waypoint(heading: Vec3, wish: Vec3) -> Vec3 {
        if heading.truncate().dot(wish.truncate()) >= 0.0 {
            return wish;
        }
        let left = left_of(heading);
        (left * wish.truncate().length().copysign(left.dot(wish))).with_z(wish.z)
    }
}
