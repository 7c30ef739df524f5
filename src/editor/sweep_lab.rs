//! Sweeps in the editor: the background job, and its results by cell.

use std::collections::BTreeMap;
use std::sync::Arc;

use web_time::Instant;

use crate::format::table;
use crate::platform::{Executor, Task, Worker};
use crate::sim::GroupState;
use crate::study::{Direction, Outcome, Plan, Shard, Summary, Sweep, write_outcome};

impl Task for Sweep {
    type Command = ();
    type Report = Vec<Outcome>;

    fn is_busy(&self) -> bool {
        !self.is_done()
    }

    fn work(&mut self, deadline: Instant) -> Option<Vec<Outcome>> {
        Some(Sweep::work(self, deadline)).filter(|outcomes| !outcomes.is_empty())
    }
}

/// What a phase diagram shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Polarization,
    Rotation,
    Survival,
    State,
}

/// A quantity over the replicates of one cell.
#[derive(Clone, Copy, Debug)]
pub struct Spread {
    pub cell: usize,
    pub direction: Option<Direction>,
    pub replicates: usize,
    /// For [`Quantity::State`], the share of the replicates that are in `state`.
    pub mean: f64,
    pub deviation: f64,
    /// The most common one.
    pub state: GroupState,
}

pub struct SweepLab {
    plan: Option<Arc<Plan>>,
    /// By cell, and whether on a ramp's way down.
    outcomes: BTreeMap<(usize, bool), Vec<Outcome>>,
    job: Option<Worker<Sweep>>,
    executor: Executor,
}

impl SweepLab {
    pub(super) fn new(executor: Executor) -> Self {
        Self { plan: None, outcomes: BTreeMap::new(), job: None, executor }
    }

    pub fn plan(&self) -> Option<&Arc<Plan>> {
        self.plan.as_ref()
    }

    pub fn start(&mut self, plan: Plan) {
        let plan = Arc::new(plan);
        self.job = Some(self.executor.spawn(Sweep::new(plan.clone(), Shard::WHOLE)));
        (self.plan, self.outcomes) = (Some(plan), BTreeMap::new());
    }

    /// Stops the job. The results so far stay.
    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// How far the job is, from 0 to 1, if there is one.
    pub fn progress(&self) -> Option<f32> {
        let plan = self.job.as_ref().and(self.plan.as_ref())?;
        Some(self.outcomes.values().map(Vec::len).sum::<usize>() as f32 / (plan.runs() * plan.stages()) as f32)
    }

    pub(super) fn poll(&mut self) {
        for outcome in self.job.iter_mut().flat_map(Worker::poll).flatten() {
            self.outcomes.entry((outcome.cell, outcome.direction == Some(Direction::Down))).or_default().push(outcome);
        }
        if self.progress() == Some(1.0) {
            self.job = None;
        }
    }

    /// The cells that have results, for fish type `kind`.
    pub fn spreads(&self, kind: usize, quantity: Quantity) -> Vec<Spread> {
        let spread = |outcomes: &Vec<Outcome>| {
            let summaries: Vec<&Summary> =
                outcomes.iter().map(|outcome| outcome.summaries.get(kind)).collect::<Option<_>>()?;
            let state = GroupState::ALL
                .into_iter()
                .max_by_key(|&state| summaries.iter().filter(|s| s.state == state).count())?;
            let value = |summary: &&Summary| match quantity {
                Quantity::Polarization => summary.polarization,
                Quantity::Rotation => summary.rotation,
                Quantity::Survival => summary.survival,
                Quantity::State => f64::from(u8::from(summary.state == state)),
            };
            let n = summaries.len() as f64;
            let mean = summaries.iter().map(value).sum::<f64>() / n;
            let deviation =
                (summaries.iter().map(|s| (value(s) - mean).powi(2)).sum::<f64>() / (n - 1.0).max(1.0)).sqrt();
            Some(Spread {
                cell: outcomes[0].cell,
                direction: outcomes[0].direction,
                replicates: summaries.len(),
                mean,
                deviation,
                state,
            })
        };
        self.outcomes.values().filter_map(spread).collect()
    }

    /// The file that `shoal sweep` writes, as far as it has come.
    pub fn csv(&self) -> Option<Vec<u8>> {
        let plan = self.plan.as_ref()?;
        let mut outcomes: Vec<&Outcome> = self.outcomes.values().flatten().collect();
        outcomes.sort_by_key(|outcome| outcome.sequence);
        Some(table::in_memory(plan.columns(), |table| {
            outcomes.iter().try_for_each(|outcome| write_outcome(table, plan, outcome))
        }))
    }
}
