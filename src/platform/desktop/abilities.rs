//! What a desktop can do that a browser cannot.

use std::time::Duration;

/// Whether a path leads back to a file, so that it can be saved over, reopened and watched.
pub const HAS_FILES: bool = true;
/// Tasks get threads.
pub const TASK_SLICE: Option<Duration> = None;
