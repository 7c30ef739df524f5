//! The Evolution panel.

mod controls;
mod history;
mod panel;
mod species;

pub use panel::EvolutionPanel;
