//! What the subcommands share.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::format::{self, ReadError, Sink};
use crate::platform::files;
use crate::scene::{Scene, keys};

pub enum Failure {
    /// A bad scene or failed work: status 1.
    Work(String),
    /// Bad usage: status 2.
    Usage(String),
}

impl Failure {
    pub fn work(error: impl Display) -> Self {
        Self::Work(error.to_string())
    }

    pub fn usage(error: impl Display) -> Self {
        Self::Usage(error.to_string())
    }

    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Work(format!("cannot write {}: {error}", path.display()))
    }
}

#[derive(clap::Args)]
pub struct SceneArguments {
    /// The scene file
    scene: PathBuf,
    /// Use this seed instead of the scene's
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many threads to use; results do not depend on it [default: every core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Change a parameter, as in Sardine.orientation_radius=3, shark.speed=5 or world.solid_bodies=false
    #[arg(long, value_name = "KEY=VALUE", allow_hyphen_values = true)]
    set: Vec<String>,
}

impl SceneArguments {
    /// Sets up the threads and gives the scene as the flags have it.
    pub fn prepare(&self) -> Result<Arc<Scene>, Failure> {
        let mut scene = load(&self.scene).map_err(Failure::work)?;
        scene.seed = self.seed.unwrap_or(scene.seed);
        for assignment in &self.set {
            let (key, value) = assignment
                .rsplit_once('=')
                .ok_or_else(|| Failure::Usage(format!("--set needs KEY=VALUE, not `{assignment}`")))?;
            keys::set_text(&mut scene, key, value).map_err(Failure::usage)?;
        }
        scene.validate().map_err(Failure::usage)?;
        // This thread joins the pool, which spares each stage of a step a hand-over.
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from)).use_current_thread();
        pool.build_global().map_err(Failure::work)?;
        Ok(Arc::new(scene))
    }

    /// Refuses outputs that would overwrite the scene or each other.
    pub fn protect<'a>(&'a self, outputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<(), Failure> {
        let mut taken = vec![&self.scene];
        for output in outputs {
            if taken.iter().any(|other| files::is_same_file(output, other)) {
                return Err(Failure::Usage(format!(
                    "{} is already the scene or another output; choose another name",
                    output.display()
                )));
            }
            taken.push(output);
        }
        Ok(())
    }
}

pub fn load(path: &Path) -> Result<Scene, ReadError> {
    let name = path.display().to_string();
    let bytes = files::read_limited(path, format::MAX_FILE_BYTES).map_err(|error| ReadError::whole(&name, error))?;
    Ok(format::read(&name, &bytes)?.0)
}

/// A file to stream to; `-` is standard output.
pub fn create(path: &Path) -> Result<Sink, Failure> {
    if path == Path::new("-") {
        return Ok(Sink { name: "standard output".into(), stream: Box::new(io::stdout()) });
    }
    Ok(Sink { name: path.display().to_string(), stream: Box::new(File::create(path).map_err(Failure::writing(path))?) })
}

/// Prints a line of results. Unlike `println!`, it does not panic on a closed pipe.
pub fn print(line: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}").map_err(Failure::writing(Path::new("standard output")))
}

/// A bar on standard error, drawn only if that is a terminal.
pub fn progress_bar(length: u64, unit: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left {{msg}}"));
    ProgressBar::new(length)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(indicatif::ProgressFinish::AndClear)
}

/// When a job should next pause to report and to look for Ctrl+C.
pub fn next_pause() -> Instant {
    Instant::now() + Duration::from_millis(200)
}

/// Turns the first Ctrl+C into a request to stop and keep what is finished. A second one stops at once.
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn catch() -> Self {
        let requested = Arc::new(AtomicBool::new(false));
        let flag = requested.clone();
        let handler = move || {
            if flag.swap(true, Ordering::Relaxed) {
                std::process::exit(1);
            }
        };
        // Without a handler, Ctrl+C still ends the program.
        ctrlc::set_handler(handler).ok();
        Self(requested)
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
