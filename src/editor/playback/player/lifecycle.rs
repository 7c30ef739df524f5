//! Makes a run with its worker, and puts one aside.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::state::{Phase, Playback, Sent};
use crate::editor::playback::messages::Watch;
use crate::editor::playback::pace::Pace;
use crate::editor::playback::reel::Reel;
use crate::editor::playback::run::Run;
use crate::editor::playback::taped::Source;
use crate::editor::playback::traces::Traces;
use crate::platform::Executor;
use crate::scene::Scene;

/// How long a closing window waits for a recording's files.
const RECORDING_PATIENCE: Duration = Duration::from_secs(30);

impl Playback {
    pub(in crate::editor) fn new(scene: Arc<Scene>, executor: &Executor) -> Self {
        let run = Run::new();
        let mut playback = Self {
            paused: false,
            speed: 1.0,
            traces: Traces::default(),
            is_recording: false,
            recording_ended: None,
            crash: None,
            phase: Phase::Holding,
            errand: None,
            replay: None,
            seeking_since: Instant::now(),
            sent: Sent::default(),
            reel: Reel::at(run.moment()),
            step_seconds: 0.0,
            pace: Pace::default(),
            worker: executor.spawn(Source::new(run)),
            executor: executor.clone(),
        };
        playback.start(scene, Vec::new());
        playback
    }

    /// A run of `scene` with a worker of its own.
    pub(in crate::editor) fn another(&self, scene: Arc<Scene>) -> Self {
        Self::new(scene, &self.executor)
    }

    /// Ends any recording, stands still and becomes `other`. The speed and the news of that recording stay in this place.
    pub(in crate::editor) fn trade_places(&mut self, other: &mut Self) {
        self.finish_recording();
        self.paused = true;
        // Nobody will take its reports, so it must have none to make.
        self.set_watch(Watch::default());
        self.tick(0.0, None);
        other.speed = self.speed;
        other.recording_ended = self.recording_ended.take();
        std::mem::swap(self, other);
    }

    /// Ends a recording and waits, within reason, until its files are whole.
    pub fn finish_recording(&mut self) {
        self.record(None);
        let start = Instant::now();
        while self.is_recording && start.elapsed() < RECORDING_PATIENCE {
            self.listen();
            std::thread::yield_now();
        }
    }
}
