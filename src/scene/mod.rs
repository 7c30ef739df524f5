//! The document: what a scene is made of, its parameters and what makes it valid.

mod document;
mod evolution;
mod fish;
mod identity;
pub mod keys;
mod numbers;
mod objects;
pub mod params;
#[cfg(test)]
mod tests;
mod validate;
mod warnings;
mod world;

pub use document::{MAX_OBJECTS, Scene, VERSION};
pub use evolution::EvolutionSettings;
pub use fish::*;
pub use identity::{ALL_SHARKS, FishTypeId, MAX_NAME_CHARS, ObjectId};
pub use numbers::{tidy, whole_nanoseconds, widen};
pub use objects::{Descriptor, Footprint, KindTag, Object, ObjectKind, Shark, Site, Target, Transform, Turning};
#[cfg(test)]
pub use objects::{Rock, Seaweed, Wall};
pub use validate::Segment;
pub use warnings::Warning;
pub use world::{Boundary, Dimensions, TankShape, Unit, World};
