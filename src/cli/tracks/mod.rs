//! The commands on tracked recordings.

mod arguments;
mod compare;
mod fit;
mod measure;
mod plots;

pub use compare::CompareCommand;
pub use fit::FitCommand;
pub use measure::MeasureCommand;
