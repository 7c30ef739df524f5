//! The dangers of one moment, for showing the fields that the fish steer by.

use std::sync::Arc;

use glam::Vec3;

use super::avoidance::{Wariness, obstacle_field};
use super::obstacles::Obstacles;
use crate::geometry::Solid;
use crate::sim::sharks::SharkState;

/// It calls the step's own functions, and outlives the step that it was taken at.
#[derive(Clone)]
pub struct Field {
    pub(in crate::sim) obstacles: Arc<Obstacles>,
    pub(in crate::sim) sharks: Vec<SharkState>,
    /// One per fish type.
    pub(in crate::sim) wariness: Vec<Wariness>,
}

impl Field {
    /// The push of solids, tank sides and sharks on a fish of a type at `point`; `None` inside a solid.
    pub fn at(&self, type_index: usize, point: Vec3) -> Option<Vec3> {
        let wariness = self.wariness.get(type_index)?;
        if !self.obstacles.is_free(point) {
            return None;
        }
        let of_solids = obstacle_field(&self.obstacles, point, wariness.look_ahead);
        let of_sharks = wariness.threat(&self.obstacles.world, &self.sharks, point);
        Some(of_solids + of_sharks)
    }

    /// The shapes that swimmers collide with.
    pub fn solids(&self) -> &[Solid] {
        &self.obstacles.solids
    }
}
