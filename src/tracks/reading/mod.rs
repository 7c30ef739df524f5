//! Trackers' files to a recording: bytes become `tables/`, whose `columns/` say how to gather `sheets/` of positions.

mod attributes;
mod calibrated;
mod columns;
mod error;
mod file;
mod preview;
mod read;
mod sheets;
mod tables;
mod words;

pub use calibrated::{Calibration, FRAME_RATES, Reading};
pub use columns::ColumnChoices;
pub use error::{Remedy, TracksError};
pub use file::{EXTENSIONS, MAX_BYTES, MAX_POSITIONS, TrackFile, is_attributes_file, is_track_file, refuse_bytes};
pub use preview::{Preview, preview};
pub use read::read_tracks;
pub use words::{counted, significant};
