//! `shoal check`: whether scene files load, and what in them is surely not meant.

use std::path::PathBuf;

use super::files::{read_scene, scene_name};
use super::terminal::{Failure, print_aside, print_result, warn};
use crate::scene::Scene;

#[derive(clap::Args)]
pub struct CheckCommand {
    /// The scene files (- for standard input)
    #[arg(required = true)]
    scenes: Vec<PathBuf>,
}

impl CheckCommand {
    pub fn execute(self) -> Result<(), Failure> {
        let mut failed = 0;
        for path in &self.scenes {
            match read_scene(path) {
                Ok(scene) => report(&scene_name(path), &scene)?,
                Err(error) => {
                    print_aside(error);
                    failed += 1;
                }
            }
        }
        if failed > 0 {
            return Err(Failure::Work(format!("{failed} of {} checked did not load", self.scenes.len())));
        }
        Ok(())
    }
}

fn report(name: &str, scene: &Scene) -> Result<(), Failure> {
    for warning in scene.warnings() {
        warn(format_args!("{name}: {warning}"));
    }
    let fish = scene.fish_count();
    let types = scene.fish_types.len();
    let objects = scene.objects.len();
    print_result(format_args!("{name}: ok (fish: {fish}, types: {types}, objects: {objects})"))
}
