//! The studies as the editor runs them: in the background, with their results so far.

mod breeding;
mod evolution;
mod origin;
mod sample_run;
mod sweep;

pub use evolution::EvolutionLab;
pub use origin::Origin;
pub use sample_run::SampleRun;
pub use sweep::{Findings, SweepLab};
