use std::io::Write;
use std::path::PathBuf;

use super::common::{Failure, load, print};

#[derive(clap::Args)]
pub struct Check {
    /// The scene files
    #[arg(required = true)]
    scenes: Vec<PathBuf>,
}

impl Check {
    pub fn execute(self) -> Result<(), Failure> {
        let mut failed = 0;
        for path in &self.scenes {
            match load(path) {
                Ok(scene) => {
                    let (fish, types, objects) = (scene.fish_count(), scene.fish_types.len(), scene.objects.len());
                    print(format_args!("{}: ok (fish: {fish}, types: {types}, objects: {objects})", path.display()))?;
                }
                Err(error) => {
                    failed += 1;
                    writeln!(std::io::stderr(), "{error}").ok();
                }
            }
        }
        if failed == 0 {
            Ok(())
        } else {
            Err(Failure::Work(format!("{failed} of {} checked did not load", self.scenes.len())))
        }
    }
}
