use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::common::{Failure, Interrupt, SceneArguments, next_pause, print, progress_bar};
use crate::format;
use crate::platform::files;
use crate::scene::{Scene, params};
use crate::study::{Evolution, Population, Trial, generation_steps, winner_scene};

const CHECKPOINT: &str = "checkpoint.json";
const HISTORY: &str = "history.csv";
const WINNER: &str = "winner.ron";

#[derive(clap::Args)]
pub struct Evolve {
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

impl Evolve {
    pub fn execute(self) -> Result<(), Failure> {
        let base = self.scene.prepare()?;
        self.scene.protect(&[CHECKPOINT, HISTORY, WINNER].map(|name| self.out.join(name)))?;
        if !base.sharks().any(|(_, shark)| shark.eats) {
            writeln!(std::io::stderr(), "note: no shark in this scene eats, so all species will score the same").ok();
        }
        std::fs::create_dir_all(&self.out).map_err(Failure::writing(&self.out))?;
        let (mut evolution, interrupt) = (self.begin(&base)?, Interrupt::catch());
        let interrupted = || Failure::work("interrupted; run the same command with --resume to carry on");
        let (bar, mut saved) = (progress_bar(self.generations.into(), "generations"), Instant::now());
        while evolution.population.generations() < self.generations && !interrupt.is_requested() {
            if evolution.work(generation_steps(&base), next_pause()) && saved.elapsed() > Duration::from_millis(500) {
                self.save(&evolution)?;
                saved = Instant::now();
            }
            bar.set_position(evolution.population.generations().into());
        }
        self.save(&evolution)?;
        let winner = evolution.population.winner().ok_or_else(interrupted)?;
        bar.set_message("(judging the winner)");
        let mut trial = Trial::new(base, winner.clone());
        let verdict = loop {
            if interrupt.is_requested() {
                return Err(interrupted());
            } else if let Some(verdict) = trial.work(next_pause()) {
                break verdict;
            }
        };
        drop(bar);
        let genes =
            params::genes().iter().zip(winner.genes).map(|(gene, value)| (gene.spec.key, crate::scene::widen(value)));
        if self.json {
            print(serde_json::json!({
                "generations": evolution.population.generations(),
                "seed": evolution.base.seed,
                "genes": genes.collect::<std::collections::BTreeMap<_, _>>(),
                "best_fitness": verdict.winner,
                "control_fitness": verdict.control,
                "gain_percent": verdict.gain_percent(),
                "gain_interval": verdict.interval,
                "validation_seeds": verdict.seeds,
            }))
        } else {
            let genes: Vec<String> = genes.map(|(name, value)| format!("{name} {value}")).collect();
            print(format_args!("Winner: {}; saved as {}\n{verdict}", genes.join(", "), self.out.join(WINNER).display()))
        }
    }

    fn begin(&self, base: &Arc<Scene>) -> Result<Evolution, Failure> {
        let path = self.out.join(CHECKPOINT);
        let refuse = |problem: String| Failure::Work(format!("cannot resume from {}: {problem}", path.display()));
        match std::fs::read(&path) {
            Ok(checkpoint) if self.resume => {
                let evolution = Evolution::resume(base.clone(), &checkpoint).map_err(refuse)?;
                let done = evolution.population.generations();
                return if done > self.generations {
                    Err(refuse(format!("it is already at generation {done}")))
                } else {
                    Ok(evolution)
                };
            }
            // A forgotten --resume must not cost a long run.
            Ok(_) => {
                std::fs::rename(&path, self.out.join("checkpoint.previous.json")).map_err(Failure::writing(&path))?
            }
            Err(error) if self.resume && error.kind() != ErrorKind::NotFound => return Err(refuse(error.to_string())),
            Err(_) => {}
        }
        Ok(Evolution::new(base.clone(), Population::new(base)))
    }

    fn save(&self, evolution: &Evolution) -> Result<(), Failure> {
        let write = |name: &str, bytes: &[u8]| {
            let path = self.out.join(name);
            files::write_atomically(&path, bytes).map_err(Failure::writing(&path))
        };
        write(CHECKPOINT, &evolution.checkpoint())?;
        write(HISTORY, &evolution.population.history_csv())?;
        let winner =
            evolution.population.winner().map(|winner| format::write(&winner_scene(&evolution.base, winner), ""));
        winner.map_or(Ok(()), |text| write(WINNER, text.as_bytes()))
    }
}
