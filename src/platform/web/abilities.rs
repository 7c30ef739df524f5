//! What a browser cannot do that a desktop can.

use std::time::Duration;

/// A path does not lead back to a file, so none can be saved over, reopened or watched.
pub const HAS_FILES: bool = false;
/// The page has one thread, so tasks take turns between frames.
pub const TASK_SLICE: Option<Duration> = Some(Duration::from_millis(12));
