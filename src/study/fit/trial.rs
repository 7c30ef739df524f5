//! One run of a fit, and how near it came.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::problem::Problem;
use crate::analysis::{Distances, Samples};
use crate::scene::Scene;
use crate::study::compare::Tracker;
use crate::study::pool::Runner;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// To the fitted part. Nothing else steers a search.
    pub misfit: f32,
    pub held_out: Distances,
}

pub struct Trial {
    problem: Arc<Problem>,
    /// Its place in its round.
    index: usize,
    tracker: Tracker,
}

impl Trial {
    pub fn new(problem: Arc<Problem>, scene: Arc<Scene>, index: usize) -> Self {
        Self { tracker: Tracker::new(scene, problem.protocol.clone()), problem, index }
    }
}

impl Runner for Trial {
    type Output = (usize, Outcome);

    fn step(&mut self, deadline: Instant, out: &mut Vec<Self::Output>) -> bool {
        self.tracker.step_by(deadline);
        if !self.tracker.is_done() {
            return true;
        }
        let samples = Samples::of(&self.tracker.take_recording(), &self.problem.ruler);
        let parts = &self.problem.parts;
        let outcome =
            Outcome { misfit: parts.fitted.misfit(&samples) as f32, held_out: parts.held_out.distances(&samples) };
        out.push((self.index, outcome));
        false
    }
}
