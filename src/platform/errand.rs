//! One piece of work that may take longer than a frame, such as writing a large file.

use std::sync::mpsc::{self, Receiver};

use super::worker::Executor;

/// Work that has been started. Dropping it does not stop the work.
pub struct Errand<Outcome> {
    pub(super) outcome: Receiver<Outcome>,
}

impl Executor {
    /// Does `work` on a thread of its own where there are threads, and else at once.
    pub fn start_errand<Outcome: Send + 'static>(
        &self,
        work: impl FnOnce() -> Outcome + Send + 'static,
    ) -> Errand<Outcome> {
        let (sender, outcome) = mpsc::channel();
        let wake = self.wake.clone();
        let work_and_tell = move || {
            sender.send(work()).ok();
            wake();
        };
        if self.slice.is_some() {
            work_and_tell();
        } else {
            std::thread::spawn(work_and_tell);
        }
        Errand { outcome }
    }
}

impl<Outcome> Errand<Outcome> {
    /// The outcome, once, if the work has ended.
    pub fn poll(&self) -> Option<Outcome> {
        self.outcome.try_recv().ok()
    }

    /// Blocks until the work has ended. `None` if it panicked.
    pub fn wait(self) -> Option<Outcome> {
        self.outcome.recv().ok()
    }
}
