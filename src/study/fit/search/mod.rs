//! Chooses the points to try, from the misfits of those that were.

mod ranges;
mod schedule;
mod stages;
mod strategy;

pub use stages::Search;
#[cfg(test)]
pub use {ranges::Ranging, strategy::Strategy};
