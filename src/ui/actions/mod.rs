//! What panels may ask for, and how they ask.

mod action;
pub mod command_buttons;
mod cx;
mod draft;

pub use action::{Action, EvolutionAction, SweepSetting};
pub use cx::Cx;
pub use draft::Draft;
