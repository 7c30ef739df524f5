//! Tries a winner and a control on the same fresh seeds.

use std::sync::Arc;

use web_time::Instant;

use super::verdict::{Pair, Verdict};
use crate::scene::Scene;
use crate::study::evolution::arena::{generation_steps, populated};
use crate::study::evolution::bouts::{BoutResult, Bouts};
use crate::study::evolution::seeds::{Purpose, seed};
use crate::study::evolution::species::{GENE_COUNT, Species};

const CONTROL_GENES: [f32; GENE_COUNT] = [50.0; GENE_COUNT];
/// The winner's, and then the control's.
const BOUTS_PER_SEED: usize = 2;

/// The runs behind a [`Verdict`].
pub struct Trial {
    base: Arc<Scene>,
    contenders: [Species; BOUTS_PER_SEED],
    bouts: Bouts,
}

impl Trial {
    pub fn new(base: Arc<Scene>, winner: Species) -> Self {
        let control = Species::new(CONTROL_GENES, winner.color);
        let bouts = Bouts::new(bout_count(&base));
        Self { base, contenders: [winner, control], bouts }
    }

    /// The share of the runs that have ended.
    pub fn progress(&self) -> f32 {
        self.bouts.ended() as f32 / bout_count(&self.base) as f32
    }

    /// Works until about `deadline`; the verdict once all runs have ended.
    pub fn work(&mut self, deadline: Instant) -> Option<Verdict> {
        let arena = |bout| contender_arena(&self.base, &self.contenders[bout % BOUTS_PER_SEED], bout / BOUTS_PER_SEED);
        let results = self.bouts.work(generation_steps(&self.base), deadline, arena)?;
        let (by_seed, _) = results.as_chunks::<BOUTS_PER_SEED>();
        let mut pairs = Vec::new();
        for [winner, control] in by_seed {
            pairs.push(Pair { winner: mean_over_species(winner), control: mean_over_species(control) });
        }
        Some(Verdict::from_pairs(&pairs))
    }
}

fn bout_count(base: &Scene) -> usize {
    BOUTS_PER_SEED * base.evolution.validation_seeds as usize
}

/// Every species of the arena gets the genes on trial, so none gains by having others eaten first.
fn contender_arena(base: &Scene, contender: &Species, seed_number: usize) -> Scene {
    let all_species = vec![contender.clone(); base.evolution.species as usize];
    populated(base, &all_species, seed(base, Purpose::Verdict, 0, seed_number))
}

fn mean_over_species(result: &BoutResult) -> f64 {
    result.fitness.iter().sum::<f64>() / result.fitness.len() as f64
}
