//! Frames and results as files that other programs read.

mod extension;
mod metrics;
mod output;
mod particles;
mod recorder;
pub mod table;
#[cfg(test)]
mod tests;
mod trajectory;
mod xyz;

pub use extension::{TABLE_EXTENSIONS, TRAJECTORY_EXTENSIONS, extension_warning};
pub use recorder::{Recorder, Sink};
