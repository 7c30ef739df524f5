//! Ctrl+C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::failure::WORK_FAILED_STATUS;

/// Turns the first Ctrl+C into a request to stop and keep what is finished. A second one stops at once.
pub struct Interrupt {
    is_requested: Arc<AtomicBool>,
}

impl Interrupt {
    /// Only the first call in a process has any effect.
    pub fn catch() -> Self {
        let is_requested = Arc::new(AtomicBool::new(false));
        let flag = is_requested.clone();
        let handler = move || {
            let was_requested = flag.swap(true, Ordering::Relaxed);
            if was_requested {
                std::process::exit(WORK_FAILED_STATUS.into());
            }
        };
        // Without a handler, Ctrl+C still ends the program.
        ctrlc::set_handler(handler).ok();
        Self { is_requested }
    }

    pub fn is_requested(&self) -> bool {
        self.is_requested.load(Ordering::Relaxed)
    }
}
