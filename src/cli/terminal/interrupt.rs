//! Ctrl+C, and the signals that are taken as it is: SIGTERM from a scheduler, and SIGHUP from a closing terminal.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::failure::WORK_FAILED_STATUS;

/// `timeout` and a closing terminal both send their signal twice, which is still one request.
const LONGEST_ECHO: Duration = Duration::from_secs(1);

/// Turns the first signal into a request to stop and keep what is finished. A later one stops at once.
pub struct Interrupt {
    requested_at: Arc<OnceLock<Instant>>,
}

impl Interrupt {
    /// Only the first call in a process has any effect.
    pub fn catch() -> Self {
        let requested_at = Arc::new(OnceLock::new());
        let shared = requested_at.clone();
        let handler = move || {
            if shared.get_or_init(Instant::now).elapsed() > LONGEST_ECHO {
                std::process::exit(WORK_FAILED_STATUS.into());
            }
        };
        // Without a handler, a signal still ends the program.
        ctrlc::set_handler(handler).ok();
        Self { requested_at }
    }

    pub fn is_requested(&self) -> bool {
        self.requested_at.get().is_some()
    }
}

/// A write past `ulimit -f` then fails as on a full disk, where it would end the program and leave half a file.
/// Only threads that start after this call inherit that.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    {
        use ctrlc::Signal;

        // `|` is the one way that ctrlc offers to make a set of signals.
        #[expect(clippy::eq_op)]
        let excesses = Signal::SIGXFSZ | Signal::SIGXFSZ;
        excesses.thread_block().ok();
    }
}

/// `nohup` has a program ignore SIGHUP, which [`Interrupt::catch`] would undo. So the signal is blocked instead.
/// Only threads that start after this call inherit that.
#[cfg(unix)]
pub fn respect_nohup() {
    use std::process::{Command, Stdio};

    use ctrlc::Signal;

    // Safe Rust cannot ask whether a signal is ignored, but a child inherits the answer, and survives if it is.
    let child = Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).stdin(Stdio::null()).status();
    if child.is_ok_and(|status| status.success()) {
        // `|` is the one way that ctrlc offers to make a set of signals.
        #[expect(clippy::eq_op)]
        let hangups = Signal::SIGHUP | Signal::SIGHUP;
        hangups.thread_block().ok();
    }
}
