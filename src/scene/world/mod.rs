//! The space that a scene takes place in.

mod size;
mod water;

pub(super) use size::covers_side;
pub use water::{Boundary, Dimensions, World};
