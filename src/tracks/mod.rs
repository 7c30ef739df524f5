//! Tracked fish as plain data, and the trackers' files that they come from.

mod arena;
mod cleaning;
mod example;
mod places;
mod reading;
mod recording;
mod sources;
#[cfg(test)]
pub mod tests;

pub use cleaning::Cleaning;
pub use example::example;
pub use places::{attributes_beside, file_name, tracks_in};
pub use reading::*;
pub use recording::{Facts, Recording, Sighting};
pub use sources::{find_sources, read_sources};
