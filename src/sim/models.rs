//! The schooling models. Each has one file, or one folder, with its sensing, steering, zones and words.

mod boids;
mod burst_coast;
mod couzin;

use std::sync::Arc;

use super::steering::CompiledModel;
use crate::scene::Model;

/// The code that runs `model`.
pub fn compile(model: &Model) -> Arc<dyn CompiledModel> {
    match *model {
        Model::Couzin(zones) => Arc::new(zones),
        Model::Boids(boids) => Arc::new(boids),
        Model::BurstCoast(kicks) => Arc::new(kicks),
    }
}
