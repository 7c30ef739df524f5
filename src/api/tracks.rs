//! Tracked fish, read from a tracker's files and measured.

use std::path::PathBuf;

use super::error::Error;
use super::table::Table;
use crate::export::table::in_memory;
use crate::export::{RECORDING_METRICS_COLUMNS, positions_table, write_recording_metrics};
use crate::platform::files;
use crate::scene::Unit;
use crate::study::compare::Loaded;
use crate::tracks::{
    self, Calibration, Cleaning, ColumnChoices, Remedy, TrackFile, TracksError, file_name, find_sources, read_sources,
    read_tracks,
};

/// How to take a tracker's files. Each field is the `shoal measure` flag of its name.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TrackOptions {
    /// Frames a second, in place of what the files say.
    pub fps: Option<f64>,
    /// The factor on the coordinates.
    pub scale: Option<f64>,
    /// The name of the unit of length, after the scale.
    pub unit: Option<String>,
    /// The seconds of a moving mean.
    pub smooth: f64,
    /// The seconds of the longest gap to cross in a straight line.
    pub fill: f64,
    /// Mirrors y, which points down in a video.
    pub flip_y: bool,
    /// A fish's length, after the scale.
    pub body_length: Option<f32>,
    /// Roles (frame, time, id, x, y, z), each with a column's name or its number from 1; "" if there is none.
    pub columns: Vec<(String, String)>,
    /// The body part to follow.
    pub part: Option<String>,
}

/// A recording of fish.
#[derive(Clone)]
pub struct Tracks {
    pub(super) loaded: Loaded,
    understood: Vec<String>,
    warnings: Vec<String>,
}

impl Tracks {
    /// The name and the contents of each file that `paths` stand for: files, and folders that a tracker has filled.
    pub fn files_at(paths: &[PathBuf]) -> Result<Vec<(String, Vec<u8>)>, Error> {
        let found = find_sources(paths).map_err(Error::invalid)?;
        let contents = read_sources(&found, files::read_limited).map_err(|error| Error::io(&error, &error))?;
        Ok(found.iter().map(|path| file_name(path)).zip(contents).collect())
    }

    /// The name and the contents of the editor's example, which is of simulated fish.
    pub fn example_file() -> (String, Vec<u8>) {
        let TrackFile { name, bytes } = tracks::example();
        (name, bytes)
    }

    /// Reads the files of one recording, each given by its name and its contents.
    pub fn read(files: Vec<(String, Vec<u8>)>, options: &TrackOptions) -> Result<Self, Error> {
        let calibration = options.calibration()?;
        let cleaning = options.cleaning()?;
        let files: Vec<TrackFile> = files.into_iter().map(|(name, bytes)| TrackFile { name, bytes }).collect();
        let reading = read_tracks(&files, &options.choices()?).map_err(with_hint)?;
        let raw = reading.recording(&calibration).map_err(with_hint)?;
        let loaded = Loaded::new(&reading, &calibration, raw, cleaning, "").map_err(Error::invalid)?;

        let mut warnings = reading.warnings().to_vec();
        warnings.extend(reading.calibration_warning(&calibration));
        warnings.extend(loaded.warnings.iter().cloned());
        warnings.extend(loaded.rate_warning());
        Ok(Self { loaded, understood: reading.understood().to_vec(), warnings })
    }

    /// How the files were taken, as sentences.
    pub fn understood(&self) -> &[String] {
        &self.understood
    }

    /// What is wrong with them, as sentences.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// What `shoal measure --json` prints.
    pub fn measure(&self) -> String {
        serde_json::to_string(&self.loaded.measured()).expect("measures are plain data")
    }

    /// A row for each frame, as `shoal measure --metrics` writes them.
    pub fn metrics(&self) -> Table {
        let Self { loaded, .. } = self;
        Table(in_memory(RECORDING_METRICS_COLUMNS, |table| {
            write_recording_metrics(table, loaded.clean(), loaded.frame_step)
        }))
    }

    /// A row for each position, after filling and smoothing. It has a trajectory's columns, but `name`, the tracker's id,
    /// for `type`. A velocity is NaN unless the fish is in the frames before and after too.
    pub fn trajectory(&self) -> Table {
        Table(positions_table(self.loaded.clean(), self.loaded.frame_step))
    }
}

impl TrackOptions {
    fn calibration(&self) -> Result<Calibration, Error> {
        let unit = self.unit.as_deref().map(Unit::named).transpose();
        let calibration = Calibration {
            frames_per_second: self.fps,
            scale: self.scale,
            unit: unit.map_err(|problem| Error::invalid(format_args!("in `unit`: {problem}")))?,
            flip_y: self.flip_y,
            body_length: self.body_length,
        };
        calibration.check().map_err(Error::invalid)?;
        Ok(calibration)
    }

    fn cleaning(&self) -> Result<Cleaning, Error> {
        for (name, seconds) in [("fill", self.fill), ("smooth", self.smooth)] {
            if !seconds.is_finite() || seconds < 0.0 {
                return Err(Error::invalid(format_args!("`{name}` must be 0 or more seconds, not {seconds}")));
            }
        }
        Ok(Cleaning { fill_seconds: self.fill, smooth_seconds: self.smooth })
    }

    fn choices(&self) -> Result<ColumnChoices, Error> {
        let mut choices = ColumnChoices { part: self.part.clone(), ..ColumnChoices::default() };
        for (role, column) in &self.columns {
            choices.choose(role, column).map_err(|problem| Error::invalid(format_args!("in `columns`: {problem}")))?;
        }
        Ok(choices)
    }
}

fn with_hint(error: TracksError) -> Error {
    let hint = match error.remedy() {
        Some(Remedy::Columns) => "\nThe option `columns` chooses frame, time, id, x, y and z by name or number.",
        Some(Remedy::Part) => "\nThe option `part` chooses a part.",
        Some(Remedy::Scale) => "\nThe option `scale` scales them.",
        None => "",
    };
    Error::invalid(format_args!("{error}{hint}"))
}
