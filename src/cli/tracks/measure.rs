//! `shoal measure`: how well a recording was tracked, and what its fish do.

use std::path::{Path, PathBuf};

use super::arguments::{LoadedFiles, TrackArguments};
use super::plots::PlotArguments;
use crate::cli::files::{Export, Keeping, Start};
use crate::cli::terminal::{Failure, is_dash, print_result, warn};
use crate::export::table::Table;
use crate::export::{RECORDING_METRICS_COLUMNS, Sink, TABLE_EXTENSIONS, write_recording_metrics};
use crate::scene::Unit;
use crate::study::compare::{Comparison, Loaded, Measured};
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

impl MeasureCommand {
    pub fn execute(self) -> Result<(), Failure> {
        if self.json && self.metrics.as_deref().is_some_and(is_dash) {
            return Err(Failure::usage("--json and an export cannot both go to standard output"));
        }
        let tracks = self.tracks.load()?;
        let loaded = &tracks.loaded;
        if let Some(warning) = loaded.rate_warning() {
            warn(warning);
        }
        let plots = self.plots.open(Path::new("-"), Some(&tracks))?;
        let mut took_standard_output = plots.takes_standard_output();
        if took_standard_output && (self.json || self.metrics.as_deref().is_some_and(is_dash)) {
            return Err(Failure::usage("only one result can go to standard output"));
        }
        if let Some(path) = &self.metrics {
            self.plots.refuse_own_file(path)?;
            took_standard_output |= self.write_metrics(path, &tracks)?;
        }
        if !plots.is_empty() {
            plots.write(&Comparison::of_recording(loaded.clean()), self.keeping)?;
        }

        let results = loaded.measured();
        if self.json {
            print_result(serde_json::to_string(&results).map_err(Failure::work)?)
        } else if took_standard_output {
            Ok(())
        } else {
            print_result(report(&results, loaded))
        }
    }

    /// Gives whether they went to standard output.
    fn write_metrics(&self, path: &Path, tracks: &LoadedFiles) -> Result<bool, Failure> {
        tracks.refuse_own_file(path)?;
        // There is no scene to spare, and a dash stands for none.
        let export = Export::open(path, TABLE_EXTENSIONS, Path::new("-"))?;
        let is_standard_output = export.is_standard_output();
        Export::start_all(&[(&export, Start::EMPTY)], self.keeping)?;
        let Sink { name, stream } = export.into_sink();
        let written = Table::new(stream, RECORDING_METRICS_COLUMNS).and_then(|mut table| {
            write_recording_metrics(&mut table, tracks.loaded.clean(), tracks.loaded.frame_step)?;
            table.flush()
        });
        written.map_err(Failure::writing(Path::new(&name)))?;
        Ok(is_standard_output)
    }
}

fn report(measured: &Measured, loaded: &Loaded) -> String {
    let Measured { summary, unit, frames_per_second, quality, .. } = measured;
    let shown = |value: Option<f64>, unit: &str| match value {
        Some(value) => format!("{} {unit}", significant(value)).trim_end().to_owned(),
        None => "none".into(),
    };
    let duration = frames_per_second.map(|rate| {
        format!(" ({} s at {} a second)", significant(loaded.clean().facts().seconds()), significant(rate))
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
    lines.extend(quality.lines().iter().map(|line| format!("  {line}")));
    lines.push(
        if loaded.observed.clean == loaded.observed.raw {
            "Measures"
        } else {
            "Measures, after filling and smoothing as asked"
        }
        .into(),
    );
    lines.extend(measures.iter().map(|(name, value)| format!("  {name:<18}{value}")));
    if *unit == Unit::default() {
        lines.push(format!("The unit of length has no name, and is shown as {unit}; see --scale and --unit."));
    }
    lines.join("\n")
}
