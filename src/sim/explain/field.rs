//! The dangers and guides of one moment, for showing the fields that the fish steer by.

use glam::Vec3;

use crate::geometry::Solid;
use crate::sim::run::{Prepared, Simulation};
use crate::sim::sharks::Pack;
use crate::sim::steering::drift_at;
use crate::sim::surroundings::Vicinity;

/// Keeps a drift finite as a share of the speed of a fish that lies still.
const SLOWEST_SWIMMER: f32 = 1e-3;

/// It calls the step's own functions, and outlives the step that it was taken at.
#[derive(Clone)]
pub struct Field {
    prepared: Prepared,
    sharks: Pack,
}

impl Simulation {
    /// The pushes that fish feel at this moment.
    pub fn field(&self) -> Field {
        Field { prepared: self.prepared.clone(), sharks: self.threats.clone() }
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

    /// The pull of the guides on a fish of a type that has only just come to `point`; `None` inside a solid.
    pub fn guidance(&self, type_index: usize, point: Vec3) -> Option<Vec3> {
        let Prepared { guides, obstacles, .. } = &self.prepared;
        let pulls = guides.by_type.get(type_index)?.iter().map(|guide| guide.pull_on_newcomer(&obstacles.world, point));
        obstacles.is_free(point).then(|| pulls.sum())
    }

    /// The velocity at which currents carry a fish of a type at `point`, in its calm speeds; `None` inside a solid.
    pub fn drift(&self, type_index: usize, point: Vec3) -> Option<Vec3> {
        let Prepared { behaviors, guides, obstacles, .. } = &self.prepared;
        let speed = behaviors.get(type_index)?.body.speed.max(SLOWEST_SWIMMER);
        obstacles.is_free(point).then(|| drift_at(&guides.by_type[type_index], point) / speed)
    }

    /// The shapes that swimmers collide with.
    pub fn solids(&self) -> &[Solid] {
        &self.prepared.obstacles.solids
    }
}
