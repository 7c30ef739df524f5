//! The Evolution panel.

mod controls;
mod outcome;
mod panel;
mod species;

pub use panel::EvolutionPanel;
