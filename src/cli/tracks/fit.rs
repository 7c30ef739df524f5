//! `shoal fit`: searches for a scene that swims as a recording does.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::arguments::TrackArguments;
use crate::cli::files::{FitFiles, Keeping, read_scene};
use crate::cli::scene_arguments::Threads;
use crate::cli::terminal::{Failure, Interrupt, next_pause, print_result, progress_bar, warn};
use crate::study::fit::{EFFORTS, Fit, Models, Problem, Report, Wishes};

const TIME_BETWEEN_SAVES: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct FitCommand {
    #[command(flatten)]
    tracks: TrackArguments,
    /// Start from this scene: its arena, objects, model and all that is not free
    #[arg(long, value_name = "START.ron")]
    scene: Option<PathBuf>,
    /// couzin, boids, burst-coast or best [default: the scene's, or else the best]
    #[arg(long, value_name = "NAME")]
    model: Option<Models>,
    /// Fit only these, as in speed, Sardine.noise or noise=1:20 [default: the model's usual ones]
    #[arg(long, value_name = "KEY", num_args = 1..)]
    free: Vec<String>,
    /// The fitted scene
    #[arg(long, value_name = "FILE.ron")]
    out: PathBuf,
    /// Search this many times as long
    #[arg(long, value_name = "E", default_value_t = 1.0, value_parser = effort, allow_negative_numbers = true)]
    effort: f64,
    /// The seed of the search
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
    /// Carry on from the checkpoint beside the fitted scene
    #[arg(long)]
    resume: bool,
    #[command(flatten)]
    keeping: Keeping,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

impl FitCommand {
    pub fn execute(self) -> Result<(), Failure> {
        self.threads.start()?;
        let scene = self.scene.as_deref().map(read_scene).transpose().map_err(Failure::work)?;
        let tracks = self.tracks.load()?;
        tracks.refuse_own_file(&self.out)?;
        let wishes = Wishes {
            scene: scene.map(Arc::new),
            models: self.model,
            free: self.free.clone(),
            seed: self.seed,
            effort: self.effort,
        };
        let observed = tracks.loaded.for_runs().map_err(Failure::Usage)?;
        let problem = Problem::new(observed, &wishes).map_err(Failure::Work)?;
        for note in &problem.notes {
            warn(note);
        }

        let interrupt = Interrupt::catch();
        let files = FitFiles::open(&self.out, self.scene.as_deref(), self.keeping)?;
        let fit = files.start(problem, self.resume)?;
        let report = search(fit, &files, &interrupt)?;
        files.finish(&report)?;
        if self.json {
            print_result(report.json())
        } else {
            print_result(format_args!("{report}\nSaved as {}", self.out.display()))
        }
    }
}

/// Runs to the end or to Ctrl+C, saving on the way and then.
fn search(mut fit: Fit, files: &FitFiles, interrupt: &Interrupt) -> Result<Report, Failure> {
    let bar = progress_bar(fit.progress()[1] as u64, "runs");
    let mut last_saved = Instant::now();
    loop {
        let report = fit.work(next_pause());
        let is_interrupted = interrupt.is_requested();
        if report.is_some() || is_interrupted || last_saved.elapsed() > TIME_BETWEEN_SAVES {
            files.save(fit.checkpoint())?;
            last_saved = Instant::now();
        }
        if let Some(report) = report {
            return Ok(report);
        }
        if is_interrupted {
            return Err(Failure::work("interrupted; run the same command with --resume to carry on"));
        }
        bar.set_position(fit.progress()[0] as u64);
        bar.set_message(format!("({})", fit.activity().to_lowercase()));
    }
}

fn effort(text: &str) -> Result<f64, String> {
    let effort = text.parse().ok().filter(|effort| EFFORTS.contains(effort));
    effort.ok_or_else(|| format!("write a number from {} to {}", EFFORTS.start(), EFFORTS.end()))
}
