//! Frames and results as files that other programs read.

mod metrics;
mod output;
mod particles;
mod recorder;
pub mod table;
#[cfg(test)]
mod tests;
mod trajectory;
mod xyz;

pub use recorder::{Recorder, Sink};
