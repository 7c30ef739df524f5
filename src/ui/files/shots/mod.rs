//! Rendering and exporting a shot: what is asked for, the work in the background, and its progress on screen.

mod form;
mod order;
mod queue;
mod task;

pub use form::{Habits, ShotForm};
pub use order::{ShotFormat, ShotOrder};
pub use queue::ShotQueue;
pub use task::Ending;
