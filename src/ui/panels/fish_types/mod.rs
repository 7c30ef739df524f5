//! The Fish types panel.

mod panel;
mod settings;
mod spawn;

pub use panel::FishTypesPanel;
