//! The scene that a subcommand works on: its file, and the flags that change it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::{read_scene, scene_name};
use super::terminal::{Failure, warn};
use crate::scene::{Scene, keys};

const MAX_THREADS: i64 = 1024;
/// What rayon takes to mean one thread for each core.
const EVERY_CORE: usize = 0;

#[derive(clap::Args)]
pub struct SceneArguments {
    /// The scene file (- for standard input)
    scene: PathBuf,
    /// Use this seed instead of the scene's
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    /// Change a parameter, as in Sardine.orientation_radius=3, Bruce.speed=5, shark.speed=5 (every shark) or world.solid_bodies=false
    #[arg(long, value_name = "KEY=VALUE", allow_hyphen_values = true)]
    set: Vec<String>,
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use; results do not depend on it [default: every core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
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
        self.threads.start()?;
        Ok(Arc::new(scene))
    }

    pub fn path(&self) -> &Path {
        &self.scene
    }

    /// Prints the warnings of `variants` of the scene, each once.
    pub fn warn_about(&self, variants: &[&Scene]) {
        for warning in Scene::warnings_of_all(variants) {
            warn(format_args!("{}: {warning}", scene_name(&self.scene)));
        }
    }

    /// Names each key of `--set` or among `varied` that can act on none of `variants`.
    pub fn warn_about_idle_keys<'a>(&'a self, variants: &[&Scene], varied: impl IntoIterator<Item = &'a str>) {
        let set = self.set.iter().filter_map(|assignment| Some(assignment.rsplit_once('=')?.0));
        for warning in set.chain(varied).filter_map(|key| keys::idle_warning(variants, key)) {
            warn(warning);
        }
    }
}

impl Threads {
    pub fn start(&self) -> Result<(), Failure> {
        #[cfg(unix)]
        super::terminal::respect_nohup();
        let threads = self.threads.map_or(EVERY_CORE, usize::from);
        // This thread joins the pool, which spares each stage of a step a hand-over.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread();
        pool.build_global().map_err(Failure::work)
    }
}

/// Carries out one `--set`. A name may have an equals sign in it; a value has none.
fn assign(scene: &mut Scene, assignment: &str) -> Result<(), Failure> {
    let Some((key, value)) = assignment.rsplit_once('=') else {
        return Err(Failure::Usage(format!("--set needs KEY=VALUE, not `{assignment}`")));
    };
    keys::set_text(scene, key, value).map_err(Failure::usage)
}
