use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::common::{Failure, Interrupt, SceneArguments, create, print, progress_bar};
use crate::format::Recorder;
use crate::sim::Simulation;

#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    scene: SceneArguments,
    /// How many steps to record and time
    #[arg(long, value_name = "N")]
    steps: u64,
    /// Steps to take first, neither recorded nor timed
    #[arg(long, value_name = "N", default_value_t = 0)]
    warmup: u64,
    /// Record every Kth step
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    every: u64,
    /// Write every fish's position and velocity: extended XYZ if FILE ends in .xyz, else CSV (- for standard output)
    #[arg(long, value_name = "FILE")]
    trajectory: Option<PathBuf>,
    /// Write each type's measures as CSV (- for standard output)
    #[arg(long, value_name = "FILE")]
    metrics: Option<PathBuf>,
    /// Print the summary as one JSON object
    #[arg(long)]
    json: bool,
}

impl Run {
    pub fn execute(self) -> Result<(), Failure> {
        let scene = self.scene.prepare()?;
        let outputs = || self.trajectory.iter().chain(&self.metrics);
        self.scene.protect(outputs())?;
        let streams_out = outputs().any(|path| path == Path::new("-"));
        if streams_out && self.json {
            return Err(Failure::usage("--json and an export cannot both go to standard output"));
        }
        let sink = |path: &Option<PathBuf>| path.as_deref().map(create).transpose();
        let mut recorder = Recorder::new(sink(&self.trajectory)?, sink(&self.metrics)?).map_err(Failure::work)?;
        let mut simulation = Simulation::new(scene.clone());
        let (end, interrupt) = (self.warmup.saturating_add(self.steps), Interrupt::catch());
        let (bar, mut stepping) = (progress_bar(end, "steps"), Duration::ZERO);
        loop {
            let recorded = simulation.steps().checked_sub(self.warmup);
            if recorded.is_some_and(|steps| steps.is_multiple_of(self.every)) {
                recorder.record(&simulation).map_err(Failure::work)?;
            }
            if simulation.steps() == end || interrupt.is_requested() {
                break;
            }
            let start = Instant::now();
            simulation.step();
            stepping += recorded.map_or(Duration::ZERO, |_| start.elapsed());
            bar.inc(1);
        }
        drop(bar);
        recorder.finish().map_err(Failure::work)?;
        if simulation.steps() < end {
            return Err(Failure::Work(format!(
                "interrupted at step {}; the exports are whole up to there",
                simulation.steps()
            )));
        }
        let (hash, alive, seconds) =
            (format!("{:016x}", simulation.state_hash()), simulation.alive(), stepping.as_secs_f64());
        if self.json {
            print(serde_json::json!({
                "steps": self.steps,
                "warmup": self.warmup,
                "fish": scene.fish_count(),
                "alive": alive,
                "seed": scene.seed,
                "state_hash": hash,
                "step_seconds": seconds,
                "mean_neighbors": simulation.mean_neighbors(),
            }))
        } else if streams_out {
            Ok(())
        } else {
            print(format_args!(
                "{} steps in {seconds:.3} s; {alive} of {} fish alive; state hash {hash}",
                self.steps,
                scene.fish_count()
            ))
        }
    }
}
