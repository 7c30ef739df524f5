//! A run: its swimmers, a program's own hand in it, and its tables.

mod guiding;
mod record;
mod simulation;

pub use guiding::Steering;
pub use record::Record;
pub use simulation::{Fish, Shark, Simulation, Snapshot};
