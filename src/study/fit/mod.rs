//! Searches for the parameters with which a run swims as a recording does.

mod checkpoint;
mod job;
mod problem;
mod report;
mod search;
#[cfg(test)]
mod tests;
mod trial;
mod words;

pub use checkpoint::Checkpoint;
pub use job::Fit;
pub use problem::{EFFORTS, Models, Problem, Wishes, fittable_keys};
pub use report::Report;
