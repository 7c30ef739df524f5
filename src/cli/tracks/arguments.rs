//! The arguments that say which recording to load, and how.

use std::path::{Path, PathBuf};

use super::sources;
use crate::analysis::Quality;
use crate::cli::terminal::{Failure, is_dash, print_aside, warn};
use crate::platform::files;
use crate::scene::Unit;
use crate::tracks::{Calibration, Cleaning, ColumnChoices, MAX_POSITIONS, Recording, Remedy, TracksError, read_tracks};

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

pub struct Loaded {
    /// Scaled, but neither filled nor smoothed.
    pub raw: Recording,
    pub cleaning: Cleaning,
    pub clean: Recording,
    /// The files that it came from.
    pub paths: Vec<PathBuf>,
    /// If neither the files nor the user gave one, the recordings have one of the file's frames a second.
    pub has_rate: bool,
    /// The file's frames from one of the recording's to the next.
    pub frame_step: u32,
    /// Of `raw`.
    pub quality: Quality,
}

impl TrackArguments {
    /// For a command that also works without a recording.
    pub fn load_if_any(&self) -> Result<Option<Loaded>, Failure> {
        (!self.tracks.is_empty()).then(|| self.load()).transpose()
    }

    /// Says on standard error what it understood, and what is wrong with the tracks.
    pub fn load(&self) -> Result<Loaded, Failure> {
        let calibration = Calibration {
            frames_per_second: self.fps,
            scale: self.scale,
            unit: self.unit,
            flip_y: self.flip_y,
            body_length: self.body_length,
        };
        calibration.check().map_err(Failure::usage)?;
        let choices = ColumnChoices { part: self.part.clone(), ..self.columns.clone().unwrap_or_default() };
        let found = sources::find(&self.tracks)?;
        let reading = read_tracks(&sources::read(&found)?, &choices).map_err(with_hint)?;
        for sentence in reading.understood() {
            print_aside(sentence);
        }
        for warning in reading.warnings().iter().chain(&reading.calibration_warning(&calibration)) {
            warn(warning);
        }

        let raw = reading.recording(&calibration).map_err(with_hint)?;
        let quality = Quality::of(&raw);
        for warning in quality.warnings() {
            warn(warning);
        }
        let cleaning = Cleaning { fill_seconds: self.fill, smooth_seconds: self.smooth };
        if cleaning.positions_after(&raw) > MAX_POSITIONS as u64 {
            let message = format!(
                "--fill {} would make more than the limit of {MAX_POSITIONS} positions; fill shorter gaps",
                self.fill
            );
            return Err(Failure::Usage(message));
        }
        self.warn_about_idle_cleaning(&raw);
        Ok(Loaded {
            clean: cleaning.apply(raw.clone()),
            raw,
            cleaning,
            paths: reading.used_files().iter().map(|&place| found[place].clone()).collect(),
            has_rate: self.fps.or(reading.own_rate()).is_some(),
            frame_step: reading.frame_step(),
            quality,
        })
    }

    fn warn_about_idle_cleaning(&self, recording: &Recording) {
        let facts = recording.facts();
        if self.smooth > 0.0 && facts.frames_in(self.smooth / 2.0) == 0 {
            warn(format_args!("--smooth {} does nothing, as it is less than two frames", self.smooth));
        }
        if self.fill > 0.0 && facts.frames_in(self.fill) == 0 {
            warn(format_args!("--fill {} does nothing, as it is less than one frame", self.fill));
        }
    }
}

impl Loaded {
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
        let choice = match role.trim().to_lowercase().as_str() {
            "frame" => &mut choices.frame,
            "time" => &mut choices.time,
            "id" => &mut choices.id,
            "x" => &mut choices.x,
            "y" => &mut choices.y,
            "z" => &mut choices.z,
            _ => return Err(format!("the roles are frame, time, id, x, y and z, not {role:?}")),
        };
        if choice.replace(column.to_owned()).is_some() {
            return Err(format!("{role} is given twice"));
        }
    }
    Ok(choices)
}
