//! What panels may ask for, and how they ask.

mod action;
pub mod command_buttons;
mod courses;
mod cx;
mod draft;
pub mod spotlight;

pub use action::{Action, EvolutionAction, FitAction, SweepSetting};
pub use courses::{Course, Deed, LESSONS, Place, TOUR};
pub use cx::Cx;
pub use draft::Draft;
