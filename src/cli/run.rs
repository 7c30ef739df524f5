//! `shoal run`: one run, timed, with its trajectory and metrics.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::failure::Failure;
use super::interrupt::Interrupt;
use super::output::{create_sink, is_standard_output, print_result};
use super::progress::progress_bar;
use super::scene_arguments::SceneArguments;
use crate::export::Recorder;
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
    /// Write each type's measures as CSV (- for standard output)
    #[arg(long, value_name = "FILE")]
    metrics: Option<PathBuf>,
    /// Print the summary as one JSON object
    #[arg(long)]
    json: bool,
}

impl RunCommand {
    pub fn execute(self) -> Result<(), Failure> {
        let scene = self.scene.prepare()?;
        let outputs: Vec<&Path> = [&self.trajectory, &self.metrics].into_iter().flat_map(Option::as_deref).collect();
        self.scene.refuse_overwriting(&outputs)?;
        let exports_to_standard_output = outputs.iter().any(|path| is_standard_output(path));
        if exports_to_standard_output && self.json {
            return Err(Failure::usage("--json and an export cannot both go to standard output"));
        }

        let mut recorder = self.open_recorder()?;
        let mut simulation = Simulation::new(scene);
        let stepping_time = self.step_and_record(&mut simulation, &mut recorder)?;
        recorder.finish().map_err(Failure::work)?;

        let reached = simulation.steps();
        if reached < self.last_step() {
            return Err(Failure::Work(format!("interrupted at step {reached}; the exports are whole up to there")));
        }
        if exports_to_standard_output {
            return Ok(());
        }
        self.print_summary(&simulation, stepping_time)
    }

    fn last_step(&self) -> u64 {
        self.warmup.saturating_add(self.steps)
    }

    fn is_recorded(&self, step: u64) -> bool {
        step >= self.warmup && (step - self.warmup).is_multiple_of(self.every)
    }

    fn open_recorder(&self) -> Result<Recorder, Failure> {
        let trajectory = self.trajectory.as_deref().map(create_sink).transpose()?;
        let metrics = self.metrics.as_deref().map(create_sink).transpose()?;
        Recorder::new(trajectory, metrics).map_err(Failure::work)
    }

    /// Runs to the last step or to Ctrl+C. Gives the time spent in the steps after the warm-up, without the recording.
    fn step_and_record(&self, simulation: &mut Simulation, recorder: &mut Recorder) -> Result<Duration, Failure> {
        let interrupt = Interrupt::catch();
        let bar = progress_bar(self.last_step(), "steps");
        let mut stepping_time = Duration::ZERO;
        loop {
            let step = simulation.steps();
            // A frame is a copy of every fish, so none is taken that nothing will read.
            if !recorder.is_idle() && self.is_recorded(step) {
                recorder.record(&simulation.frame()).map_err(Failure::work)?;
            }
            if step == self.last_step() || interrupt.is_requested() {
                return Ok(stepping_time);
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
