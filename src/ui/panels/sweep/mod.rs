//! The Sweep panel: the controls that make a plan, and a diagram of its results.

mod axis;
mod controls;
mod curves;
mod diagram;
mod map;
mod marks;
mod panel;

pub use panel::SweepPanel;
