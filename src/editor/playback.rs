//! The clock that paces the run, and the moments that it has delivered.

use std::collections::VecDeque;
use std::sync::Arc;

use super::run::{Command, Moment, Report, Run, Watch};
use super::timeline::TimedEdit;
use super::traces::Traces;
use crate::format::Recorder;
use crate::platform::{Executor, Worker};
use crate::scene::Scene;
use crate::sim::{Explanation, Frame};

/// A longer gap between frames, such as a hidden tab, is not made up for.
const LONGEST_TICK_SECONDS: f64 = 0.25;
const TRAIL_FRAMES: usize = 16;
const TRAIL_FISH_BUDGET: usize = 600_000;

pub struct Playback {
    pub paused: bool,
    /// Simulated seconds per real second.
    pub speed: f64,
    pub traces: Traces,
    pub is_recording: bool,
    /// How the last recording ended, until someone takes it.
    pub recording_ended: Option<Result<(), String>>,
    worker: Worker<Run>,
    watch: Watch,
    /// The moment that the views move towards, and the frames before it, newest first.
    shown: Moment,
    earlier: VecDeque<Arc<Frame>>,
    /// Moments that came before they were due.
    queue: VecDeque<Moment>,
    /// The step on screen, with the fraction that is interpolated.
    playhead: f64,
    requested: u64,
    was_playing: bool,
    /// The count of starts and seeks; its value at the last start; and whether the run has caught up with it.
    epoch: u64,
    start_epoch: u64,
    is_settled: bool,
    step_seconds: f64,
    pace: Pace,
}

/// The steps per real second over the last second or so.
#[derive(Default)]
struct Pace {
    steps: f64,
    seconds: f64,
    steps_per_second: Option<f64>,
}

impl Playback {
    pub(super) fn new(scene: Arc<Scene>, executor: &Executor) -> Self {
        let run = Run::new();
        let mut playback = Self {
            paused: false,
            speed: 1.0,
            traces: Traces::default(),
            is_recording: false,
            recording_ended: None,
            shown: run.moment(),
            worker: executor.spawn(run),
            watch: Watch::default(),
            earlier: VecDeque::new(),
            queue: VecDeque::new(),
            playhead: 0.0,
            requested: 0,
            was_playing: false,
            epoch: 0,
            start_epoch: 0,
            is_settled: true,
            step_seconds: 0.0,
            pace: Pace::default(),
        };
        playback.start(scene, Vec::new());
        playback
    }

    pub fn moment(&self) -> &Moment {
        &self.shown
    }

    pub fn frame(&self) -> &Frame {
        &self.shown.frame
    }

    /// Why the fish with this id turns, once the run has said.
    pub fn explanation(&self, id: u32) -> Option<&Explanation> {
        self.shown.explanation.as_ref().filter(|about| self.frame().locate(id) == Some((about.kind, about.ordinal)))
    }

    /// The frames before the present one, newest first.
    pub fn earlier_frames(&self) -> impl Iterator<Item = &Frame> {
        self.earlier.iter().map(Arc::as_ref)
    }

    /// The frame that the views come from, and how far they are from it to the present one.
    pub fn blend(&self) -> (&Frame, f32) {
        let before = self.earlier.front().unwrap_or(&self.shown.frame);
        let (from, to) = (before.step as f64, self.frame().step as f64);
        (before, if to > from { ((self.playhead - from) / (to - from)).clamp(0.0, 1.0) as f32 } else { 1.0 })
    }

    /// The simulated time on screen.
    pub fn seconds(&self) -> f64 {
        self.playhead * f64::from(self.frame().scene.time_step)
    }

    pub fn steps_per_second(&self) -> Option<f64> {
        self.pace.steps_per_second.filter(|_| !self.paused)
    }

    /// The step being shown, or sought.
    pub fn position(&self) -> u64 {
        if self.is_settled { self.frame().step } else { self.requested }
    }

    pub(super) fn has_reached(&self, step: u64) -> bool {
        self.is_settled && self.playhead >= step as f64
    }

    pub(super) fn start(&mut self, scene: Arc<Scene>, edits: Vec<TimedEdit>) {
        self.jump(0, Command::Start(scene, edits));
        (self.start_epoch, self.traces) = (self.epoch, Traces::default());
    }

    pub fn seek(&mut self, step: u64) {
        self.jump(step, Command::Seek(step));
    }

    fn jump(&mut self, step: u64, command: Command) {
        (self.epoch, self.is_settled, self.requested, self.pace) = (self.epoch + 1, false, step, Pace::default());
        self.queue.clear();
        self.worker.send(command);
    }

    /// Pauses and goes one step forwards or backwards.
    pub fn nudge(&mut self, by: i64) {
        self.paused = true;
        self.seek(self.position().saturating_add_signed(by));
    }

    pub(super) fn edit(&mut self, scene: Arc<Scene>) {
        self.worker.send(Command::Edit(scene));
    }

    pub fn set_watch(&mut self, watch: Watch) {
        let watch = Watch { hash: self.paused, ..watch };
        if std::mem::replace(&mut self.watch, watch) != watch {
            self.worker.send(Command::Watch(watch));
        }
    }

    /// Starts a recording at the present step, or with `None` ends one.
    pub fn record(&mut self, recorder: Option<Recorder>) {
        self.is_recording |= recorder.is_some();
        self.worker.send(Command::Record(recorder));
    }

    /// Ends a recording and waits, within reason, until its files are whole.
    pub fn finish_recording(&mut self) {
        self.record(None);
        let start = web_time::Instant::now();
        while self.is_recording && start.elapsed().as_secs() < 30 {
            self.worker.poll().into_iter().for_each(|report| self.receive(report));
            std::thread::yield_now();
        }
    }

    /// Moves the playhead on by `seconds` of real time, to step `end` at most.
    pub(super) fn tick(&mut self, seconds: f64, end: Option<u64>) {
        let is_playing = !self.paused && self.is_settled;
        // When steps are slow the clock slows to match, so that motion stays even.
        let rate = (self.speed / f64::from(self.frame().scene.time_step)).min(1.0 / self.step_seconds.max(1e-7));
        let (elapsed, before) = (seconds.min(LONGEST_TICK_SECONDS), self.playhead);
        if is_playing {
            self.playhead += elapsed * rate;
            // Asking early has the next step ready when the playhead gets there.
            let lead = (2.0 * elapsed + self.step_seconds) * rate;
            let wanted = ((self.playhead + lead).ceil() as u64).min(end.unwrap_or(u64::MAX));
            if wanted > self.requested {
                self.requested = wanted;
                self.worker.send(Command::Advance(wanted));
            }
        } else if self.was_playing && self.is_settled {
            self.worker.send(Command::Halt);
            self.requested = 0;
        }
        self.was_playing = is_playing;
        self.worker.poll().into_iter().for_each(|report| self.receive(report));
        self.show_what_is_due(is_playing);
        if is_playing {
            self.pace.add((self.playhead - before).max(0.0), seconds.min(2.0));
        }
    }

    fn receive(&mut self, report: Report) {
        if report.recording_ended.is_some() {
            (self.is_recording, self.recording_ended) = (false, report.recording_ended);
        }
        if report.epoch >= self.start_epoch {
            self.traces.add(report.samples);
        }
        if report.epoch != self.epoch {
            return;
        }
        self.step_seconds = report.step_seconds;
        if self.is_settled {
            self.queue.push_back(report.moment);
        } else {
            self.is_settled = !report.moment.is_seeking;
            self.shown = report.moment;
            self.earlier.clear();
            self.playhead = self.frame().step as f64;
        }
    }

    fn show_what_is_due(&mut self, is_playing: bool) {
        while let Some(next) = self.queue.front() {
            let (shown, is_later) = (self.frame().step, next.frame.step > self.frame().step);
            if is_later && is_playing && self.playhead <= shown as f64 {
                break;
            } else if is_later {
                self.earlier.push_front(self.shown.frame.clone());
                self.earlier.truncate((TRAIL_FISH_BUDGET / self.frame().alive().max(1)).clamp(1, TRAIL_FRAMES));
            }
            self.shown = self.queue.pop_front().unwrap_or_else(|| self.shown.clone());
        }
        let shown = self.frame().step as f64;
        self.playhead = if is_playing { self.playhead.min(shown) } else { shown };
    }
}

impl Pace {
    fn add(&mut self, steps: f64, seconds: f64) {
        (self.steps, self.seconds) = (self.steps + steps, self.seconds + seconds);
        if self.seconds >= 1.0 {
            *self = Self { steps_per_second: Some(self.steps / self.seconds), ..Self::default() };
        }
    }
}
