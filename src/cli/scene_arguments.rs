//! The scene that a subcommand works on: its file, and the flags that change it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::failure::Failure;
use crate::format::{self, ReadError};
use crate::platform::files;
use crate::scene::{Scene, keys};

const MAX_THREADS: i64 = 1024;
/// What rayon takes to mean one thread for each core.
const EVERY_CORE: usize = 0;

#[derive(clap::Args)]
pub struct SceneArguments {
    /// The scene file
    scene: PathBuf,
    /// Use this seed instead of the scene's
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many threads to use; results do not depend on it [default: every core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Change a parameter, as in Sardine.orientation_radius=3, Bruce.speed=5, shark.speed=5 (every shark) or world.solid_bodies=false
    #[arg(long, value_name = "KEY=VALUE", allow_hyphen_values = true)]
    set: Vec<String>,
}

impl SceneArguments {
    /// Sets up the threads and gives the scene as the flags have it.
    pub fn prepare(&self) -> Result<Arc<Scene>, Failure> {
        let mut scene = read_scene(&self.scene).map_err(Failure::work)?;
        if let Some(seed) = self.seed {
            scene.seed = seed;
        }
        for assignment in &self.set {
            assign(&mut scene, assignment)?;
        }
        scene.validate().map_err(Failure::usage)?;
        self.start_threads()?;
        Ok(Arc::new(scene))
    }

    /// Refuses outputs that would overwrite the scene or each other.
    pub fn refuse_overwriting(&self, outputs: &[impl AsRef<Path>]) -> Result<(), Failure> {
        let mut taken = vec![self.scene.as_path()];
        for output in outputs {
            let output = output.as_ref();
            if taken.iter().any(|other| files::is_same_file(output, other)) {
                let name = output.display();
                let problem = format!("{name} is already the scene or another output; choose another name");
                return Err(Failure::Usage(problem));
            }
            taken.push(output);
        }
        Ok(())
    }

    fn start_threads(&self) -> Result<(), Failure> {
        let threads = self.threads.map_or(EVERY_CORE, usize::from);
        // This thread joins the pool, which spares each stage of a step a hand-over.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread();
        pool.build_global().map_err(Failure::work)
    }
}

pub fn read_scene(path: &Path) -> Result<Scene, ReadError> {
    let name = path.display().to_string();
    let bytes = files::read_limited(path, format::MAX_FILE_BYTES).map_err(|error| ReadError::whole(&name, error))?;
    let (scene, _comments) = format::read(&name, &bytes)?;
    Ok(scene)
}

/// Carries out one `--set`. A name may have an equals sign in it; a value has none.
fn assign(scene: &mut Scene, assignment: &str) -> Result<(), Failure> {
    let Some((key, value)) = assignment.rsplit_once('=') else {
        return Err(Failure::Usage(format!("--set needs KEY=VALUE, not `{assignment}`")));
    };
    keys::set_text(scene, key, value).map_err(Failure::usage)
}
