//! Shapes and transforms. Everything here gives the same bits on every platform.

mod bounds;
mod collision;
mod direction;
mod facet;
mod placement;
mod random;
mod ray;
pub mod rock;
pub mod seaweed;

pub use bounds::{Bounds, Sphere};
pub use collision::{Circle, Enclosure, Hit, Shape, Solid};
pub use direction::{NO_DIRECTION, direction_at, left_of, unit, unit_or};
pub use facet::Facet;
pub use placement::{Placement, degrees_from_rotation};
pub use random::{chance, fraction, jitter, scramble};
pub use ray::Ray;
