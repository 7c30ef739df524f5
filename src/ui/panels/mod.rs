//! The panels: one file or one folder each.

mod compare;
mod evolution;
mod fish;
mod fish_types;
mod objects;
mod plots;
mod selection;
mod sweep;
mod two_parts;
mod world;

pub use compare::ComparePanel;
pub use evolution::EvolutionPanel;
pub use fish::FishPanel;
pub use fish_types::FishTypesPanel;
pub use objects::ObjectsPanel;
pub use plots::PlotsPanel;
pub use selection::selection_ui;
pub use sweep::SweepPanel;
pub use world::world_ui;
