//! The document: what a scene is made of, its parameters and what makes it valid.

mod checks;
mod document;
mod evolution;
mod fish;
mod identity;
mod keyframes;
pub mod keys;
mod numbers;
mod objects;
pub mod params;
#[cfg(test)]
mod tests;
mod world;

pub use checks::{Segment, Warning};
pub use document::{MAX_OBJECTS, Scene, VERSION};
pub use evolution::EvolutionSettings;
pub use fish::*;
pub use identity::{ALL_SHARKS, FishTypeId, MAX_NAME_CHARS, ObjectId};
pub use keyframes::{Ease, Keyframe, MAX_KEYFRAMES, MAX_TRACKS, SECONDS, Script, Track};
pub use numbers::{in_digits, tidy, whole_nanoseconds, widen};
pub use objects::{
    Camera, Current, Descriptor, Footprint, Goal, KindTag, MAX_PATH_POINTS, Object, ObjectKind, Path, Shark, Shot,
    Site, Target, Transform, Turning,
};
#[cfg(test)]
pub use objects::{Rock, Seaweed, Wall};
pub use world::{Boundary, Dimensions, TankShape, Unit, World};
