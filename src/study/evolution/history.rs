//! What each generation gave, and the file that lists it.

use serde::{Deserialize, Serialize};

use super::species::Species;
use crate::export::table;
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
}

/// One row per generation.
pub fn to_csv(history: &[Record]) -> Vec<u8> {
    let mut header = vec!["generation", "seconds", "best_fitness", "mean_fitness"];
    header.extend(Boids::genes().map(|gene| gene.spec.key));
    header.push("mutation_step");
    table::in_memory(header, |table| {
        for (generation, record) in (1..).zip(history) {
            let best_fitness = table::optional(record.best.fitness);
            table.cells(&[&generation, &record.seconds, &best_fitness, &record.mean_fitness])?;
            for gene in &record.best.genes {
                table.cells(&[gene])?;
            }
            table.row(&[&record.mutation_step])?;
        }
        Ok(())
    })
}
