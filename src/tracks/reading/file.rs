//! A tracker's file, and the limits on what is read.

use super::error::TracksError;

const BYTES_PER_MB: usize = 1 << 20;
/// Of all files together, and of an archive once it is unpacked.
pub const MAX_BYTES: usize = 512 * BYTES_PER_MB;
pub const MAX_POSITIONS: usize = 10_000_000;
/// More than [`MAX_POSITIONS`], since a row may have none.
pub const MAX_ROWS: usize = 2 * MAX_POSITIONS;
pub const MAX_COLUMNS: usize = 300_000;
/// From the first to the last.
pub const MAX_FRAMES: u32 = 100_000_000;

/// Those that a dialog should offer. The last is for idtracker.ai's attributes.
pub const EXTENSIONS: &[&str] = &["csv", "tsv", "txt", "dat", "npy", "npz", "json"];
/// What trackers write and Shoal does not read. Such a file is told so, which helps more than "this is no scene".
const UNREAD_EXTENSIONS: &[&str] =
    &["h5", "hdf5", "slp", "mat", "xlsx", "xls", "ods", "parquet", "pickle", "pkl", "db", "nc"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrackFile {
    /// Without its folder.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl TrackFile {
    pub(super) fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
    }
}

/// Whether a file of this name is for [`read_tracks`](super::read_tracks), if only to be told what to export instead.
pub fn is_track_file(name: &str) -> bool {
    let name = name.to_lowercase();
    match name.rsplit_once('.') {
        Some((_, "json")) => is_attributes_file(&name),
        Some((_, extension)) => EXTENSIONS.contains(&extension) || UNREAD_EXTENSIONS.contains(&extension),
        None => false,
    }
}

/// Whether it is what idtracker.ai writes beside its tracks.
pub fn is_attributes_file(name: &str) -> bool {
    let name = name.to_lowercase();
    name.contains("attributes") && name.ends_with(".json")
}

/// Fails if `bytes` are too many, which can be asked before they are read.
pub fn refuse_bytes(bytes: u64) -> Result<(), TracksError> {
    if bytes > MAX_BYTES as u64 {
        return Err(past_limit(format!("{} MB", MAX_BYTES / BYTES_PER_MB)));
    }
    Ok(())
}

pub fn past_limit(limit: String) -> TracksError {
    TracksError::new(format!("the recording is larger than the limit of {limit}; export a shorter stretch of it"))
}
