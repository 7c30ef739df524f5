//! What one view draws in one frame, as plain data that can be handed to the GPU later.

mod batches;
mod collision_zones;
mod grid;
mod instances;
mod motes;
mod quality;
mod scenery;
mod shade;
mod swimming;
mod tank;

pub use batches::{Batch, Picture};
pub use instances::Instances;
pub use quality::Quality;
pub use shade::Shade;
pub use swimming::{Gaits, Pose, Who};
