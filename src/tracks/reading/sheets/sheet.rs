//! The positions of one file, or of several that were merged, before their rows are numbered as frames.

use glam::Vec3;

use crate::scene::Unit;
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::words::Notes;

#[derive(Debug, Default)]
pub struct Sheet {
    /// Of the recording.
    pub name: String,
    /// The file's name; or each fish's, if several were merged.
    pub files: Vec<String>,
    /// What messages call the place of a row.
    pub row_word: &'static str,
    pub timing: Timing,
    /// Whether the times came with a unit. If not, they are taken for seconds.
    pub has_time_unit: bool,
    pub stated_rate: Option<f64>,
    /// One for each row, also if nobody was seen in it.
    pub stamps: Vec<Stamp>,
    pub marks: Vec<Mark>,
    pub fish_names: Vec<String>,
    /// Whether a row holds several fish.
    pub is_wide: bool,
    pub unit: Option<Unit>,
    pub parts: Vec<String>,
    pub notes: Notes,
}

/// What puts the rows in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Timing {
    Frames,
    Times,
    /// Their places, which stand in [`Stamp::frame`].
    #[default]
    Rows,
}

/// When a row is. What it does not say is NaN.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    pub frame: f64,
    pub seconds: f64,
    pub line: u32,
}

/// One position.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// Its row's place in [`Sheet::stamps`].
    pub stamp: u32,
    pub fish: u32,
    /// z is NaN if there is none.
    pub position: Vec3,
}

impl Sheet {
    /// Names the file in `error`, if there is only one.
    pub fn blame(&self, error: TracksError) -> TracksError {
        match &self.files[..] {
            [file] => error.in_file(file),
            _ => error,
        }
    }

    pub fn file_of(&self, fish: u32) -> &str {
        self.files.get(fish as usize).unwrap_or(&self.files[0])
    }
}
