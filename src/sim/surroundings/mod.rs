//! What swimmers keep clear of and bump into: solids, the tank, sharks and each other.

mod avoidance;
mod broad_phase;
mod contacts;
mod field;
mod obstacles;
mod rescue;

pub use avoidance::{Wariness, escape, look_ahead, obstacle_field};
pub use contacts::Contacts;
pub use field::Field;
pub use obstacles::Obstacles;
pub use rescue::Rescue;
