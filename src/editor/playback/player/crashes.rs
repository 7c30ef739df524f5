//! Notices a worker that has panicked, and replaces it.

use super::state::{Phase, Playback, Sent};
use crate::editor::playback::messages::Command;
use crate::editor::playback::pace::Pace;
use crate::editor::playback::reel::Reel;
use crate::editor::playback::run::Run;
use crate::editor::playback::taped::Source;

const RUN_HAS_STOPPED: &str = "The run has stopped. Restart runs it again.";

impl Playback {
    pub(super) fn notice_crash(&mut self) {
        if let Some(cause) = self.worker.take_crash() {
            self.crash = Some(cause);
            self.phase = Phase::Crashed;
            self.errand = None;
            self.replay = None;
            self.pace = Pace::default();
        }
        if self.has_crashed() && self.is_recording {
            self.is_recording = false;
            self.recording_ended = Some(Err(RUN_HAS_STOPPED.into()));
        }
    }

    pub(in crate::editor) fn take_crash(&mut self) -> Option<String> {
        self.crash.take()
    }

    pub(super) fn replace_worker(&mut self) {
        let run = Run::new();
        self.reel = Reel::at(run.moment());
        self.worker = self.executor.spawn(Source::new(run));
        self.worker.send(Command::Watch(self.sent.watch.clone()));
        self.sent = Sent { watch: self.sent.watch.clone(), ..Sent::default() };
    }

    #[cfg(test)]
    pub fn crash_for_test(&mut self) {
        self.worker.send(Command::Panic);
    }
}
