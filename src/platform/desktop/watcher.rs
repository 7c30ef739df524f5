//! Noticing that another program has changed a file.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::platform::wake::Wake;

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(250);

/// Changes when a file does. It is part of a recovery file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    /// Since 1970.
    modified: Duration,
    bytes: u64,
}

impl Stamp {
    /// `None` if there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = std::fs::metadata(path).ok()?;
        let modified = metadata.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        Some(Self { modified, bytes: metadata.len() })
    }

    /// Whether the file was written after `time`, which counts from 1970.
    pub fn is_after(self, time: Duration) -> bool {
        self.modified > time
    }
}

/// Looks at a file from a thread of its own, so that an idle window need not run frames to notice a change.
pub struct Watcher {
    pub path: PathBuf,
    /// Set by the thread, which ends when this is dropped.
    has_changed: Arc<AtomicBool>,
}

impl Watcher {
    pub fn new(path: PathBuf, wake: Wake) -> Self {
        let has_changed = Arc::new(AtomicBool::new(false));
        let flag = Arc::downgrade(&has_changed);
        let watched = path.clone();
        std::thread::spawn(move || watch(&watched, &flag, &wake));
        Self { path, has_changed }
    }

    /// Whether the file may have changed since the last call.
    pub fn take_change(&self) -> bool {
        self.has_changed.swap(false, Ordering::Relaxed)
    }
}

fn watch(path: &Path, flag: &Weak<AtomicBool>, wake: &Wake) {
    let mut reported = None;
    let mut previous = None;
    while let Some(has_changed) = flag.upgrade() {
        let stamp = Stamp::of(path);
        // Waits for two equal looks, in case the file is still being written.
        let has_settled = stamp == previous;
        if has_settled && stamp != reported {
            reported = stamp;
            has_changed.store(true, Ordering::Relaxed);
            wake();
        }
        previous = stamp;
        std::thread::sleep(TIME_BETWEEN_LOOKS);
    }
}
