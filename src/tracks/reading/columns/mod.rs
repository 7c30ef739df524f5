//! Which columns of a table hold the frame, the time, the id and the positions.

mod bodies;
mod choices;
mod looks;
mod name;
mod plan;
mod points;
mod roles;
mod unnamed;

pub use bodies::Body;
pub use choices::ColumnChoices;
pub use name::{Axis, Name, is_unit};
pub use plan::Plan;
