//! The fields that push fish away from solids, tank sides and sharks.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec3;

use super::obstacles::Obstacles;
use crate::geometry::{left_of, unit, unit_or};
use crate::scene::{Boundary, FishType, World};
use crate::sim::neighbors::Vectors;
use crate::sim::sharks::SharkState;

/// What a fish looks ahead beyond the room for a U-turn.
const MARGIN_IN_BODY_LENGTHS: f32 = 2.0;
/// The most of the world's shortest side that anything looks ahead, so that a small tank has a calm middle.
const MOST_LOOK_AHEAD_SHARE: f32 = 0.35;
/// Keeps the turning radius of a swimmer that cannot turn finite.
const SLOWEST_TURN_RAD: f32 = 1e-6;
/// The urgency per unit of field when swimming along a surface, and what swimming straight at it adds.
const PASSING_URGENCY: f32 = 2.0;
const HEAD_ON_URGENCY: f32 = 10.0;
/// How far an escape leans off a surface that is neither near nor approached.
const LEAST_LEAN: f32 = 0.4;

/// How early a fish reacts to danger.
#[derive(Clone, Copy, Debug)]
pub struct Wariness {
    /// The distance from which it feels solids and tank sides.
    pub look_ahead: f32,
    flee_radius: f32,
    /// The factor on the sharks' field as its model feels it.
    shark_weight: f32,
}

impl Wariness {
    pub fn new(fish_type: &FishType, shark_weight: f32, world: &World) -> Self {
        let margin = fish_type.length * MARGIN_IN_BODY_LENGTHS;
        Self {
            look_ahead: look_ahead(fish_type.speed, fish_type.turn_rate, margin, world),
            flee_radius: fish_type.flee_radius,
            shark_weight,
        }
    }

    /// Points away from the sharks within the flee radius, each from 0 there to 1 at its body.
    /// Ahead of a shark it also points out of its path, which is what opens a school.
    #[inline(always)]
    pub fn threat(&self, world: &World, sharks: &[SharkState], point: Vec3) -> Vec3 {
        let mut threat = Vec3::ZERO;
        for shark in sharks {
            let offset = world.offset(shark.position, point);
            let reach = self.flee_radius + shark.traits.half_spine();
            if offset.length_squared() >= reach * reach {
                continue;
            }
            let away = shark.away_from_spine(offset);
            let distance = away.length();
            if distance < self.flee_radius {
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

/// Room for a U-turn plus `margin`, as far as the world's size allows.
pub fn look_ahead(speed: f32, turn_rate_deg: f32, margin: f32, world: &World) -> f32 {
    let turning_radius = speed / turn_rate_deg.to_radians().max(SLOWEST_TURN_RAD);
    let wanted = 2.0 * turning_radius + margin;
    wanted.min(MOST_LOOK_AHEAD_SHARE * world.shortest_side())
}

/// Points away from the surfaces within `look_ahead`, each from 0 there to 1 at contact.
/// It does not depend on the heading: if it did, a fish would dither between the two sides of a corner.
#[inline(always)]
pub fn obstacle_field(obstacles: &Obstacles, point: Vec3, look_ahead: f32) -> Vec3 {
    let world = &obstacles.world;
    let per_unit = 1.0 / look_ahead;
    let mut field = Vec3::ZERO;
    if world.boundary == Boundary::Tank {
        let tank = world.bounds();
        let closeness = |gap: Vec3| (1.0 - gap * per_unit).max(Vec3::ZERO);
        let to_low_sides = closeness(point - tank.min);
        let to_high_sides = closeness(tank.max - point);
        field = world.flatten(to_low_sides * to_low_sides - to_high_sides * to_high_sides);
    }
    let mut feel_solids_from = |point: Vec3| {
        for solid in obstacles.around(point).filter(|solid| solid.is_within(point, look_ahead)) {
            let (distance, normal) = solid.clearance(point);
            let closeness = (1.0 - distance * per_unit).max(0.0);
            field += normal * (closeness * closeness);
        }
    };
    feel_solids_from(point);
    if world.boundary == Boundary::Periodic {
        for image in world.images_near(point, look_ahead) {
            feel_solids_from(image);
        }
    }
    field
}

/// How eight swimmers get away from the surfaces about them.
pub struct Escape<S: Simd, const D: usize> {
    /// Along and off the surface.
    pub direction: Vectors<S, D>,
    /// From 0 to 1, how much that outranks all else.
    pub urgency: f32x8<S>,
}

/// Swimming at a surface is urgent early; swimming along it only when close.
#[inline(always)]
pub fn escape<S: Simd, const D: usize>(heading: Vectors<S, D>, field: Vectors<S, D>) -> Escape<S, D> {
    let strength = field.length();
    let normal = field.unit();
    let approach = (-heading.dot(normal)).max(0.0);
    let urgency = (strength * (approach * HEAD_ON_URGENCY + PASSING_URGENCY)).min(1.0);
    let lean = approach + strength + LEAST_LEAN;
    Escape { direction: heading.plus(normal.times(lean)).unit_or(heading), urgency }
}
