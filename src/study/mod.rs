//! Sweeps and evolution, as jobs that work for a while and can be picked up again.

mod evolution;
mod pool;
mod sweep;

pub use evolution::{
    Evolution, Population, Record, Species, Trial, Verdict, arena, generation_steps, species_type, winner_scene,
};
pub use sweep::{Axis, Direction, Outcome, Plan, Shard, Summary, Sweep, write_outcome};
