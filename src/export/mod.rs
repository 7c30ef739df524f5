//! Frames and results as files that other programs read.

mod extension;
mod individuals;
mod metrics;
mod output;
mod particles;
mod picture;
mod recorder;
pub mod table;
#[cfg(test)]
mod tests;
mod trajectory;
mod xyz;

pub use extension::{FIGURE_EXTENSIONS, TABLE_EXTENSIONS, TRAJECTORY_EXTENSIONS, extension_warning};
#[cfg(feature = "gui")]
pub use individuals::{EVENT_COLUMNS, traits_csv};
pub use picture::png_of;
pub use recorder::{Recorder, Sink};
