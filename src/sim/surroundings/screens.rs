//! The solids that may stand between one eye and the many things that it looks at.

use std::iter;

use glam::Vec3;

use super::obstacles::Obstacles;
use crate::geometry::Solid;
use crate::scene::World;

/// It gives what [`Obstacles::hides`] does, but finds the solids only once.
pub struct Screens<'a> {
    world: &'a World,
    eye: Vec3,
    solids: Vec<&'a Solid>,
}

impl<'a> Screens<'a> {
    /// Those of `obstacles` within `reach` of `eye`, also across a periodic edge.
    pub fn about(obstacles: &'a Obstacles, eye: Vec3, reach: f32) -> Self {
        let world = &obstacles.world;
        let mut solids = Vec::new();
        if obstacles.solids.is_empty() {
            return Self { world, eye, solids };
        }
        for shift in iter::once(Vec3::ZERO).chain(world.shifts_near(eye, reach)) {
            let is_near = |solid: &&Solid| solid.may_be_within(eye + shift, reach);
            solids.extend(obstacles.within(eye + shift, reach).filter(is_near));
        }
        Self { world, eye, solids }
    }

    pub fn is_empty(&self) -> bool {
        self.solids.is_empty()
    }

    /// Whether one of them stands between the eye and what is at `offset` from it.
    pub fn hide(&self, offset: Vec3) -> bool {
        let end = self.eye + offset;
        let is_blocked = |shift: Vec3| {
            let from = self.eye + shift;
            let to = end + shift;
            self.solids.iter().any(|solid| solid.is_near_path(from, to) && solid.hit(from, to).is_some())
        };
        is_blocked(Vec3::ZERO) || self.world.shifts_towards(end).any(is_blocked)
    }
}
