//! Long jobs that work a slice of time at once: sweeps, evolution, comparisons and fits.

mod checkpoint;
mod comparison;
mod evolution;
mod fit;
mod study;
mod sweep;

pub use checkpoint::Checkpoint;
pub use comparison::Comparison;
pub use evolution::Evolution;
pub use fit::{Fit, FitOptions};
pub use study::{Finding, Study};
pub use sweep::{Sweep, SweepOptions};
