//! Tells of background work that has crashed.

use super::state::Editor;

/// Background work that ended in a panic.
#[derive(Debug)]
pub struct Failure {
    pub title: &'static str,
    pub message: String,
}

impl Editor {
    /// The next crash of background work that nobody has been told of.
    pub fn take_failure(&mut self) -> Option<Failure> {
        let failure = |title: &'static str, cause: String, what_now: &str| Failure {
            title,
            message: format!("This is a fault in Shoal: {cause}\nYour scene is unchanged. {what_now}"),
        };
        if let Some(cause) = self.playback.take_crash() {
            return Some(failure("The run stopped", cause, "Restart runs it again."));
        }
        if let Some(cause) = self.evolution.take_crash() {
            return Some(failure("The evolution stopped", cause, "The generations that had ended are kept."));
        }
        if let Some(cause) = self.compare.take_crash() {
            return Some(failure("The comparison stopped", cause, "A change to it or to the tracks starts another."));
        }
        if let Some(cause) = self.fit.take_crash() {
            return Some(failure("The fit stopped", cause, "The reports of earlier fits are kept."));
        }
        let cause = self.sweep.take_crash()?;
        Some(failure("The sweep stopped", cause, "The results so far are kept."))
    }
}
