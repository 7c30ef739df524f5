//! One run of a sweep.

use std::sync::Arc;

use web_time::Instant;

use super::outcome::Outcome;
use super::plan::Plan;
use super::summary::Totals;
use crate::analysis::measures;
use crate::scene::Scene;
use crate::sim::Simulation;
use crate::study::pool::Runner;

/// Plays a run's stages one after another, with the same fish.
///
/// A stage lasts the plan's steps. The school settles in the first half and is measured in the second. At its end the
/// stage gives an [`Outcome`], and the next one's scene is applied.
pub struct SweepRun {
    plan: Arc<Plan>,
    /// Its number in the whole sweep.
    run: usize,
    /// The [`Outcome::sequence`] of its first stage.
    first_sequence: usize,
    simulation: Simulation,
    stage: usize,
    steps_in_stage: u64,
    /// Of this stage, one per subject.
    totals: Vec<Totals>,
}

impl SweepRun {
    pub fn new(plan: Arc<Plan>, run: usize, first_sequence: usize) -> Self {
        let simulation = Simulation::new(stage_scene(&plan, run, 0));
        let totals = vec![Totals::default(); plan.subjects.len()];
        Self { plan, run, first_sequence, simulation, stage: 0, steps_in_stage: 0, totals }
    }

    fn measure(&mut self) {
        let frame = self.simulation.frame();
        for (totals, measures) in self.totals.iter_mut().zip(measures(&frame)) {
            totals.add(&measures);
        }
    }

    fn outcome(&self) -> Outcome {
        let (cell, direction) = self.plan.stage(self.run, self.stage);
        Outcome {
            sequence: self.first_sequence + self.stage,
            cell,
            direction,
            replicate: self.plan.replicate(self.run),
            summaries: self.totals.iter().map(Totals::summary).collect(),
        }
    }

    fn start_next_stage(&mut self) {
        self.stage += 1;
        self.steps_in_stage = 0;
        self.totals.fill(Totals::default());
        self.simulation.apply(stage_scene(&self.plan, self.run, self.stage));
    }
}

fn stage_scene(plan: &Plan, run: usize, stage: usize) -> Arc<Scene> {
    let (cell, _) = plan.stage(run, stage);
    Arc::new(plan.scene_at(cell, plan.replicate(run)))
}

impl Runner for SweepRun {
    type Output = Outcome;

    fn step(&mut self, deadline: Instant, out: &mut Vec<Outcome>) -> bool {
        if !self.simulation.step_by(deadline) {
            return true;
        }
        self.steps_in_stage += 1;
        if self.steps_in_stage > self.plan.steps / 2 {
            self.measure();
        }
        if self.steps_in_stage < self.plan.steps {
            return true;
        }
        out.push(self.outcome());
        let goes_on = self.stage + 1 < self.plan.stages();
        if goes_on {
            self.start_next_stage();
        }
        goes_on
    }
}
