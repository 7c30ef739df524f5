//! Plays many independent runs on every core, a slice of time at once.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use web_time::Instant;

/// A run that advances one step at a time.
pub trait Runner: Send {
    type Output: Send;

    /// Takes a step, adds any results to `out`, and says whether more steps follow.
    fn step(&mut self, out: &mut Vec<Self::Output>) -> bool;
}

pub struct Pool<R> {
    /// One per thread: the run that it is in the middle of.
    lanes: Vec<Option<R>>,
    started: AtomicUsize,
    runs: usize,
}

impl<R: Runner> Pool<R> {
    pub fn new(runs: usize) -> Self {
        let lanes = (0..rayon::current_num_threads().min(runs)).map(|_| None).collect();
        Self { lanes, started: AtomicUsize::new(0), runs }
    }

    pub fn is_done(&self) -> bool {
        self.started.load(Ordering::Relaxed) >= self.runs && self.lanes.iter().all(Option::is_none)
    }

    /// Works until `deadline`, but at least one step. `start` sets up a run by its number.
    /// Results come in no fixed order.
    pub fn work(&mut self, deadline: Instant, start: impl Fn(usize) -> R + Sync) -> Vec<R::Output> {
        let work_lane = |lane: &mut Option<R>| {
            let mut out = Vec::new();
            loop {
                if lane.is_none() {
                    *lane =
                        Some(self.started.fetch_add(1, Ordering::Relaxed)).filter(|&run| run < self.runs).map(&start);
                }
                let Some(runner) = lane else { return out };
                if !runner.step(&mut out) {
                    *lane = None;
                }
                if Instant::now() >= deadline {
                    return out;
                }
            }
        };
        self.lanes.par_iter_mut().flat_map_iter(work_lane).collect()
    }
}
