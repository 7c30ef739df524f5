//! What the school would do to a fish that is not there.

use glam::Vec3;

use crate::frame::{Builds, Rule};
use crate::sim::parallel;
use crate::sim::run::Simulation;
use crate::sim::schools::Fish;
use crate::sim::sharks::Pack;
use crate::sim::steering::{Guidance, Situation, Terms};

/// The fish of one moment. It calls the step's own sensing and steering, and outlives the step that it was taken at.
pub struct SchoolField(Simulation);

impl Simulation {
    /// It costs a copy of every fish.
    pub fn school_field(&self) -> SchoolField {
        SchoolField(self.copy())
    }
}

impl SchoolField {
    /// The terms of its model for a fish of a type at each of `points`; `None` inside a solid.
    ///
    /// That fish is typical, sees all round and has no noise, so that only a kick depends on its `heading`. It ignores
    /// sharks and guides, and solids unless they hide others.
    pub fn at(&self, type_index: usize, points: &[Vec3], heading: Vec3) -> Vec<Option<Terms>> {
        let Self(simulation) = self;
        let behavior = &simulation.prepared.behaviors[type_index];
        let body = behavior.body.seeing_clearly();
        let builds = Builds::default();
        let real = simulation.situation(type_index);
        let guidance = Guidance { guides: &[], ..real.guidance };
        let situation = Situation { body: &body, builds: &builds, sharks: &Pack::default(), guidance, ..real };
        let probes: Vec<Fish> = points.iter().map(|&point| Fish::new(0, point, heading, 0.0, Rule::Cruise)).collect();
        let terms = parallel::map_chunks(probes.len(), |chunk| behavior.model.social_terms(&situation, &probes[chunk]));
        let at_points = points.iter().zip(terms.into_iter().flatten());
        at_points.map(|(&point, terms)| situation.obstacles.is_free(point).then_some(terms)).collect()
    }
}
