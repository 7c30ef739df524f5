//! `shoal check`: whether scene files load.

use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::output::{print_aside, print_result};
use super::scene_arguments::read_scene;
use crate::scene::Scene;

#[derive(clap::Args)]
pub struct CheckCommand {
    /// The scene files
    #[arg(required = true)]
    scenes: Vec<PathBuf>,
}

impl CheckCommand {
    pub fn execute(self) -> Result<(), Failure> {
        let mut failed = 0;
        for path in &self.scenes {
            match read_scene(path) {
                Ok(scene) => print_contents(path, &scene)?,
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

fn print_contents(path: &Path, scene: &Scene) -> Result<(), Failure> {
    let fish = scene.fish_count();
    let types = scene.fish_types.len();
    let objects = scene.objects.len();
    print_result(format_args!("{}: ok (fish: {fish}, types: {types}, objects: {objects})", path.display()))
}
