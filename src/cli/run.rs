//! `shoal run`: one run, timed, with its exports.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::files::{Export, Keeping, Start};
use super::scene_arguments::SceneArguments;
use super::terminal::{Failure, Interrupt, is_dash, next_pause, print_result, progress_bar, warn};
use crate::export::{Recorder, TABLE_EXTENSIONS, TRAJECTORY_EXTENSIONS};
use crate::sim::Simulation;

#[derive(clap::Args)]
pub struct RunCommand {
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
    /// Write each type's and group's measures as CSV (- for standard output)
    #[arg(long, value_name = "FILE")]
    metrics: Option<PathBuf>,
    /// Write every catch and miss after the warm-up as CSV, whatever --every is (- for standard output)
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// Write each fish's own speed, length, turn rate and radii as CSV (- for standard output)
    #[arg(long, value_name = "FILE")]
    traits: Option<PathBuf>,
    #[command(flatten)]
    keeping: Keeping,
    /// Print the summary as one JSON object
    #[arg(long)]
    json: bool,
}

/// Events are recorded in the steps that have any, and all else in every Kth.
struct Recorders {
    of_frames: Recorder,
    of_events: Recorder,
}

impl RunCommand {
    pub fn execute(self) -> Result<(), Failure> {
        let scene = self.scene.prepare()?;
        self.scene.warn_about(&[&scene]);
        self.scene.warn_about_idle_keys(&[&scene], []);
        self.check_flags()?;
        // First, since a scene that is too large for this machine must not cost the old exports.
        let mut simulation = Simulation::new(scene);

        let trajectory = self.open(self.trajectory.as_deref(), TRAJECTORY_EXTENSIONS)?;
        let metrics = self.open(self.metrics.as_deref(), TABLE_EXTENSIONS)?;
        let events = self.open(self.events.as_deref(), TABLE_EXTENSIONS)?;
        let traits = self.open(self.traits.as_deref(), TABLE_EXTENSIONS)?;
        let opened = [&trajectory, &metrics, &events, &traits].into_iter().flatten();
        let exports: Vec<(&Export, Start)> = opened.map(|export| (export, Start::EMPTY)).collect();
        let exports_to_standard_output = exports.iter().any(|(export, _)| export.is_standard_output());
        let interrupt = Interrupt::catch();
        Export::start_all(&exports, self.keeping)?;
        let recorder = Recorder::new(trajectory.map(Export::into_sink), metrics.map(Export::into_sink));
        let mut recorders = Recorders {
            of_frames: recorder.map_err(Failure::work)?,
            of_events: Recorder::of_events(events.map(Export::into_sink)).map_err(Failure::work)?,
        };
        if let Some(traits) = traits {
            traits.into_sink().write_traits(&simulation.frame()).map_err(Failure::work)?;
        }

        let stepping_time = self.step_and_record(&mut simulation, &mut recorders, &interrupt)?;
        recorders.of_frames.finish().map_err(Failure::work)?;
        recorders.of_events.finish().map_err(Failure::work)?;

        let reached = simulation.steps();
        if reached < self.last_step() {
            return Err(Failure::Work(format!("interrupted at step {reached}; the exports are whole up to there")));
        }
        if exports_to_standard_output && !self.json {
            return Ok(());
        }
        self.print_summary(&simulation, stepping_time)
    }

    fn check_flags(&self) -> Result<(), Failure> {
        let outputs = [&self.trajectory, &self.metrics, &self.events, &self.traits];
        if self.json && outputs.into_iter().flatten().any(|path| is_dash(path)) {
            return Err(Failure::usage("--json and an export cannot both go to standard output"));
        }
        let records_frames = self.trajectory.is_some() || self.metrics.is_some();
        if records_frames && self.steps > 0 && self.every > self.steps {
            warn(format_args!("--every {} is more than --steps {}, so one frame is recorded", self.every, self.steps));
        }
        Ok(())
    }

    fn last_step(&self) -> u64 {
        self.warmup.saturating_add(self.steps)
    }

    fn is_recorded(&self, step: u64) -> bool {
        step >= self.warmup && (step - self.warmup).is_multiple_of(self.every)
    }

    fn open(&self, path: Option<&Path>, extensions: &[&str]) -> Result<Option<Export>, Failure> {
        path.map(|path| Export::open(path, extensions, self.scene.path())).transpose()
    }

    /// Runs to the last step or to Ctrl+C. Gives the time spent in the steps after the warm-up, without the recording.
    fn step_and_record(
        &self,
        simulation: &mut Simulation,
        Recorders { of_frames, of_events }: &mut Recorders,
        interrupt: &Interrupt,
    ) -> Result<Duration, Failure> {
        let bar = progress_bar(self.last_step(), "steps");
        let mut stepping_time = Duration::ZERO;
        let mut next_flush = Instant::now();
        loop {
            let step = simulation.steps();
            // A frame is a copy of every fish, so none is taken that nothing will read.
            if !of_frames.is_idle() && self.is_recorded(step) {
                of_frames.record(&simulation.frame()).map_err(Failure::work)?;
            }
            if !of_events.is_idle() && step > self.warmup && !simulation.events().is_empty() {
                of_events.record(&simulation.frame()).map_err(Failure::work)?;
            }
            if step == self.last_step() || interrupt.is_requested() {
                return Ok(stepping_time);
            }
            // So that the files can be watched, and a kill that cannot be caught loses little.
            if Instant::now() >= next_flush {
                of_frames.flush().map_err(Failure::work)?;
                of_events.flush().map_err(Failure::work)?;
                next_flush = next_pause();
            }
            let start = Instant::now();
            simulation.step();
            if step >= self.warmup {
                stepping_time += start.elapsed();
            }
            bar.inc(1);
        }
    }

    fn print_summary(&self, simulation: &Simulation, stepping_time: Duration) -> Result<(), Failure> {
        let steps = self.steps;
        let seconds = stepping_time.as_secs_f64();
        let fish = simulation.scene().fish_count();
        let alive = simulation.alive();
        let hash = format!("{:016x}", simulation.state_hash());
        if self.json {
            print_result(serde_json::json!({
                "steps": steps,
                "warmup": self.warmup,
                "fish": fish,
                "alive": alive,
                "seed": simulation.scene().seed,
                "state_hash": hash,
                "step_seconds": seconds,
                "mean_neighbors": simulation.mean_neighbors(),
            }))
        } else {
            print_result(format!("{steps} steps in {seconds:.3} s; {alive} of {fish} fish alive; state hash {hash}"))
        }
    }
}
