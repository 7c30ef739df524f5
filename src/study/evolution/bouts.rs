//! Plays a set of arenas to their end, and collects each species' fitness in each.

use std::sync::Arc;

use web_time::Instant;

use crate::scene::Scene;
use crate::sim::Simulation;
use crate::study::pool::{Pool, Runner};

/// One arena being played. It ends after its steps, or when no fish is left.
struct Bout {
    number: usize,
    simulation: Simulation,
    steps: u64,
}

pub struct BoutResult {
    number: usize,
    /// For each species, the seconds that its fish lived.
    pub fitness: Vec<f64>,
}

impl Runner for Bout {
    type Output = BoutResult;

    fn step(&mut self, deadline: Instant, out: &mut Vec<BoutResult>) -> bool {
        if self.simulation.steps() < self.steps && self.simulation.alive() + self.simulation.waiting() > 0 {
            self.simulation.step_by(deadline);
            return true;
        }
        let type_indices = 0..self.simulation.scene().fish_types.len();
        let fitness = type_indices.map(|type_index| self.simulation.seconds_lived(type_index)).collect();
        out.push(BoutResult { number: self.number, fitness });
        false
    }
}

/// Bouts that are numbered from 0, and the results of those that have ended.
pub struct Bouts {
    pool: Pool<Bout>,
    results: Vec<BoutResult>,
}

impl Bouts {
    pub fn new(count: usize) -> Self {
        Self { pool: Pool::new(count), results: Vec::new() }
    }

    pub fn ended(&self) -> usize {
        self.results.len()
    }

    /// Works until about `deadline` on bouts of `steps` steps, whose scenes `arena` makes from their numbers.
    /// Once all have ended it gives their results by number, so that no sum of them depends on the threads.
    pub fn work(
        &mut self,
        steps: u64,
        deadline: Instant,
        arena: impl Fn(usize) -> Scene + Sync,
    ) -> Option<&[BoutResult]> {
        let start = |number| Bout { number, simulation: Simulation::new(Arc::new(arena(number))), steps };
        let ended = self.pool.work(deadline, start);
        self.results.extend(ended);
        if !self.pool.is_done() {
            return None;
        }
        self.results.sort_by_key(|result| result.number);
        Some(&self.results)
    }
}
