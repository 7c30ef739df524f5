//! Runs a [`Plan`].

use std::io::{self, Write};
use std::sync::Arc;

use web_time::Instant;

use super::pool::{Pool, Runner};
use super::{Direction, Plan, Shard};
use crate::format::table::{self, Table};
use crate::sim::{GroupState, Measures, Simulation};

/// The means of one type's measures over the last half of a stage's steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub alive: f64,
    /// `alive` as a share of the type's count.
    pub survival: f64,
    pub polarization: f64,
    pub rotation: f64,
    pub nearest_neighbor: Option<f64>,
    pub groups: f64,
    pub state: GroupState,
}

/// The result of one cell and replicate.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Its place among this shard's results, whichever finishes first.
    pub sequence: usize,
    pub cell: usize,
    pub direction: Option<Direction>,
    pub replicate: usize,
    /// One per fish type.
    pub summaries: Vec<Summary>,
}

pub struct Sweep {
    plan: Arc<Plan>,
    shard: Shard,
    pool: Pool<SweepRun>,
    outcomes: usize,
}

impl Sweep {
    pub fn new(plan: Arc<Plan>, shard: Shard) -> Self {
        let runs = (shard.index - 1..plan.runs()).step_by(shard.count).len();
        Self { pool: Pool::new(runs), outcomes: runs * plan.stages(), plan, shard }
    }

    /// How many outcomes there will be in all.
    pub fn outcomes(&self) -> usize {
        self.outcomes
    }

    pub fn is_done(&self) -> bool {
        self.pool.is_done()
    }

    /// Works until about `deadline`, and returns what finished.
    pub fn work(&mut self, deadline: Instant) -> Vec<Outcome> {
        self.pool.work(deadline, |nth| {
            let (plan, run) = (self.plan.clone(), self.shard.index - 1 + nth * self.shard.count);
            let simulation = Simulation::new(Arc::new(plan.scene_at(plan.stage(run, 0).0, run % plan.replicates)));
            let totals = vec![Totals::default(); plan.scene.fish_types.len()];
            SweepRun { first_sequence: nth * plan.stages(), plan, run, simulation, stage: 0, steps: 0, totals }
        })
    }
}

#[derive(Clone, Copy, Default)]
struct Totals {
    samples: f64,
    alive: f64,
    polarization: f64,
    rotation: f64,
    groups: f64,
    together: f64,
    spacing: f64,
    spacing_samples: f64,
}

impl Totals {
    fn add(&mut self, measures: &Measures) {
        self.samples += 1.0;
        self.alive += measures.alive as f64;
        self.polarization += measures.polarization;
        self.rotation += measures.rotation;
        self.groups += measures.groups as f64;
        self.together += measures.largest_group as f64 / measures.alive.max(1) as f64;
        self.spacing += measures.nearest_neighbor.unwrap_or(0.0);
        self.spacing_samples += f64::from(u8::from(measures.nearest_neighbor.is_some()));
    }

    fn summary(self, count: u32) -> Summary {
        let [alive, polarization, rotation, groups, together] =
            [self.alive, self.polarization, self.rotation, self.groups, self.together]
                .map(|total| total / self.samples);
        Summary {
            alive,
            survival: alive / f64::from(count.max(1)),
            polarization,
            rotation,
            nearest_neighbor: (self.spacing_samples > 0.0).then(|| self.spacing / self.spacing_samples),
            groups,
            state: GroupState::classify(polarization, rotation, together),
        }
    }
}

struct SweepRun {
    plan: Arc<Plan>,
    run: usize,
    first_sequence: usize,
    simulation: Simulation,
    stage: usize,
    /// The steps taken in this stage.
    steps: u64,
    totals: Vec<Totals>,
}

impl Runner for SweepRun {
    type Output = Outcome;

    fn step(&mut self, out: &mut Vec<Outcome>) -> bool {
        let plan = &self.plan;
        self.simulation.step();
        self.steps += 1;
        if self.steps > plan.steps / 2 {
            self.totals.iter_mut().zip(self.simulation.measures()).for_each(|(totals, measures)| totals.add(&measures));
        }
        if self.steps < plan.steps {
            return true;
        }
        let ((cell, direction), replicate) = (plan.stage(self.run, self.stage), self.run % plan.replicates);
        let types = &self.simulation.scene().fish_types;
        let summaries = self
            .totals
            .iter_mut()
            .zip(types)
            .map(|(totals, kind)| std::mem::take(totals).summary(kind.count))
            .collect();
        out.push(Outcome { sequence: self.first_sequence + self.stage, cell, direction, replicate, summaries });
        (self.stage, self.steps) = (self.stage + 1, 0);
        let goes_on = self.stage < plan.stages();
        if goes_on {
            self.simulation.apply(Arc::new(plan.scene_at(plan.stage(self.run, self.stage).0, replicate)));
        }
        goes_on
    }
}

/// Adds an outcome's rows to a table with the plan's columns.
pub fn write_outcome(table: &mut Table<impl Write>, plan: &Plan, outcome: &Outcome) -> io::Result<()> {
    let direction = match outcome.direction {
        Some(Direction::Up) => "up",
        Some(Direction::Down) => "down",
        None => "",
    };
    plan.scene.fish_types.iter().zip(&outcome.summaries).try_for_each(|(kind, s)| {
        plan.values_at(outcome.cell).iter().try_for_each(|value| table.cells(&[value]))?;
        table.cells(&[
            &direction,
            &outcome.replicate,
            &plan.seed(outcome.replicate),
            &table::text(&kind.name),
            &s.alive,
        ])?;
        table.row(&[&s.polarization, &s.rotation, &table::optional(s.nearest_neighbor), &s.groups, &s.state])
    })
}
