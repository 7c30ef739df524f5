//! The space that a scene takes place in.

mod size;
mod unit;
mod water;

pub(super) use size::covers_side;
pub use unit::Unit;
pub use water::{Boundary, Dimensions, TankShape, World};
