//! How fish lie and act in relation to each other.

mod grid;
mod leading;
mod neighbors;

pub use grid::{Cell, Grid};
pub use leading::{Following, Leaders};
pub use neighbors::{NeighborMaps, order_map};
