//! The field that pushes fish away from sharks.

use glam::Vec3;

use super::obstacles::Obstacles;
use crate::geometry::{left_of, unit, unit_or};
use crate::sim::sharks::Pack;

/// How early a fish reacts to sharks.
#[derive(Clone, Copy, Debug)]
pub struct Wariness {
    pub flee_radius: f32,
    /// The factor on the sharks' field as its model feels it.
    pub shark_weight: f32,
}

impl Wariness {
    /// Points away from the sharks within the flee radius that none of `blinds` hides, each from 0 there to 1 at its
    /// body. Ahead of a shark it also points out of its path, which is what opens a school.
    #[inline(always)]
    pub fn threat(&self, blinds: &Obstacles, sharks: &Pack, point: Vec3) -> Vec3 {
        let mut threat = Vec3::ZERO;
        for shark in sharks.near(point) {
            let offset = blinds.world.offset(shark.position, point);
            let reach = self.flee_radius + shark.traits.half_spine();
            if offset.length_squared() >= reach * reach {
                continue;
            }
            let away = shark.away_from_spine(offset);
            let distance = away.length();
            if distance < self.flee_radius && !blinds.hides(point, -offset) {
                let ahead = away.dot(shark.heading).max(0.0);
                let off_path = offset - shark.heading * offset.dot(shark.heading);
                let aside = unit_or(off_path, left_of(shark.heading));
                let closeness = 1.0 - distance / self.flee_radius;
                threat += unit(away + aside * ahead) * closeness;
            }
        }
        threat * self.shark_weight
    }
}
