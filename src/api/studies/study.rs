//! What sweeps, evolutions and fits have in common.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io};

use crate::api::error::Error;
use crate::api::scene::Scene;
use crate::api::table::Table;
use crate::platform::files;

/// A slice is cut to this, so that any `Duration` can be added to the clock.
const LONGEST_SLICE: Duration = Duration::from_secs(365 * 24 * 3600);

/// A long job that can be stopped, stored and carried on. It uses rayon's current thread pool, and its result depends on
/// neither that nor where it was stopped. Only Shoal's own types implement it.
pub trait Study: Checkpointed + Send {
    /// Works for about `time`, and says whether it is done.
    fn work(&mut self, time: Duration) -> bool;

    /// From 0 to 1.
    fn progress(&self) -> f64;

    /// What is hardly meant, as sentences.
    fn warnings(&self) -> Vec<String>;

    /// Writes what is finished to a file, or leaves the old one whole. The command line's `--resume` reads it too.
    fn save(&self, path: &Path) -> Result<(), Error> {
        let written = files::write_atomically(path, &self.checkpoint());
        written.map_err(|error| Error::io(format_args!("cannot write {}: {error}", path.display()), &error))
    }

    /// Carries on from a file, if there is one. It must be of this very study.
    fn resume(&mut self, path: &Path) -> Result<(), Error> {
        let refusal = format!("cannot resume from {}", path.display());
        match fs::read(path) {
            Ok(bytes) => self.take_up(&bytes).map_err(|problem| Error::invalid(format_args!("{refusal}: {problem}"))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            Err(error) => Err(Error::io(format_args!("{refusal}: {error}"), &error)),
        }
    }
}

/// It is not exported, which seals [`Study`].
pub trait Checkpointed {
    #[doc(hidden)]
    fn checkpoint(&self) -> Vec<u8>;

    /// After an error it is as it was.
    #[doc(hidden)]
    fn take_up(&mut self, checkpoint: &[u8]) -> Result<(), String>;
}

/// What an evolution or a fit has found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The scene that the command line saves.
    pub scene: Scene,
    /// An evolution's history, or a fit's parameters with their ranges.
    pub table: Table,
    /// What the command prints with `--json`.
    pub json: String,
    /// The same in words.
    pub text: String,
}

pub(super) fn deadline_in(time: Duration) -> Instant {
    Instant::now() + time.min(LONGEST_SLICE)
}
