//! What each generation gave, and the file that lists it.

use serde::{Deserialize, Serialize};

use super::species::Species;
use crate::export::table::{self, InMemory};
use crate::scene::Boids;

/// What one generation gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// How long it lasted.
    pub seconds: f64,
    /// The leading species, with its fitness in this generation.
    pub best: Species,
    pub mean_fitness: f64,
    /// The step that the next generation was bred with.
    pub mutation_step: f32,
    /// The highest fitness of any species. This and what follows, the oldest checkpoints lack.
    #[serde(default)]
    pub top_fitness: Option<f64>,
    #[serde(default)]
    pub fish_per_species: Option<u32>,
    /// Whether it was ended before the scene's generation time.
    #[serde(default)]
    pub is_cut_short: bool,
    /// Whether its scene was not that of the generation before.
    #[serde(default)]
    pub follows_change: bool,
}

impl Record {
    /// A fitness as a share of the most that a species could have earned.
    pub fn share_lived(&self, fitness: f64) -> Option<f64> {
        Some(fitness / (self.seconds * f64::from(self.fish_per_species?)))
    }
}

/// One row per generation.
pub fn to_table<T: InMemory>(history: &[Record]) -> T {
    let mut header = vec!["generation", "seconds", "best_fitness", "mean_fitness"];
    header.extend(Boids::genes().map(|gene| gene.spec.key));
    header.extend(["mutation_step", "top_fitness", "cut_short"]);
    table::in_memory(header, |table| {
        for (generation, record) in (1_u32..).zip(history) {
            table.cells(&[&generation, &record.seconds, &record.best.fitness, &record.mean_fitness])?;
            for gene in &record.best.genes {
                table.cells(&[gene])?;
            }
            table.row(&[&record.mutation_step, &record.top_fitness, &record.is_cut_short])?;
        }
        Ok(())
    })
}
