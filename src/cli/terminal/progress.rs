//! Showing how far a long job has come.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const TIME_BETWEEN_PAUSES: Duration = Duration::from_millis(200);

/// A bar on standard error, drawn only if that is a terminal. Dropping it clears it.
pub fn progress_bar(length: u64, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left {{msg}}");
    let style = ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// When a job should next pause to report, to write out what it has, and to look for Ctrl+C.
pub fn next_pause() -> Instant {
    Instant::now() + TIME_BETWEEN_PAUSES
}
