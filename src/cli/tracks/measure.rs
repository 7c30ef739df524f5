//! `shoal measure`: how well a recording was tracked, and what its fish do.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::arguments::{Loaded, TrackArguments};
use super::metrics::write_recording_metrics;
use super::plots::PlotArguments;
use crate::analysis::{Quality, Summary};
use crate::cli::files::{Export, Keeping, Start};
use crate::cli::terminal::{Failure, is_dash, print_result, warn};
use crate::export::TABLE_EXTENSIONS;
use crate::scene::{Dimensions, Unit};
use crate::study::compare::Comparison;
use crate::tracks::significant;

const PERCENT: f64 = 100.0;

#[derive(clap::Args)]
pub struct MeasureCommand {
    #[command(flatten)]
    tracks: TrackArguments,
    /// Write each frame's measures as CSV (- for standard output)
    #[arg(long, value_name = "FILE")]
    metrics: Option<PathBuf>,
    #[command(flatten)]
    plots: PlotArguments,
    #[command(flatten)]
    keeping: Keeping,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
}

/// What `--json` prints.
#[derive(Serialize)]
struct Results {
    #[serde(flatten)]
    summary: Summary,
    /// `None` if it is unknown.
    frames_per_second: Option<f64>,
    unit: Unit,
    dimensions: u8,
    body_length: Option<f32>,
    quality: Quality,
}

impl MeasureCommand {
    pub fn execute(self) -> Result<(), Failure> {
        if self.json && self.metrics.as_deref().is_some_and(is_dash) {
            return Err(Failure::usage("--json and an export cannot both go to standard output"));
        }
        let loaded = self.tracks.load()?;
        if !loaded.has_rate {
            warn("The files give no frame rate, so a frame counts as a second. Give the rate with --fps.");
        }
        let plots = self.plots.open(Path::new("-"), Some(&loaded))?;
        let mut took_standard_output = plots.takes_standard_output();
        if took_standard_output && (self.json || self.metrics.as_deref().is_some_and(is_dash)) {
            return Err(Failure::usage("only one result can go to standard output"));
        }
        if let Some(path) = &self.metrics {
            self.plots.refuse_own_file(path)?;
            took_standard_output |= self.write_metrics(path, &loaded)?;
        }
        if !plots.is_empty() {
            plots.write(&Comparison::of_recording(&loaded.clean), self.keeping)?;
        }

        let results = Results::of(&loaded);
        if self.json {
            print_result(serde_json::to_string(&results).map_err(Failure::work)?)
        } else if took_standard_output {
            Ok(())
        } else {
            print_result(results.report(&loaded))
        }
    }

    /// Gives whether they went to standard output.
    fn write_metrics(&self, path: &Path, loaded: &Loaded) -> Result<bool, Failure> {
        loaded.refuse_own_file(path)?;
        // There is no scene to spare, and a dash stands for none.
        let export = Export::open(path, TABLE_EXTENSIONS, Path::new("-"))?;
        let is_standard_output = export.is_standard_output();
        Export::start_all(&[(&export, Start::EMPTY)], self.keeping)?;
        let mut sink = export.into_sink();
        let written: io::Result<()> = write_recording_metrics(&loaded.clean, loaded.frame_step, &mut sink.stream);
        written.and_then(|()| sink.stream.flush()).map_err(Failure::writing(Path::new(&sink.name)))?;
        Ok(is_standard_output)
    }
}

impl Results {
    fn of(loaded: &Loaded) -> Self {
        let facts = loaded.clean.facts();
        Self {
            summary: Summary::of(&loaded.clean),
            frames_per_second: loaded.has_rate.then_some(facts.frames_per_second),
            unit: facts.world.unit,
            dimensions: if facts.world.dimensions == Dimensions::Two { 2 } else { 3 },
            body_length: facts.body_length,
            quality: loaded.quality,
        }
    }

    fn report(&self, loaded: &Loaded) -> String {
        let Self { summary, unit, .. } = self;
        let shown = |value: Option<f64>, unit: &str| match value {
            Some(value) => format!("{} {unit}", significant(value)).trim_end().to_owned(),
            None => "none".into(),
        };
        let duration = self.frames_per_second.map(|rate| {
            format!(" ({} s at {} a second)", significant(loaded.clean.facts().seconds()), significant(rate))
        });
        let per = if loaded.has_rate { "s" } else { "frame" };
        let measures = [
            ("Frames", format!("{}{}", summary.frames, duration.unwrap_or_default())),
            ("Fish", summary.fish.to_string()),
            ("Missing", format!("{}%", significant(summary.missing * PERCENT))),
            ("Median speed", shown(summary.median_speed, &format!("{unit}/{per}"))),
            ("Polarization", shown(summary.polarization, "")),
            ("Rotation", shown(summary.rotation, "")),
            ("Nearest neighbor", shown(summary.nearest_neighbor, &unit.to_string())),
        ];

        let mut lines = vec!["Quality".to_owned()];
        lines.extend(self.quality.lines().iter().map(|line| format!("  {line}")));
        lines.push(
            if loaded.clean == loaded.raw { "Measures" } else { "Measures, after filling and smoothing as asked" }
                .into(),
        );
        lines.extend(measures.iter().map(|(name, value)| format!("  {name:<18}{value}")));
        if *unit == Unit::default() {
            lines.push(format!("The unit of length has no name, and is shown as {unit}; see --scale and --unit."));
        }
        lines.join("\n")
    }
}
