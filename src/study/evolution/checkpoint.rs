//! A population as a file, with the scene that it was bred in.

use serde::{Deserialize, Serialize};

use super::population::Population;
use crate::format;
use crate::scene::Scene;

/// The version of this file alone. The scene inside has its own.
const CHECKPOINT_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Checkpoint {
    version: u32,
    /// As a scene file holds it.
    scene: String,
    population: Population,
}

pub fn write(base: &Scene, population: &Population) -> Vec<u8> {
    let checkpoint =
        Checkpoint { version: CHECKPOINT_VERSION, scene: format::write(base, ""), population: population.clone() };
    serde_json::to_vec(&checkpoint).expect("a checkpoint is plain data")
}

/// The population of a checkpoint, or why it cannot carry on in `base`.
pub fn read(base: &Scene, bytes: &[u8]) -> Result<Population, String> {
    let checkpoint = parse(bytes)?;
    let (mut scene, _) = format::read("its scene", checkpoint.scene.as_bytes()).map_err(|error| error.to_string())?;
    // No result depends on what objects are called, and a checkpoint may be from before they had names.
    for (stored, present) in scene.objects.iter_mut().zip(&base.objects) {
        stored.name.clone_from(&present.name);
    }
    if !scene.has_same_content(base) {
        return Err("it was made with another scene, seed or --set".into());
    }
    if !checkpoint.population.fits(base) {
        return Err("it is damaged (its species do not fit its scene)".into());
    }
    Ok(checkpoint.population)
}

fn parse(bytes: &[u8]) -> Result<Checkpoint, String> {
    let damaged = |error: serde_json::Error| format!("it is damaged ({error})");
    // The version comes first, since a newer file may have other fields.
    let json: serde_json::Value = serde_json::from_slice(bytes).map_err(damaged)?;
    if json["version"].as_u64().is_some_and(|version| version > CHECKPOINT_VERSION.into()) {
        return Err("it was made by a newer Shoal".into());
    }
    serde_json::from_value(json).map_err(damaged)
}
