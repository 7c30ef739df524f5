//! Sweeps: one scene, played at many values of its parameters.

mod axis;
mod diagram;
mod file;
mod job;
mod outcome;
mod plan;
mod quantity;
mod results;
mod run;
mod shard;
mod summary;
#[cfg(test)]
mod tests;

pub use axis::{Axis, Values};
pub use diagram::{Diagram, Form, Spot, View};
pub use file::{read_results, results_csv, results_table, summary_csv, summary_table, write_outcome};
pub use job::Sweep;
pub use outcome::Outcome;
pub use plan::{Direction, Plan};
pub use quantity::Quantity;
pub use results::Results;
pub use shard::Shard;
