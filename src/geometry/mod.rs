//! Shapes and transforms. Everything here gives the same bits on every platform.

mod bounds;
mod direction;
mod facet;
mod placement;
mod random;
mod ray;
pub mod rock;
pub mod seaweed;
mod shape;
mod solid;

pub use bounds::{Bounds, Sphere};
pub use direction::{NO_DIRECTION, direction_at, left_of, unit, unit_or};
pub use facet::Facet;
pub use placement::{Placement, degrees_from_rotation};
pub use random::{chance, fraction, jitter, scramble};
pub use ray::Ray;
pub use shape::Shape;
pub use solid::{Hit, Solid};
