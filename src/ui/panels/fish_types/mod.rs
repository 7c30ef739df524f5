//! The Fish types panel.

mod panel;
mod set_aside;
mod settings;
mod spawn;

pub use panel::FishTypesPanel;
