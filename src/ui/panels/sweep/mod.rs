//! The Sweep panel: the controls that make a plan, and a diagram of its results.

mod axis;
mod controls;
mod panel;
mod results;

pub use panel::SweepPanel;
