//! `shoal evolve`: breeds species in a folder that it can resume from, and judges the winner.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::cli::files::{EvolutionFolder, Keeping};
use crate::cli::scene_arguments::SceneArguments;
use crate::cli::terminal::{Failure, Interrupt, next_pause, print_aside, print_result, progress_bar};
use crate::scene::Scene;
use crate::study::{Evolution, Population, Species, Trial, Verdict, generation_steps};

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
    #[command(flatten)]
    keeping: Keeping,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
}

impl EvolveCommand {
    pub fn execute(self) -> Result<(), Failure> {
        let base = self.scene.prepare()?;
        self.scene.warn_about(&[&base]);
        if let Some(note) = Evolution::idle_warning(&base) {
            print_aside(format_args!("note: {note}"));
        }
        let mut folder = EvolutionFolder::open(&self.out, self.scene.path(), self.keeping)?;
        let interrupt = Interrupt::catch();
        let mut evolution = self.start(&base, &mut folder)?;

        let bar = progress_bar(self.generations.into(), "generations");
        self.breed(&mut evolution, &mut folder, &interrupt, &bar)?;
        let winner = evolution.population.winner().ok_or_else(interrupted)?;
        bar.set_message("(judging the winner)");
        let verdict = judge(base, winner, &interrupt)?;
        bar.finish_and_clear();

        if self.json {
            print_result(evolution.json(winner, &verdict))
        } else {
            print_result(text_summary(winner, &verdict, &folder.winner))
        }
    }

    /// `--resume` starts from the beginning if there is no checkpoint yet, so that one command serves a job that is
    /// restarted.
    fn start(&self, base: &Arc<Scene>, folder: &mut EvolutionFolder) -> Result<Evolution, Failure> {
        if self.resume
            && let Some(evolution) = folder.resume(base, self.generations)?
        {
            return Ok(evolution);
        }
        folder.clear()?;
        Ok(Evolution::new(base.clone(), Population::new(base)))
    }

    /// Runs to the last generation or to Ctrl+C, saving on the way and at the end.
    fn breed(
        &self,
        evolution: &mut Evolution,
        folder: &mut EvolutionFolder,
        interrupt: &Interrupt,
        bar: &ProgressBar,
    ) -> Result<(), Failure> {
        let steps = generation_steps(&evolution.base);
        let mut last_saved = Instant::now();
        while evolution.population.generations() < self.generations && !interrupt.is_requested() {
            let generation_ended = evolution.work(steps, next_pause());
            if generation_ended && last_saved.elapsed() > LEAST_TIME_BETWEEN_SAVES {
                folder.save_on_the_way(evolution)?;
                last_saved = Instant::now();
            }
            bar.set_position(evolution.population.generations().into());
        }
        folder.save(evolution)
    }
}

fn text_summary(winner: &Species, verdict: &Verdict, winner_file: &Path) -> String {
    let genes: Vec<String> = winner.named_genes().map(|(name, value)| format!("{name} {value}")).collect();
    format!("Winner: {}; saved as {}\n{verdict}", genes.join(", "), winner_file.display())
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
