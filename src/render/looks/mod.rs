//! How each kind of object looks and is picked. No other part of `render` knows the kinds.

mod kinds;
mod sculpture;
mod sketch;

pub use kinds::{FlatHeight, Look, NearMiss, PropLook, WIDEST_MESH, flow_of};
pub use sculpture::{Corner, Prop, Sculpture, prop_of};
pub use sketch::{CURRENT_COLOR, Sketch};
