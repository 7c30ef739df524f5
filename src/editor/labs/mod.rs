//! The studies as the editor runs them: in the background, with their results so far.

mod breeding;
mod comparing;
mod evolution;
mod fit_job;
mod fitting;
mod origin;
mod sample_run;
mod sweep;

pub use comparing::{CompareLab, Compared, Interest};
pub use evolution::EvolutionLab;
pub use fitting::{FitLab, FitSource, Fitted, Underway};
pub use origin::Origin;
pub use sample_run::SampleRun;
pub use sweep::{Findings, SweepLab};
