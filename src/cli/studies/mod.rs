//! The subcommands that play many runs.

mod evolve;
mod sweep;

pub use evolve::EvolveCommand;
pub use sweep::SweepCommand;
