//! A run: its state, its step, and changes to its scene on the way.

mod capture;
mod change;
mod followers;
mod pairs;
mod population;
mod prepared;
mod relocate;
mod roster;
mod simulation;
mod state;
mod step;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use change::{Cause, Change};
pub use pairs::{MAX_PAIRS, Pair};
pub use prepared::Prepared;
pub use roster::Motions;
pub use simulation::Simulation;
pub use state::Snapshot;
