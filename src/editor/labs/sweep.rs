//! Sweeps in the editor: the background job, and its results.

use std::collections::VecDeque;
use std::sync::Arc;

use web_time::Instant;

use super::origin::Origin;
use crate::platform::{Executor, Task, Worker};
use crate::study::{Outcome, Plan, Results, Shard, Sweep};

const MOST_EARLIER: usize = 10;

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

/// What one sweep has found so far. It outlasts the document that it is of.
pub struct Findings {
    pub results: Results,
    pub origin: Origin,
}

pub struct SweepLab {
    shown: Option<Findings>,
    /// Those that `shown` replaced, so that stray clicks on Run sweep lose nothing. The next to show is first; none is empty.
    earlier: VecDeque<Findings>,
    job: Option<Worker<Sweep>>,
    /// Why the job crashed, until someone takes it.
    crash: Option<String>,
    executor: Executor,
}

impl Findings {
    fn has_any(&self) -> bool {
        self.results.finished() > 0
    }
}

impl SweepLab {
    pub(in crate::editor) fn new(executor: Executor) -> Self {
        Self { shown: None, earlier: VecDeque::new(), job: None, crash: None, executor }
    }

    pub fn shown(&self) -> Option<&Findings> {
        self.shown.as_ref()
    }

    pub fn start(&mut self, plan: Plan, origin: Origin) {
        let results = Results::new(Arc::new(plan), Shard::WHOLE);
        if let Some(replaced) = self.shown.replace(Findings { results, origin }).filter(Findings::has_any) {
            self.make_room();
            self.earlier.push_front(replaced);
        }
        self.resume();
    }

    /// A full shelf loses the sweep with the fewest results.
    fn make_room(&mut self) {
        let smallest = (0..self.earlier.len()).rev().min_by_key(|&index| self.earlier[index].results.finished());
        if let Some(index) = smallest.filter(|_| self.earlier.len() >= MOST_EARLIER) {
            self.earlier.remove(index);
        }
    }

    /// Plays the runs that the shown results lack.
    pub fn resume(&mut self) {
        self.job = self.shown.as_ref().map(|shown| self.executor.spawn(Sweep::completing(&shown.results)));
    }

    pub fn has_previous(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Goes round the earlier results, unless a job is still adding to the shown ones.
    pub fn show_previous(&mut self) {
        if self.job.is_none() && self.has_previous() {
            let replaced = std::mem::replace(&mut self.shown, self.earlier.pop_front());
            self.earlier.extend(replaced.filter(Findings::has_any));
        }
    }

    /// Stops the job. The results so far stay.
    pub fn cancel(&mut self) {
        self.job = None;
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.executor.clone());
    }

    /// What the end of the window would lose, in words.
    pub fn work_so_far(&self) -> Option<String> {
        if self.job.is_some() {
            return Some("the sweep that is running".to_owned());
        }
        let has_results = self.shown.as_ref().is_some_and(Findings::has_any) || self.has_previous();
        has_results.then(|| "the sweep's diagram".to_owned())
    }

    /// How far the job is, from 0 to 1, if there is one.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref()?;
        let results = &self.shown.as_ref()?.results;
        Some(results.finished() as f32 / results.planned() as f32)
    }

    pub(in crate::editor) fn poll(&mut self) {
        let (Some(job), Some(Findings { results, .. })) = (&mut self.job, &mut self.shown) else { return };
        results.add(job.poll().into_iter().flatten());
        self.crash = job.take_crash();
        if self.crash.is_some() || results.finished() == results.planned() {
            self.job = None;
        }
    }

    /// Why the last job crashed, once.
    pub(in crate::editor) fn take_crash(&mut self) -> Option<String> {
        self.crash.take()
    }
}
