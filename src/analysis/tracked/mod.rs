//! Measures of recordings. A run is measured as the recording that a tracker would make of it.

mod distributions;
mod maps;
mod order;
mod portrait;
mod quality;
mod quantiles;
mod ruler;
mod summary;
#[cfg(test)]
mod tests;

pub use distributions::{Distances, Measure, Reference, Samples};
pub use maps::{Cell, Grid};
pub use order::{Order, spacings};
pub use portrait::Portrait;
pub use quality::Quality;
pub use quantiles::{mean, median, quantile, sorted};
pub use ruler::{Ruler, fish_length};
pub use summary::Summary;
