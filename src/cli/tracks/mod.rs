//! The commands on tracked recordings.

mod arguments;
mod measure;
mod metrics;
mod sources;

pub use measure::MeasureCommand;
