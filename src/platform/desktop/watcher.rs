use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use crate::platform::Wake;

/// Changes when a file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(SystemTime, u64);

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = std::fs::metadata(path).ok()?;
        Some(Self(metadata.modified().ok()?, metadata.len()))
    }
}

/// Looks at a file from a thread of its own, so that an idle window need not run frames to notice a change.
pub struct Watcher {
    pub path: PathBuf,
    changed: Arc<AtomicBool>,
}

impl Watcher {
    pub fn new(path: PathBuf, wake: Wake) -> Self {
        let changed = Arc::new(AtomicBool::new(false));
        let (flag, watched) = (Arc::downgrade(&changed), path.clone());
        std::thread::spawn(move || {
            let (mut reported, mut last) = (None, None);
            while let Some(flag) = flag.upgrade() {
                let now = Stamp::of(&watched);
                // Waits for two equal looks, in case the file is still being written.
                if now == last && now != reported {
                    reported = now;
                    flag.store(true, Ordering::Relaxed);
                    wake();
                }
                last = now;
                std::thread::sleep(Duration::from_millis(250));
            }
        });
        Self { path, changed }
    }

    /// Whether the file may have changed since the last call.
    pub fn take_change(&self) -> bool {
        self.changed.swap(false, Ordering::Relaxed)
    }
}
