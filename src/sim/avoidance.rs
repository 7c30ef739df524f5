//! The fields that push fish away from solids, tank sides and sharks.

use std::sync::Arc;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec3;

use super::boids;
use super::lanes::Vectors;
use super::obstacles::Obstacles;
use super::sharks::SharkState;
use crate::geometry::{Solid, left_of, unit, unit_or};
use crate::scene::{Boundary, FishType, Model, World};

/// How early a swimmer reacts to danger.
#[derive(Clone, Copy, Debug)]
pub struct Wariness {
    pub look_ahead: f32,
    flee_radius: f32,
    shark_weight: f32,
}

impl Wariness {
    pub fn of_fish(kind: &FishType, world: &World) -> Self {
        let shark_weight = match &kind.model {
            Model::Couzin(_) => 1.0,
            Model::Boids(boids) => boids::shark_weight(boids),
        };
        Self {
            look_ahead: look_ahead(kind.speed, kind.turn_rate, kind.length * 2.0, world),
            flee_radius: kind.flee_radius,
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
            let reach = self.flee_radius + shark.half_spine();
            if offset.length_squared() >= reach * reach {
                continue;
            }
            let away = shark.away_from_spine(offset);
            let distance = away.length();
            if distance < self.flee_radius {
                let ahead = away.dot(shark.heading).max(0.0);
                let aside = unit_or(offset - shark.heading * offset.dot(shark.heading), left_of(shark.heading));
                threat += unit(away + aside * ahead) * (1.0 - distance / self.flee_radius);
            }
        }
        threat * self.shark_weight
    }
}

/// Room for a U-turn plus `margin`, but never so much that a small tank has no calm middle.
pub fn look_ahead(speed: f32, turn_rate_deg: f32, margin: f32, world: &World) -> f32 {
    let turning_radius = speed / turn_rate_deg.to_radians().max(1e-6);
    (2.0 * turning_radius + margin).min(0.35 * world.shortest_side())
}

/// Points away from the surfaces within `look_ahead`, each from 0 there to 1 at contact.
/// It does not depend on the heading: if it did, a fish would dither between the two sides of a corner.
#[inline(always)]
pub fn obstacle_field(obstacles: &Obstacles, point: Vec3, look_ahead: f32) -> Vec3 {
    let (world, inverse) = (&obstacles.world, 1.0 / look_ahead);
    let mut field = Vec3::ZERO;
    if world.boundary == Boundary::Tank {
        let tank = world.bounds();
        let closeness = |gap: Vec3| (1.0 - gap * inverse).max(Vec3::ZERO);
        let (low, high) = (closeness(point - tank.min), closeness(tank.max - point));
        field = world.flatten(low * low - high * high);
    }
    let mut feel_from = |point: Vec3| {
        for solid in obstacles.around(point).filter(|solid| solid.is_within(point, look_ahead)) {
            let (distance, normal) = solid.clearance(point);
            let closeness = (1.0 - distance * inverse).max(0.0);
            field += normal * (closeness * closeness);
        }
    };
    feel_from(point);
    if world.boundary == Boundary::Periodic {
        world.images_near(point, look_ahead).for_each(feel_from);
    }
    field
}

/// The direction that takes a swimmer along and off a surface, and from 0 to 1 how much it outranks all else.
/// Swimming at a surface is urgent early; swimming along it only when close.
#[inline(always)]
pub fn escape<S: Simd, const D: usize>(heading: Vectors<S, D>, field: Vectors<S, D>) -> (Vectors<S, D>, f32x8<S>) {
    let (strength, normal) = (field.length(), field.unit());
    let approach = (-heading.dot(normal)).max(0.0);
    let urgency = (strength * (approach * 10.0 + 2.0)).min(1.0);
    (heading.plus(normal.times(approach + strength + 0.4)).unit_or(heading), urgency)
}

/// The dangers of one moment, for showing the fields that the fish steer by.
#[derive(Clone)]
pub struct Field {
    pub(super) obstacles: Arc<Obstacles>,
    pub(super) sharks: Vec<SharkState>,
    pub(super) wariness: Vec<Wariness>,
}

impl Field {
    /// The push of solids, tank sides and sharks on a fish of type `kind` at `point`; `None` inside a solid.
    pub fn at(&self, kind: usize, point: Vec3) -> Option<Vec3> {
        let wariness = self.wariness.get(kind).filter(|_| self.obstacles.is_free(point))?;
        let threat = wariness.threat(&self.obstacles.world, &self.sharks, point);
        Some(obstacle_field(&self.obstacles, point, wariness.look_ahead) + threat)
    }

    pub fn solids(&self) -> &[Solid] {
        &self.obstacles.solids
    }
}
