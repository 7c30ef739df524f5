//! The dangers of one moment, for showing the fields that the fish steer by.

use glam::Vec3;

use crate::geometry::Solid;
use crate::sim::run::{Prepared, Simulation};
use crate::sim::sharks::SharkState;
use crate::sim::surroundings::Vicinity;

/// It calls the step's own functions, and outlives the step that it was taken at.
#[derive(Clone)]
pub struct Field {
    prepared: Prepared,
    sharks: Vec<SharkState>,
}

impl Simulation {
    /// The pushes that fish feel at this moment.
    pub fn field(&self) -> Field {
        Field { prepared: self.prepared.clone(), sharks: self.state.sharks.clone() }
    }
}

impl Field {
    /// The push of sharks, and of surfaces that are too near, on a fish of a type at `point`; `None` inside a solid.
    pub fn at(&self, type_index: usize, point: Vec3) -> Option<Vec3> {
        let Prepared { behaviors, obstacles, blinds, .. } = &self.prepared;
        let body = &behaviors.get(type_index)?.body;
        let vicinity = Vicinity::everywhere(obstacles);
        let push = || body.lookout.push(vicinity, point) + body.wariness.threat(blinds, &self.sharks, point);
        obstacles.is_free(point).then(push)
    }

    /// The pull of what is in the way of a calm fish of a type at `point` that has `heading`; `None` inside a solid.
    pub fn in_the_way(&self, type_index: usize, point: Vec3, heading: Vec3) -> Option<Vec3> {
        let Prepared { behaviors, obstacles, .. } = &self.prepared;
        let behavior = behaviors.get(type_index)?;
        obstacles.is_free(point).then(|| behavior.model.obstacle_term(&behavior.body, obstacles, point, heading))
    }

    /// The shapes that swimmers collide with.
    pub fn solids(&self) -> &[Solid] {
        &self.prepared.obstacles.solids
    }
}
