//! The studies as the editor runs them: in the background, with their results so far.

mod evolution;
mod sweep;

pub use evolution::EvolutionLab;
pub use sweep::{Quantity, Spread, SweepLab};
