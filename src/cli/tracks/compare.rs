//! `shoal compare`: a run of a scene beside a recording.

use super::arguments::TrackArguments;
use super::plots::PlotArguments;
use crate::analysis::Measure;
use crate::cli::files::Keeping;
use crate::cli::scene_arguments::SceneArguments;
use crate::cli::terminal::{Failure, Interrupt, next_pause, print_result, progress_bar, warn};
use crate::study::compare::{Comparing, Comparison};

const PERCENT: f32 = 100.0;

#[derive(clap::Args)]
#[command(mut_arg("tracks", |tracks| tracks.required(false)))]
pub struct CompareCommand {
    #[command(flatten)]
    scene: SceneArguments,
    #[command(flatten)]
    tracks: TrackArguments,
    #[command(flatten)]
    plots: PlotArguments,
    #[command(flatten)]
    keeping: Keeping,
    /// Print the distances as one JSON object
    #[arg(long, requires = "tracks")]
    json: bool,
}

impl CompareCommand {
    pub fn execute(self) -> Result<(), Failure> {
        let scene = self.scene.prepare()?;
        self.scene.warn_about(&[&scene]);
        self.scene.warn_about_idle_keys(&[&scene], []);
        let loaded = self.tracks.load_if_any()?;
        let files = self.plots.open(self.scene.path(), loaded.as_ref())?;
        if loaded.is_none() && files.is_empty() {
            return Err(Failure::usage("name a recording to compare the scene with, or --out FILE to plot it alone"));
        }
        let is_quiet = files.takes_standard_output();
        if self.json && is_quiet {
            return Err(Failure::usage("--json and an export cannot both go to standard output"));
        }
        let observed = loaded.as_ref().map(|tracks| tracks.loaded.for_runs()).transpose().map_err(Failure::Usage)?;
        let comparison = finish(Comparing::new(scene, observed).map_err(Failure::Work)?)?;
        for warning in &comparison.warnings {
            warn(warning);
        }
        files.write(&comparison, self.keeping)?;

        let Some(distances) = comparison.distances.filter(|_| !is_quiet) else { return Ok(()) };
        if self.json {
            return print_result(comparison.json());
        }
        print_result("Distance of the run from the recording (0 is the same, 1 nothing in common)")?;
        let rows = Measure::ALL.map(|measure| (measure.label(), distances.of(measure)));
        for (label, distance) in rows.into_iter().chain([("Mean, without rotation", distances.score())]) {
            print_result(format_args!(
                "  {label:<24}{}",
                distance.map_or("none".into(), |value| format!("{value:.2}"))
            ))?;
        }
        Ok(())
    }
}

fn finish(mut comparing: Comparing) -> Result<Comparison, Failure> {
    let interrupt = Interrupt::catch();
    let bar = progress_bar(PERCENT as u64, "%");
    while !interrupt.is_requested() {
        if let Some(comparison) = comparing.work(next_pause()) {
            return Ok(comparison);
        }
        bar.set_position((comparing.progress() * PERCENT) as u64);
    }
    Err(Failure::work("interrupted; nothing was written"))
}
