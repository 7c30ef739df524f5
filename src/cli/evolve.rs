//! `shoal evolve`: breeds species in a folder that it can resume from, and judges the winner.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::failure::Failure;
use super::interrupt::Interrupt;
use super::output::{print_aside, print_result};
use super::progress::{next_pause, progress_bar};
use super::scene_arguments::SceneArguments;
use crate::format;
use crate::platform::files;
use crate::scene::{Boids, Scene, widen};
use crate::study::{Evolution, Population, Species, Trial, Verdict, generation_steps, winner_scene};

const CHECKPOINT: &str = "checkpoint.json";
const PREVIOUS_CHECKPOINT: &str = "checkpoint.previous.json";
const HISTORY: &str = "history.csv";
const WINNER: &str = "winner.ron";
/// Syncing three files takes longer than a small generation does.
const LEAST_TIME_BETWEEN_SAVES: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct EvolveCommand {
    #[command(flatten)]
    scene: SceneArguments,
    /// How many generations to reach
    #[arg(long, value_name = "G", value_parser = clap::value_parser!(u32).range(1..))]
    generations: u32,
    /// The folder for history.csv, winner.ron and checkpoint.json
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Carry on from the folder's checkpoint
    #[arg(long)]
    resume: bool,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
}

impl EvolveCommand {
    pub fn execute(self) -> Result<(), Failure> {
        let base = self.scene.prepare()?;
        let outputs = [CHECKPOINT, HISTORY, WINNER].map(|name| self.out.join(name));
        self.scene.refuse_overwriting(&outputs)?;
        if !base.sharks().any(|(_, shark)| shark.eats) {
            print_aside("note: no shark in this scene eats, so all species will score the same");
        }
        fs::create_dir_all(&self.out).map_err(Failure::writing(&self.out))?;
        let mut evolution = if self.resume { self.resume_from_checkpoint(&base)? } else { self.start_afresh(&base)? };

        let interrupt = Interrupt::catch();
        let bar = progress_bar(self.generations.into(), "generations");
        self.breed(&mut evolution, &interrupt, &bar)?;
        let winner = evolution.population.winner().ok_or_else(interrupted)?;
        bar.set_message("(judging the winner)");
        let verdict = judge(base, winner, &interrupt)?;
        bar.finish_and_clear();

        if self.json {
            print_result(json_summary(&evolution, winner, &verdict))
        } else {
            print_result(self.text_summary(winner, &verdict))
        }
    }

    fn start_afresh(&self, base: &Arc<Scene>) -> Result<Evolution, Failure> {
        let checkpoint = self.out.join(CHECKPOINT);
        // A forgotten --resume must not cost a long run.
        if checkpoint.is_file() {
            fs::rename(&checkpoint, self.out.join(PREVIOUS_CHECKPOINT)).map_err(Failure::writing(&checkpoint))?;
        }
        Ok(first_generation(base))
    }

    /// Starts from the beginning if there is no checkpoint yet, so that one command serves a job that is restarted.
    fn resume_from_checkpoint(&self, base: &Arc<Scene>) -> Result<Evolution, Failure> {
        let checkpoint = match fs::read(self.out.join(CHECKPOINT)) {
            Ok(checkpoint) => checkpoint,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(first_generation(base)),
            Err(error) => return Err(self.cannot_resume(error)),
        };
        let evolution = Evolution::resume(base.clone(), &checkpoint).map_err(|problem| self.cannot_resume(problem))?;
        let done = evolution.population.generations();
        if done > self.generations {
            return Err(self.cannot_resume(format!("it is already at generation {done}")));
        }
        Ok(evolution)
    }

    fn cannot_resume(&self, problem: impl Display) -> Failure {
        Failure::Work(format!("cannot resume from {}: {problem}", self.out.join(CHECKPOINT).display()))
    }

    /// Runs to the last generation or to Ctrl+C, saving on the way and at the end.
    fn breed(&self, evolution: &mut Evolution, interrupt: &Interrupt, bar: &ProgressBar) -> Result<(), Failure> {
        let steps = generation_steps(&evolution.base);
        let mut last_saved = Instant::now();
        while evolution.population.generations() < self.generations && !interrupt.is_requested() {
            let generation_ended = evolution.work(steps, next_pause());
            if generation_ended && last_saved.elapsed() > LEAST_TIME_BETWEEN_SAVES {
                self.save(evolution)?;
                last_saved = Instant::now();
            }
            bar.set_position(evolution.population.generations().into());
        }
        self.save(evolution)
    }

    fn save(&self, evolution: &Evolution) -> Result<(), Failure> {
        self.write(CHECKPOINT, &evolution.checkpoint())?;
        self.write(HISTORY, &evolution.population.history_csv())?;
        if let Some(winner) = evolution.population.winner() {
            let text = format::write(&winner_scene(&evolution.base, winner), "");
            self.write(WINNER, text.as_bytes())?;
        }
        Ok(())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Failure> {
        let path = self.out.join(name);
        files::write_atomically(&path, bytes).map_err(Failure::writing(&path))
    }

    fn text_summary(&self, winner: &Species, verdict: &Verdict) -> String {
        let genes: Vec<String> = named_genes(winner).map(|(name, value)| format!("{name} {value}")).collect();
        format!("Winner: {}; saved as {}\n{verdict}", genes.join(", "), self.out.join(WINNER).display())
    }
}

fn first_generation(base: &Arc<Scene>) -> Evolution {
    Evolution::new(base.clone(), Population::new(base))
}

fn interrupted() -> Failure {
    Failure::work("interrupted; run the same command with --resume to carry on")
}

/// Tries `winner` against the control.
fn judge(base: Arc<Scene>, winner: &Species, interrupt: &Interrupt) -> Result<Verdict, Failure> {
    let mut trial = Trial::new(base, winner.clone());
    while !interrupt.is_requested() {
        if let Some(verdict) = trial.work(next_pause()) {
            return Ok(verdict);
        }
    }
    Err(interrupted())
}

fn named_genes(species: &Species) -> impl Iterator<Item = (&'static str, f64)> {
    let names = Boids::genes().map(|gene| gene.spec.key);
    names.zip(species.genes.map(widen))
}

fn json_summary(evolution: &Evolution, winner: &Species, verdict: &Verdict) -> serde_json::Value {
    let genes: BTreeMap<&str, f64> = named_genes(winner).collect();
    serde_json::json!({
        "generations": evolution.population.generations(),
        "seed": evolution.base.seed,
        "genes": genes,
        "best_fitness": verdict.winner,
        "control_fitness": verdict.control,
        "gain_percent": verdict.gain_percent(),
        "gain_interval": verdict.interval,
        "validation_seeds": verdict.seeds,
    })
}
