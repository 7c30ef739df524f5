//! Evolution: species of boids that are bred to outlive the scene's sharks.

mod arena;
mod bouts;
mod checkpoint;
mod generations;
mod history;
mod population;
mod seeds;
mod species;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;

pub use arena::{arena, generation_steps, species_type, winner_scene};
pub use generations::Evolution;
pub use history::Record;
pub use population::Population;
pub use species::Species;
pub use trial::Trial;
pub use verdict::Verdict;
