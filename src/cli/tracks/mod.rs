//! The commands on tracked recordings.

mod arguments;
mod compare;
mod fit;
mod measure;
mod metrics;
mod observe;
mod plots;
mod sources;

pub use compare::CompareCommand;
pub use fit::FitCommand;
pub use measure::MeasureCommand;
