//! The schooling models. Each has one file with its sensing, steering, zones and words.

mod boids;
mod couzin;

use std::sync::Arc;

use super::steering::CompiledModel;
use crate::scene::Model;

/// The code that runs `model`.
pub fn compile(model: &Model) -> Arc<dyn CompiledModel> {
    match *model {
        Model::Couzin(zones) => Arc::new(zones),
        Model::Boids(boids) => Arc::new(boids),
    }
}
