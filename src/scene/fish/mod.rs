//! The fish of a scene: their types, and the settings of the models that they school by.

mod color;
mod fish_type;
mod model;

pub use color::{Color, PALETTE};
pub use fish_type::{FishType, MAX_FISH, MAX_TYPES, Pose, Spawn};
// All of it, so that a new model needs no line here.
pub use model::*;
