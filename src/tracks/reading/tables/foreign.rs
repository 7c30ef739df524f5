//! Formats that are not read, and what to do with each.

use crate::tracks::reading::error::TracksError;

pub const PICKLED: &str = "this is pickled Python data, which is not read because loading it can run code; use the CSV \
     that idtracker.ai writes beside it (trajectories_csv/trajectories.csv), or save the bare array with numpy.save";
pub const SPREADSHEET: &str = "this is a spreadsheet, which is not read; save its sheet as CSV";
const HDF5: &str = "this is HDF5, which is not read; use the CSV that idtracker.ai or DeepLabCut writes beside it, \
     or SLEAP's Export Analysis CSV";

/// By how the file starts.
const FORMATS: &[(&[u8], &str)] = &[
    (b"\x89HDF", HDF5),
    (
        b"MATLAB ",
        "this is a MATLAB file, which is not read; use idTracker's trajectories.txt, or write a CSV with writematrix",
    ),
    (b"\xd0\xcf\x11\xe0", SPREADSHEET),
    (b"\x80", PICKLED),
    (b"PAR1", "this is Parquet, which is not read; export the tracks as CSV"),
    (b"SQLite format", "this is a database, which is not read; use the tracking.txt that FastTrack writes beside it"),
    (b"\x1f\x8b", "this is compressed with gzip; unpack it first"),
    (b"<?xml", "this is XML, which is not read; in TrackMate, export the table of spots as CSV"),
    (b"{", "this is JSON, which is not read; export the tracks as CSV"),
];

pub fn refuse_other_formats(bytes: &[u8]) -> Result<(), TracksError> {
    match FORMATS.iter().find(|(start, _)| bytes.starts_with(start)) {
        Some(&(_, message)) => Err(TracksError::new(message).foreign()),
        None => Ok(()),
    }
}
