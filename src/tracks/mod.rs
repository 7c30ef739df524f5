//! Tracked fish as plain data, and the trackers' files that they come from.

mod arena;
mod cleaning;
mod recording;
#[cfg(test)]
pub mod tests;

pub use arena::arena_around;
pub use cleaning::Cleaning;
pub use recording::{Facts, Recording, Sighting};
