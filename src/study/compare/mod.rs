//! A run beside a recording: both measured by one ruler, and plotted.

mod comparison;
mod job;
mod loaded;
mod observed;
mod plots;
mod stencil;
#[cfg(test)]
pub(super) mod tests;
mod tracker;

pub use comparison::Comparison;
pub use job::Comparing;
pub use loaded::{Loaded, Measured};
pub use observed::Observed;
pub use plots::Plot;
pub(super) use tracker::{Protocol, Tracker};
