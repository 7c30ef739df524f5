//! An evolution.

use std::time::Duration;

use super::study::{Checkpointed, Finding, Study, deadline_in};
use crate::api::error::Error;
use crate::api::scene::Scene;
use crate::api::table::Table;
use crate::study::{self, Population, Trial, Verdict, generation_steps, winner_scene};

/// Species of boids, bred to outlive a scene's sharks. After the last generation the winner is tried against a control.
pub struct Evolution {
    evolution: study::Evolution,
    /// At least 1, and at least as many as are finished.
    last_generation: u32,
    stage: Stage,
}

enum Stage {
    Breeding,
    Judging(Box<Trial>),
    Judged(Verdict),
}

impl Evolution {
    /// One that will end after `generations`, as the scene's `evolution` has it.
    pub fn new(scene: &Scene, generations: u32) -> Result<Self, Error> {
        let evolution = study::Evolution::new(scene.content.clone(), Population::new(&scene.content));
        let mut evolution = Self { evolution, last_generation: 0, stage: Stage::Breeding };
        evolution.end_after(generations)?;
        Ok(evolution)
    }

    /// Moves its end, also once it is done.
    pub fn end_after(&mut self, generations: u32) -> Result<(), Error> {
        let least = self.evolution.population.generations().max(1);
        if generations < least {
            return Err(Error::invalid(format_args!("`generations` must be at least {least}, not {generations}")));
        }
        if generations != self.last_generation {
            self.last_generation = generations;
            self.stage = Stage::Breeding;
        }
        Ok(())
    }

    /// A row for each finished generation.
    pub fn history(&self) -> Table {
        Table(self.evolution.population.history_table())
    }

    /// The winner and the verdict on it, once it is done.
    pub fn finding(&self) -> Option<Finding> {
        let Stage::Judged(verdict) = &self.stage else { return None };
        let winner = self.evolution.population.winner()?;
        Some(Finding {
            scene: Scene::of(winner_scene(&self.evolution.base, winner)),
            table: self.history(),
            json: self.evolution.json(winner, verdict).to_string(),
            text: verdict.to_string(),
        })
    }
}

impl Study for Evolution {
    fn work(&mut self, time: Duration) -> bool {
        let Self { evolution, last_generation, stage } = self;
        match stage {
            Stage::Breeding if evolution.population.generations() < *last_generation => {
                evolution.work(generation_steps(&evolution.base), deadline_in(time));
            }
            Stage::Breeding => {
                let winner = evolution.population.winner().expect("at least one generation has ended");
                *stage = Stage::Judging(Box::new(Trial::new(evolution.base.clone(), winner.clone())));
            }
            Stage::Judging(trial) => {
                if let Some(verdict) = trial.work(deadline_in(time)) {
                    *stage = Stage::Judged(verdict);
                }
            }
            Stage::Judged(_) => {}
        }
        matches!(stage, Stage::Judged(_))
    }

    /// The verdict counts as one more generation.
    fn progress(&self) -> f64 {
        let judged = match &self.stage {
            Stage::Breeding => 0.0,
            Stage::Judging(trial) => trial.progress().into(),
            Stage::Judged(_) => 1.0,
        };
        (f64::from(self.evolution.population.generations()) + judged) / (f64::from(self.last_generation) + 1.0)
    }

    fn warnings(&self) -> Vec<String> {
        let base = &self.evolution.base;
        let mut warnings: Vec<String> = base.warnings().iter().map(ToString::to_string).collect();
        warnings.extend(study::Evolution::idle_warning(base).map(str::to_owned));
        warnings
    }
}

impl Checkpointed for Evolution {
    fn checkpoint(&self) -> Vec<u8> {
        self.evolution.checkpoint()
    }

    fn take_up(&mut self, checkpoint: &[u8]) -> Result<(), String> {
        let evolution = study::Evolution::resume(self.evolution.base.clone(), checkpoint)?;
        let done = evolution.population.generations();
        if done > self.last_generation {
            return Err(format!("it is already at generation {done}"));
        }
        self.evolution = evolution;
        self.stage = Stage::Breeding;
        Ok(())
    }
}
