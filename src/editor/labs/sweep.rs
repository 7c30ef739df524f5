//! Sweeps in the editor: the background job, and its results by cell.

use std::collections::BTreeMap;
use std::sync::Arc;

use web_time::Instant;

use crate::analysis::GroupState;
use crate::export::table;
use crate::platform::{Executor, Task, Worker};
use crate::study::{Direction, Outcome, Plan, Shard, Summary, Sweep, write_outcome};

impl Task for Sweep {
    type Command = ();
    type Report = Vec<Outcome>;

    fn is_busy(&self) -> bool {
        !self.is_done()
    }

    fn work(&mut self, deadline: Instant) -> Option<Vec<Outcome>> {
        let outcomes = Sweep::work(self, deadline);
        (!outcomes.is_empty()).then_some(outcomes)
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
    /// The sample standard deviation; zero for one replicate.
    pub deviation: f64,
    /// The most common one.
    pub state: GroupState,
}

impl Spread {
    /// Of one fish type in the replicates `outcomes`, of which there is at least one.
    fn of(outcomes: &[Outcome], type_index: usize, quantity: Quantity) -> Option<Self> {
        let summaries: Vec<&Summary> =
            outcomes.iter().map(|outcome| outcome.summaries.get(type_index)).collect::<Option<_>>()?;
        let replicates_in = |state: &GroupState| summaries.iter().filter(|summary| summary.state == *state).count();
        let state = GroupState::ALL.into_iter().max_by_key(replicates_in)?;
        let value_of = |summary: &&Summary| match quantity {
            Quantity::Polarization => summary.polarization,
            Quantity::Rotation => summary.rotation,
            Quantity::Survival => summary.survival,
            Quantity::State => f64::from(summary.state == state),
        };
        let values: Vec<f64> = summaries.iter().map(value_of).collect();
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        let deviation = (squares / (count - 1.0).max(1.0)).sqrt();
        let Outcome { cell, direction, .. } = outcomes[0];
        Some(Self { cell, direction, replicates: values.len(), mean, deviation, state })
    }
}

/// Where in a diagram a result belongs.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Spot {
    cell: usize,
    is_on_way_down: bool,
}

/// What one sweep has found so far.
#[derive(Default)]
struct Results {
    plan: Option<Arc<Plan>>,
    outcomes: BTreeMap<Spot, Vec<Outcome>>,
}

pub struct SweepLab {
    shown: Results,
    /// Those that `shown` replaced, so that a stray click on Run sweep loses nothing.
    previous: Results,
    job: Option<Worker<Sweep>>,
    /// Why the job crashed, until someone takes it.
    crash: Option<String>,
    executor: Executor,
}

impl SweepLab {
    pub(in crate::editor) fn new(executor: Executor) -> Self {
        Self { shown: Results::default(), previous: Results::default(), job: None, crash: None, executor }
    }

    pub fn plan(&self) -> Option<&Arc<Plan>> {
        self.shown.plan.as_ref()
    }

    pub fn start(&mut self, plan: Plan) {
        let plan = Arc::new(plan);
        self.job = Some(self.executor.spawn(Sweep::new(plan.clone(), Shard::WHOLE)));
        let replaced = std::mem::replace(&mut self.shown, Results { plan: Some(plan), ..Results::default() });
        if !replaced.outcomes.is_empty() {
            self.previous = replaced;
        }
    }

    pub fn has_previous(&self) -> bool {
        !self.previous.outcomes.is_empty()
    }

    /// Exchanges the shown results for those that they replaced, unless a job is still adding to them.
    pub fn show_previous(&mut self) {
        if self.job.is_none() && self.has_previous() {
            std::mem::swap(&mut self.shown, &mut self.previous);
        }
    }

    /// Stops the job. The results so far stay.
    pub fn cancel(&mut self) {
        self.job = None;
    }

    pub(in crate::editor) fn reset(&mut self) {
        *self = Self::new(self.executor.clone());
    }

    /// What a reset would lose, in words.
    pub fn work_so_far(&self) -> Option<String> {
        if self.job.is_some() {
            return Some("the sweep that is running".to_owned());
        }
        let has_results = !self.shown.outcomes.is_empty() || self.has_previous();
        has_results.then(|| "the sweep's diagram".to_owned())
    }

    /// How far the job is, from 0 to 1, if there is one.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref()?;
        let plan = self.shown.plan.as_ref()?;
        let finished: usize = self.shown.outcomes.values().map(Vec::len).sum();
        Some(finished as f32 / (plan.runs() * plan.stages()) as f32)
    }

    pub(in crate::editor) fn poll(&mut self) {
        let Some(job) = &mut self.job else { return };
        for outcome in job.poll().into_iter().flatten() {
            let spot = Spot { cell: outcome.cell, is_on_way_down: outcome.direction == Some(Direction::Down) };
            self.shown.outcomes.entry(spot).or_default().push(outcome);
        }
        self.crash = job.take_crash();
        if self.crash.is_some() || self.progress() == Some(1.0) {
            self.job = None;
        }
    }

    /// Why the last job crashed, once.
    pub(in crate::editor) fn take_crash(&mut self) -> Option<String> {
        self.crash.take()
    }

    /// The cells that have results, for one fish type.
    pub fn spreads(&self, type_index: usize, quantity: Quantity) -> Vec<Spread> {
        self.shown.outcomes.values().filter_map(|outcomes| Spread::of(outcomes, type_index, quantity)).collect()
    }

    /// The file that `shoal sweep` writes, as far as it has come.
    pub fn csv(&self) -> Option<Vec<u8>> {
        let plan = self.shown.plan.as_ref()?;
        let mut outcomes: Vec<&Outcome> = self.shown.outcomes.values().flatten().collect();
        outcomes.sort_by_key(|outcome| outcome.sequence);
        Some(table::in_memory(plan.columns(), |table| {
            outcomes.iter().try_for_each(|outcome| write_outcome(table, plan, outcome))
        }))
    }
}
