//! The Compare tab: plots of the recording beside a run, and the fit of a model to it.

mod fit;
mod panel;
mod plots;
mod report;
mod wishes;

pub use panel::ComparePanel;
