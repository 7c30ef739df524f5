//! Sweeps and evolution, as jobs that work for a while and can be picked up again.

mod arena;
mod evolution;
mod plan;
mod pool;
mod population;
mod sweep;
#[cfg(test)]
mod tests;
mod verdict;

pub use arena::{arena, generation_steps, species_type, winner_scene};
pub use evolution::Evolution;
pub use plan::{Axis, Direction, Plan, Shard};
pub use population::{Population, Record, Species};
pub use sweep::{Outcome, Summary, Sweep, write_outcome};
pub use verdict::{Trial, Verdict};
