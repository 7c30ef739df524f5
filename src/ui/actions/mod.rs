//! What panels may ask for, and how they ask.

mod action;
pub mod command_buttons;
mod cx;

pub use action::{Action, EvolutionAction};
pub use cx::Cx;
