//! Measures of recordings. A run is measured as the recording that a tracker would make of it.

mod order;
mod quantiles;
mod summary;

pub use order::{Order, spacings};
pub use quantiles::{mean, median, quantile, sorted};
pub use summary::{Summary, fish_length};
