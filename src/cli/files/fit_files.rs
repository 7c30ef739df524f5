//! A fitted scene's file, and the checkpoint that stands beside it until the fit is over.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::guards::{refuse_any_scene, refuse_own_scene};
use super::keep::{Keeping, Naming};
use crate::cli::terminal::{Failure, is_dash, print_aside, warn};
use crate::export::extension_warning;
use crate::format;
use crate::platform::files;
use crate::study::fit::{Checkpoint, Fit, Problem, Report};

const CHECKPOINT_EXTENSION: &str = "checkpoint.json";

pub struct FitFiles {
    scene: PathBuf,
    checkpoint: PathBuf,
    keeping: Keeping,
}

impl FitFiles {
    /// Checks that both can be written, but changes neither. `start` is the scene that the fit starts from.
    pub fn open(out: &Path, start: Option<&Path>, keeping: Keeping) -> Result<Self, Failure> {
        if is_dash(out) {
            return Err(Failure::usage("--out needs a file's name, since the checkpoint goes beside it"));
        }
        if let Some(start) = start {
            refuse_own_scene(out, start)?;
        }
        let checkpoint = out.with_added_extension(CHECKPOINT_EXTENSION);
        for path in [out, &checkpoint] {
            files::check_writable(path).map_err(Failure::writing(path))?;
        }
        refuse_any_scene(&checkpoint)?;
        if let Some(warning) = extension_warning(out, &["ron"]) {
            warn(warning);
        }
        Ok(Self { scene: out.into(), checkpoint, keeping })
    }

    /// With no checkpoint yet, a resumed fit starts from the beginning, so that one command serves a job that is restarted.
    /// A forgotten `--resume` must not cost a long search, so the old checkpoint is kept.
    pub fn start(&self, problem: Problem, resumes: bool) -> Result<Fit, Failure> {
        let cannot_resume = |cause| Failure::Work(format!("cannot resume from {}: {cause}", self.checkpoint.display()));
        match fs::read(&self.checkpoint) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Fit::new(problem)),
            Err(error) => Err(cannot_resume(error.to_string())),
            Ok(bytes) if resumes => {
                let checkpoint = Checkpoint::read(&problem, &bytes).map_err(cannot_resume)?;
                Ok(Fit::resume(problem, checkpoint))
            }
            Ok(_) => {
                print_aside("note: without --resume, the fit starts from the beginning");
                self.keeping.keep(&[&self.checkpoint], Naming::BeforeExtension)?;
                Ok(Fit::new(problem))
            }
        }
    }

    pub fn save(&self, checkpoint: &Checkpoint) -> Result<(), Failure> {
        files::write_atomically(&self.checkpoint, &checkpoint.write()).map_err(Failure::writing(&self.checkpoint))
    }

    /// The checkpoint goes only once the scene is safe.
    pub fn finish(&self, report: &Report) -> Result<(), Failure> {
        self.keeping.keep(&[&self.scene], Naming::BeforeExtension)?;
        let text = format::write(&report.documented_scene(), "");
        files::write_atomically(&self.scene, text.as_bytes()).map_err(Failure::writing(&self.scene))?;
        fs::remove_file(&self.checkpoint).ok();
        Ok(())
    }
}
