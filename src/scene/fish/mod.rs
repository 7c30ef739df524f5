//! The fish of a scene: their types, and the settings of the models that they school by.

mod burst_coast;
mod color;
mod fish_type;
mod looks;
mod model;
mod needs;
mod spawn;
mod subjects;
mod table;
mod variation;

pub use burst_coast::{BurstCoast, TETRA_LENGTH};
pub use color::{Color, PALETTE};
pub use fish_type::{FishType, MAX_FISH, MAX_TYPES};
pub use looks::{Body, Looks, Pattern};
// All of it, so that a new model needs no line here.
pub use model::*;
pub use spawn::{Ball, Pose, Spawn, Stream};
pub use subjects::{Subject, SubjectId};
pub use variation::{Build, Trait, Variation};
