//! What the run is told: to start, seek, take an edit or record.

use std::sync::Arc;

use web_time::Instant;

use super::readings::step_near;
use super::state::{Errand, Phase, Playback, Replay};
use crate::editor::playback::messages::{Command, Watch};
use crate::editor::playback::pace::Pace;
use crate::editor::playback::taped::Tape;
use crate::editor::playback::timeline::TimedEdit;
use crate::editor::playback::traces::Traces;
use crate::export::Recorder;
use crate::scene::{Scene, widen};

/// Where the time step changes on the way, the step at a time is found by guessing again, at most this often.
const MOST_GUESSES: u8 = 8;

impl Playback {
    /// Runs `scene` from step 0, with `edits` to come.
    pub(in crate::editor) fn start(&mut self, scene: Arc<Scene>, edits: Vec<TimedEdit>) {
        self.begin(Command::Start(scene, edits));
    }

    /// Shows a recording from its first frame. This playback is then of no use for a run.
    pub(in crate::editor) fn screen(&mut self, tape: Arc<Tape>) {
        self.begin(Command::Screen(tape));
    }

    fn begin(&mut self, start: Command) {
        // A panic that has not been noticed yet would swallow the start.
        self.notice_crash();
        if self.has_crashed() {
            self.replace_worker();
        }
        self.jump(0, start);
        self.sent.jumps_at_start = self.sent.jumps;
        self.sent.revisions += 1;
        self.traces = Traces::default();
        self.replay = None;
    }

    /// Runs `scene` from step 0 to `seconds`, and shows nothing of the way there.
    pub(in crate::editor) fn replay(&mut self, scene: Arc<Scene>, seconds: f64) {
        let step = (seconds / widen(scene.time_step)).round() as u64;
        let started = self.replay.map_or_else(Instant::now, |replay| replay.started);
        self.start(scene, Vec::new());
        self.run_errand(step, Errand { seconds, guesses_left: MOST_GUESSES });
        self.replay = Some(Replay { started, reached_seconds: 0.0 });
    }

    /// Goes to the step that is nearest to `seconds`, also ahead of what was simulated.
    pub fn seek_time(&mut self, seconds: f64) {
        self.run_errand(step_near(self.frame(), seconds), Errand { seconds, guesses_left: MOST_GUESSES });
    }

    pub(super) fn run_errand(&mut self, step: u64, errand: Errand) {
        self.seek(step);
        self.errand = Some(errand).filter(|_| !self.has_crashed());
    }

    pub fn seek(&mut self, step: u64) {
        if !self.has_crashed() {
            self.jump(step, Command::Seek(step));
        }
    }

    fn jump(&mut self, step: u64, command: Command) {
        if !matches!(self.phase, Phase::Seeking { .. }) {
            self.seeking_since = Instant::now();
        }
        self.phase = Phase::Seeking { to: step };
        self.errand = None;
        self.sent.jumps += 1;
        self.pace = Pace::default();
        self.reel.clear_queue();
        self.worker.send(command);
    }

    /// Pauses and goes `steps` forwards or backwards.
    pub fn nudge(&mut self, steps: i64) {
        self.paused = true;
        self.seek(self.position().saturating_add_signed(steps));
    }

    /// Carries on with `scene` from where the run stands. What lay ahead of that is forgotten.
    pub(in crate::editor) fn edit(&mut self, scene: Arc<Scene>) {
        self.sent.revisions += 1;
        self.worker.send(Command::Edit(scene));
    }

    /// Says what is being looked at. The hash is, whenever the run is paused.
    pub fn set_watch(&mut self, watch: Watch) {
        let mut watch = Watch { hash: self.paused, ..watch };
        // The run would replay all its past in search of them.
        watch.followed.retain(|swimmer| !swimmer.is_real());
        if watch != self.sent.watch {
            self.sent.watch = watch.clone();
            self.worker.send(Command::Watch(watch));
        }
    }

    /// Starts a recording at the present step, or with `None` ends one.
    pub fn record(&mut self, recorder: Option<Recorder>) {
        self.is_recording |= recorder.is_some();
        self.worker.send(Command::Record(recorder));
    }
}
