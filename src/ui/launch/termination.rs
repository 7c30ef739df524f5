//! Ending in good order when the system says so: at a logout, a `kill`, or Ctrl+C in the terminal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// A window that has not closed by then is frozen. Its recovery file says that it did not close.
const PATIENCE: Duration = Duration::from_secs(5);
const FROZEN_EXIT_CODE: i32 = 1;

/// Gives a flag that is raised when the program is told to end.
pub fn listen(ctx: &egui::Context) -> Arc<AtomicBool> {
    let must_end = Arc::new(AtomicBool::new(false));
    let flag = must_end.clone();
    let ctx = ctx.clone();
    let handler = move || {
        flag.store(true, Ordering::Relaxed);
        let ctx = ctx.clone();
        // A frozen interface may hold the lock that this takes.
        std::thread::spawn(move || ctx.request_repaint());
        std::thread::sleep(PATIENCE);
        std::process::exit(FROZEN_EXIT_CODE);
    };
    // Without a handler a signal ends the program as a crash does, which recovery copes with.
    ctrlc::set_handler(handler).ok();
    must_end
}
