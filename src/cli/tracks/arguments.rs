//! The arguments that say which recording to load, and how.

use std::io;
use std::path::{Path, PathBuf};

use crate::cli::terminal::{Failure, STANDARD_INPUT, is_dash, print_aside, warn};
use crate::platform::files;
use crate::scene::Unit;
use crate::study::compare::Loaded;
use crate::tracks::{
    Calibration, Cleaning, ColumnChoices, Remedy, TrackFile, TracksError, file_name, find_sources, read_sources,
    read_tracks,
};

const COLUMNS_HINT: &str = "To choose columns by name or number: --columns frame=A,id=B,x=C,y=D (also time and z). \
     With nothing after its = there is no such column.";

#[derive(clap::Args)]
pub struct TrackArguments {
    /// A tracker's file, a file for each fish, or their folder (- for standard input)
    #[arg(required = true, value_name = "FILES_OR_FOLDER")]
    tracks: Vec<PathBuf>,
    /// Frames a second, in place of what the files say
    #[arg(long, value_name = "F", allow_negative_numbers = true)]
    fps: Option<f64>,
    /// Multiply the coordinates by this
    #[arg(long, value_name = "UNITS_PER_PIXEL", allow_negative_numbers = true)]
    scale: Option<f64>,
    /// The name of the unit of length, after --scale
    #[arg(long, value_name = "NAME", value_parser = Unit::named)]
    unit: Option<Unit>,
    /// Smooth each track by a moving mean over S seconds
    #[arg(long, value_name = "S", default_value_t = 0.0, value_parser = seconds, allow_negative_numbers = true)]
    smooth: f64,
    /// Fill gaps of up to S seconds with straight lines
    #[arg(long, value_name = "S", default_value_t = 0.0, value_parser = seconds, allow_negative_numbers = true)]
    fill: f64,
    /// Mirror y, which points down in a video and up in Shoal
    #[arg(long)]
    flip_y: bool,
    /// A fish's length, after --scale
    #[arg(long, value_name = "L", allow_negative_numbers = true)]
    body_length: Option<f32>,
    /// Choose columns by name or number, as in frame=A,id=B,x=C,y=D; also time and z
    #[arg(long, value_name = "ROLE=COLUMN,...", value_parser = column_choices)]
    columns: Option<ColumnChoices>,
    /// Follow this body part, in place of the center or the mean of the parts
    #[arg(long, value_name = "NAME")]
    part: Option<String>,
}

pub struct LoadedFiles {
    pub loaded: Loaded,
    /// The files that it came from.
    paths: Vec<PathBuf>,
}

impl TrackArguments {
    /// For a command that also works without a recording.
    pub fn load_if_any(&self) -> Result<Option<LoadedFiles>, Failure> {
        (!self.tracks.is_empty()).then(|| self.load()).transpose()
    }

    /// Says on standard error what it understood, and what is wrong with the tracks.
    pub fn load(&self) -> Result<LoadedFiles, Failure> {
        let calibration = Calibration {
            frames_per_second: self.fps,
            scale: self.scale,
            unit: self.unit,
            flip_y: self.flip_y,
            body_length: self.body_length,
        };
        calibration.check().map_err(Failure::usage)?;
        let choices = ColumnChoices { part: self.part.clone(), ..self.columns.clone().unwrap_or_default() };
        let found = find_sources(&self.tracks).map_err(Failure::Work)?;
        let reading = read_tracks(&read_files(&found)?, &choices).map_err(with_hint)?;
        for sentence in reading.understood() {
            print_aside(sentence);
        }
        for warning in reading.warnings().iter().chain(&reading.calibration_warning(&calibration)) {
            warn(warning);
        }

        let raw = reading.recording(&calibration).map_err(with_hint)?;
        let cleaning = Cleaning { fill_seconds: self.fill, smooth_seconds: self.smooth };
        let loaded = Loaded::new(&reading, &calibration, raw, cleaning, "--").map_err(Failure::Usage)?;
        for warning in &loaded.warnings {
            warn(warning);
        }
        Ok(LoadedFiles { loaded, paths: reading.used_files().iter().map(|&place| found[place].clone()).collect() })
    }
}

fn read_files(paths: &[PathBuf]) -> Result<Vec<TrackFile>, Failure> {
    let read = |path: &Path, limit: usize| {
        if is_dash(path) { files::read_stream_limited(io::stdin(), limit) } else { files::read_limited(path, limit) }
    };
    let contents = read_sources(paths, read).map_err(Failure::work)?;
    let name_of = |path: &PathBuf| if is_dash(path) { STANDARD_INPUT.into() } else { file_name(path) };
    Ok(paths.iter().map(name_of).zip(contents).map(|(name, bytes)| TrackFile { name, bytes }).collect())
}

impl LoadedFiles {
    /// Refuses to write to a file that the recording came from.
    pub fn refuse_own_file(&self, output: &Path) -> Result<(), Failure> {
        if self.paths.iter().any(|path| !is_dash(path) && files::is_same_file(output, path)) {
            return Err(Failure::Usage(format!(
                "{} is a file of the recording; choose another name",
                output.display()
            )));
        }
        Ok(())
    }
}

fn with_hint(error: TracksError) -> Failure {
    match error.remedy() {
        Some(Remedy::Columns) => Failure::Work(format!("{error}\n{COLUMNS_HINT}")),
        Some(Remedy::Part) => Failure::Work(format!("{error}\nTo choose a part: --part NAME")),
        Some(Remedy::Scale) => Failure::Work(format!("{error}\nTo scale them: --scale FACTOR")),
        None => Failure::work(error),
    }
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0);
    seconds.ok_or_else(|| "write a number of seconds, 0 or more".into())
}

fn column_choices(text: &str) -> Result<ColumnChoices, String> {
    let mut choices = ColumnChoices::default();
    for pair in text.split(',') {
        let (role, column) = pair.split_once('=').ok_or("write ROLE=COLUMN, such as x=pos_x,y=pos_y")?;
        choices.choose(role, column)?;
    }
    Ok(choices)
}
