//! Sweeps: one scene, played at many values of its parameters.

mod axis;
mod job;
mod outcome;
mod plan;
mod run;
mod shard;
mod summary;
#[cfg(test)]
mod tests;

pub use axis::Axis;
pub use job::Sweep;
pub use outcome::{Outcome, write_outcome};
pub use plan::{Direction, Plan};
pub use shard::Shard;
pub use summary::Summary;
