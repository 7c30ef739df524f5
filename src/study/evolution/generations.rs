//! Plays one generation after another.

use std::collections::BTreeMap;
use std::sync::Arc;

use web_time::Instant;

use super::arena::arena;
use super::bouts::{BoutResult, Bouts};
use super::checkpoint;
use super::judging::Verdict;
use super::population::Population;
use super::species::Species;
use crate::scene::Scene;

/// An evolution under way.
pub struct Evolution {
    /// The user's scene, which the arenas are made from.
    pub base: Arc<Scene>,
    /// As the last finished generation left it.
    pub population: Population,
    /// The trials of the present generation; `None` between two generations.
    trials: Option<Bouts>,
}

impl Evolution {
    pub fn new(base: Arc<Scene>, population: Population) -> Self {
        Self { base, population, trials: None }
    }

    /// Works until about `deadline` on a generation of `steps` steps; true once that generation has ended.
    pub fn work(&mut self, steps: u64, deadline: Instant) -> bool {
        let base = &self.base;
        let species = &self.population.species;
        let generation = self.population.generations();
        let trials = self.trials.get_or_insert_with(|| Bouts::new(base.evolution.trials as usize));
        let Some(results) = trials.work(steps, deadline, |trial| arena(base, species, generation, trial)) else {
            return false;
        };
        let fitness: Vec<f64> = (0..species.len()).map(|index| mean_fitness(results, index)).collect();
        self.population.advance(base, &fitness, steps);
        self.trials = None;
        true
    }

    /// Says so if nothing can evolve in `base`.
    pub fn idle_warning(base: &Scene) -> Option<&'static str> {
        let is_hunted = base.sharks().any(|(_, shark)| shark.strikes());
        (!is_hunted).then_some("no shark in this scene hunts and eats, so all species will score the same")
    }

    /// What `shoal evolve --json` prints.
    pub fn json(&self, winner: &Species, verdict: &Verdict) -> serde_json::Value {
        let genes: BTreeMap<&str, f64> = winner.named_genes().collect();
        serde_json::json!({
            "generations": self.population.generations(),
            "seed": self.base.seed,
            "genes": genes,
            "best_fitness": verdict.winner,
            "control_fitness": verdict.control,
            "gain_percent": verdict.gain_percent(),
            "gain_interval": verdict.interval,
            "validation_seeds": verdict.seeds,
        })
    }

    /// The finished generations, as a file.
    pub fn checkpoint(&self) -> Vec<u8> {
        checkpoint::write(&self.base, &self.population)
    }

    /// Carries on from a checkpoint, which must be of `base`.
    pub fn resume(base: Arc<Scene>, checkpoint: &[u8]) -> Result<Self, String> {
        let population = checkpoint::read(&base, checkpoint)?;
        Ok(Self::new(base, population))
    }
}

/// Of one species, over all trials.
fn mean_fitness(results: &[BoutResult], species_index: usize) -> f64 {
    let total: f64 = results.iter().map(|result| result.fitness[species_index]).sum();
    total / results.len() as f64
}
