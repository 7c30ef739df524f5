//! Plays many independent runs on every core, a slice of time at once.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use web_time::Instant;

/// A run that advances one step at a time.
pub trait Runner: Send {
    type Output: Send;

    /// Takes a step, or the part of a long one that `deadline` allows. Adds any results to `out`, and says whether
    /// more work follows.
    fn step(&mut self, deadline: Instant, out: &mut Vec<Self::Output>) -> bool;
}

/// Runs that are numbered from 0 and started in that order, each by the first lane that is free.
pub struct Pool<R> {
    /// One per thread: the run that it is in the middle of.
    lanes: Vec<Option<R>>,
    queue: Queue,
}

/// Hands out each run's number once.
struct Queue {
    /// Passes `runs` as lanes ask in vain.
    next: AtomicUsize,
    runs: usize,
}

impl Queue {
    fn take(&self) -> Option<usize> {
        let run = self.next.fetch_add(1, Ordering::Relaxed);
        (run < self.runs).then_some(run)
    }

    fn is_empty(&self) -> bool {
        self.next.load(Ordering::Relaxed) >= self.runs
    }
}

impl<R: Runner> Pool<R> {
    pub fn new(runs: usize) -> Self {
        let lane_count = rayon::current_num_threads().min(runs);
        let lanes = (0..lane_count).map(|_| None).collect();
        Self { lanes, queue: Queue { next: AtomicUsize::new(0), runs } }
    }

    pub fn is_done(&self) -> bool {
        self.queue.is_empty() && self.lanes.iter().all(Option::is_none)
    }

    /// Works until `deadline`, but at least a little. `start` sets up a run by its number.
    /// Results come in no fixed order.
    pub fn work(&mut self, deadline: Instant, start: impl Fn(usize) -> R + Sync) -> Vec<R::Output> {
        let queue = &self.queue;
        self.lanes.par_iter_mut().flat_map_iter(|lane| work_lane(lane, queue, deadline, &start)).collect()
    }
}

fn work_lane<R: Runner>(
    lane: &mut Option<R>,
    queue: &Queue,
    deadline: Instant,
    start: &impl Fn(usize) -> R,
) -> Vec<R::Output> {
    let mut results = Vec::new();
    loop {
        if lane.is_none() {
            *lane = queue.take().map(start);
        }
        let Some(runner) = lane else {
            return results;
        };
        let goes_on = runner.step(deadline, &mut results);
        if !goes_on {
            *lane = None;
        }
        if Instant::now() >= deadline {
            return results;
        }
    }
}
