//! The engine. A step uses only `+ - * /`, `sqrt` and `libm`, in an order that depends on the state alone,
//! so every machine, thread count and instruction set gets the same bits.

mod explain;
mod models;
mod neighbors;
mod parallel;
mod random;
mod run;
mod schools;
mod sharks;
mod steering;
mod surroundings;
#[cfg(test)]
pub mod tests;

pub use explain::{Explanation, Field, SchoolField, rule_name, rule_names};
pub use run::{MAX_PAIRS, Motions, Pair, Simulation, Snapshot};
pub use steering::{RADIUS_PER_LENGTH, Say, Terms, Zone};
