//! Frames and results as files that other programs read.

mod extension;
mod output;
mod particles;
mod picture;
mod recorder;
mod run_tables;
pub mod table;
#[cfg(test)]
mod tests;
mod tracked;
mod xyz;

pub use extension::{FIGURE_EXTENSIONS, TABLE_EXTENSIONS, TRAJECTORY_EXTENSIONS, extension_warning};
pub use picture::png_of;
pub use recorder::{Recorder, Sink};
pub use run_tables::RunTable;
#[cfg(feature = "gui")]
pub use run_tables::traits_csv;
#[cfg(feature = "gui")]
pub use table::EVENT_COLUMNS;
pub use tracked::{RECORDING_METRICS_COLUMNS, positions_table, write_recording_metrics};
