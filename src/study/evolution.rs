//! Plays generations, and keeps a run in a checkpoint.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::Population;
use super::arena::{Bout, arena};
use super::pool::Pool;
use crate::format;
use crate::scene::Scene;

const CHECKPOINT_VERSION: u32 = 1;

pub struct Evolution {
    pub base: Arc<Scene>,
    pub population: Population,
    /// The trials of the present generation, and the results of those that have ended.
    pool: Option<Pool<Bout>>,
    results: Vec<(usize, Vec<f64>)>,
}

#[derive(Serialize, Deserialize)]
struct Checkpoint {
    version: u32,
    scene: String,
    population: Population,
}

impl Evolution {
    pub fn new(base: Arc<Scene>, population: Population) -> Self {
        Self { base, population, pool: None, results: Vec::new() }
    }

    /// Works until about `deadline` on a generation of `steps` steps; true once that generation has ended.
    pub fn work(&mut self, steps: u64, deadline: Instant) -> bool {
        let Self { base, population, pool, results } = self;
        let trials = pool.get_or_insert_with(|| Pool::new(base.evolution.trials as usize));
        let start =
            |trial: usize| Bout::new(trial, arena(base, &population.species, population.generations(), trial), steps);
        results.extend(trials.work(deadline, start));
        if !trials.is_done() {
            return false;
        }
        results.sort_by_key(|(trial, _)| *trial);
        let mean =
            |species: usize| results.iter().map(|(_, fitness)| fitness[species]).sum::<f64>() / results.len() as f64;
        let fitness: Vec<f64> = (0..population.species.len()).map(mean).collect();
        population.advance(base, &fitness, base.time_at(steps));
        *pool = None;
        results.clear();
        true
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        let checkpoint = Checkpoint {
            version: CHECKPOINT_VERSION,
            scene: format::write(&self.base, ""),
            population: self.population.clone(),
        };
        serde_json::to_vec(&checkpoint).expect("a checkpoint is plain data")
    }

    /// Carries on from a checkpoint, which must be of `base`.
    pub fn resume(base: Arc<Scene>, checkpoint: &[u8]) -> Result<Self, String> {
        let damaged = |error: serde_json::Error| format!("it is damaged ({error})");
        let value: serde_json::Value = serde_json::from_slice(checkpoint).map_err(damaged)?;
        if value["version"].as_u64().is_some_and(|version| version > CHECKPOINT_VERSION.into()) {
            return Err("it was made by a newer Shoal".into());
        }
        let Checkpoint { scene, population, .. } = serde_json::from_value(value).map_err(damaged)?;
        match format::read("its scene", scene.as_bytes()) {
            Err(error) => Err(error.to_string()),
            Ok((scene, _)) if scene != *base => Err("it was made with another scene, seed or --set".into()),
            Ok(_) if !population.fits(&base) => Err("it is damaged (its species do not fit its scene)".into()),
            Ok(_) => Ok(Self::new(base, population)),
        }
    }
}
