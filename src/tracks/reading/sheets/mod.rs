//! Positions as their rows give them, and how those become frames.

mod clock;
mod gather;
mod ids;
mod merge;
mod place;
mod sheet;
mod times;
mod values;

pub use clock::Clock;
pub use gather::{Gatherer, Room};
pub use merge::merge;
pub use place::placed;
pub use sheet::Sheet;
