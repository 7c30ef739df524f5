//! What sweeps, evolutions and fits have in common.

use std::time::{Duration, Instant};

use crate::api::scene::Scene;
use crate::api::table::Table;

/// A slice is cut to this, so that any `Duration` can be added to the clock.
const LONGEST_SLICE: Duration = Duration::from_secs(365 * 24 * 3600);

/// A long job that can be stopped, kept in a `Checkpoint` and carried on.
/// It uses rayon's current thread pool, and its result depends on
/// neither that nor where it was stopped. Only Shoal's own types implement it.
pub trait Study: Checkpointed + Send {
    /// Works for about `time`, and says whether it is done.
    fn work(&mut self, time: Duration) -> bool;

    /// From 0 to 1.
    fn progress(&self) -> f64;

    /// What is hardly meant, as sentences.
    fn warnings(&self) -> Vec<String>;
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
