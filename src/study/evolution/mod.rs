//! Evolution: species of boids that are bred to outlive the scene's sharks.

mod arena;
mod bouts;
mod checkpoint;
mod generations;
mod history;
mod judging;
mod lineage;
mod population;
mod report;
mod seeds;
mod species;
#[cfg(test)]
mod tests;

pub use arena::{arena, contest_scene, generation_steps, habitat, species_type, winner_scene};
pub use generations::Evolution;
pub use judging::{Trial, Verdict};
pub use lineage::*;
pub use population::{Population, Standing};
pub use report::*;
pub use species::{PROBATION_SCORES, Species};
