//! The task that owns the simulation. It hears commands and reports read-only moments.

use std::ops::RangeInclusive;
use std::sync::Arc;

use web_time::Instant;

use super::timeline::{BUDGET_BYTES, TimedEdit, Timeline};
use super::traces::{FishSample, Samples, SchoolSample};
use crate::format::Recorder;
use crate::platform::Task;
use crate::scene::Scene;
use crate::sim::{Explanation, Frame};

/// Measuring costs more than stepping, so a larger scene is measured once in as many steps as it has such shares.
const FISH_PER_MEASURED_STEP: usize = 2000;

/// What is being looked at. Nothing else is computed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Watch {
    pub fish: Option<u32>,
    pub neighbor_counts: bool,
    /// Without plots, only the status bar needs measures, and far less often.
    pub plots: bool,
    pub hash: bool,
}

pub enum Command {
    Start(Arc<Scene>, Vec<TimedEdit>),
    Edit(Arc<Scene>),
    /// Step on until this step, reporting on the way.
    Advance(u64),
    Halt,
    /// Go to this step, forwards or backwards.
    Seek(u64),
    Watch(Watch),
    Record(Option<Recorder>),
}

#[derive(Clone)]
pub struct Moment {
    pub frame: Arc<Frame>,
    /// About the watched fish, while it lives.
    pub explanation: Option<Explanation>,
    pub hash: Option<u64>,
    /// The steps that the timeline can show.
    pub span: RangeInclusive<u64>,
    pub predates_edits: bool,
    /// Whether this is on the way to a step that was sought.
    pub is_seeking: bool,
}

pub struct Report {
    /// How many starts and seeks came before it.
    pub epoch: u64,
    pub moment: Moment,
    pub samples: Samples,
    /// The recent real time per step.
    pub step_seconds: f64,
    /// Set when a recording has ended, well or badly.
    pub recording_ended: Option<Result<(), String>>,
}

pub struct Run {
    timeline: Timeline,
    target: u64,
    epoch: u64,
    is_seeking: bool,
    /// Of edits that come faster than they can be applied, only the last is.
    pending_edit: Option<Arc<Scene>>,
    watch: Watch,
    /// With the last step that it wrote, so that a replayed step is not written twice.
    recorder: Option<(Recorder, Option<u64>)>,
    recording_ended: Option<Result<(), String>>,
    samples: Samples,
    step_seconds: f64,
    owes_report: bool,
}

impl Run {
    pub fn new() -> Self {
        Self {
            timeline: Timeline::new(Arc::default(), Vec::new(), BUDGET_BYTES),
            target: 0,
            epoch: 0,
            is_seeking: false,
            pending_edit: None,
            watch: Watch::default(),
            recorder: None,
            recording_ended: None,
            samples: Samples::default(),
            step_seconds: 0.0,
            owes_report: false,
        }
    }

    fn now(&self) -> u64 {
        self.timeline.simulation.steps()
    }

    pub fn moment(&self) -> Moment {
        let simulation = &self.timeline.simulation;
        Moment {
            frame: Arc::new(simulation.frame(self.watch.neighbor_counts)),
            explanation: self.watch.fish.and_then(|id| simulation.explain(id)),
            hash: self.watch.hash.then(|| simulation.state_hash()),
            span: self.timeline.span(),
            predates_edits: self.timeline.predates_edits(),
            is_seeking: self.is_seeking,
        }
    }

    fn apply_pending_edit(&mut self) {
        if let Some(scene) = self.pending_edit.take().filter(|scene| scene != self.timeline.simulation.scene()) {
            if self.recorder.as_ref().is_some_and(|(_, written)| *written > Some(self.now())) {
                self.end_recording();
            }
            self.timeline.edit(scene);
            self.samples.schools.push(SchoolSample::of(&self.timeline.simulation, self.is_measured_step()));
            self.sample_fish();
        }
    }

    fn is_measured_step(&self) -> bool {
        let stride = self.timeline.simulation.alive().div_ceil(FISH_PER_MEASURED_STEP).max(1) as u64;
        self.now().is_multiple_of(if self.watch.plots { stride } else { stride.max(10) })
    }

    fn sample_fish(&mut self) {
        self.samples.fish.extend(self.watch.fish.and_then(|id| FishSample::of(&self.timeline.simulation, id)));
    }

    /// Samples and records the step just reached. One that was reached before has been measured already.
    fn observe(&mut self, is_new: bool) {
        if is_new && self.is_measured_step() {
            self.samples.schools.push(SchoolSample::of(&self.timeline.simulation, true));
        }
        self.sample_fish();
        self.record();
    }

    fn record(&mut self) {
        let now = Some(self.now());
        if let Some((recorder, written)) = self.recorder.as_mut().filter(|(_, written)| *written < now) {
            *written = now;
            if let Err(error) = recorder.record(&self.timeline.simulation) {
                (self.recorder, self.recording_ended) = (None, Some(Err(error.to_string())));
            }
        }
    }

    fn end_recording(&mut self) {
        if let Some((recorder, _)) = self.recorder.take() {
            self.recording_ended = Some(recorder.finish().map_err(|error| error.to_string()));
        }
    }
}

impl Task for Run {
    type Command = Command;
    type Report = Report;

    fn handle(&mut self, command: Command) {
        self.owes_report |= !matches!(command, Command::Advance(_));
        match command {
            Command::Start(scene, edits) => {
                self.end_recording();
                self.timeline = Timeline::new(scene, edits, BUDGET_BYTES);
                (self.target, self.epoch, self.is_seeking, self.pending_edit) = (0, self.epoch + 1, false, None);
                (self.samples, self.step_seconds) = (Samples::default(), 0.0);
                self.observe(true);
            }
            Command::Edit(scene) => self.pending_edit = Some(scene),
            Command::Advance(step) => self.target = self.target.max(step),
            Command::Halt if self.is_seeking => {}
            Command::Halt => self.target = self.now(),
            Command::Seek(step) => {
                self.apply_pending_edit();
                (self.target, self.epoch, self.is_seeking) =
                    (step.max(*self.timeline.span().start()), self.epoch + 1, true);
                // A recording must not skip steps that it has yet to write.
                let written = self.recorder.as_ref().and_then(|(_, written)| *written);
                self.timeline.approach(self.target.min(written.unwrap_or(u64::MAX)));
                self.observe(false);
            }
            Command::Watch(watch) => {
                self.watch = watch;
                self.sample_fish();
            }
            Command::Record(recorder) => {
                self.apply_pending_edit();
                self.end_recording();
                self.recorder = recorder.map(|recorder| (recorder, None));
                self.record();
            }
        }
    }

    fn is_busy(&self) -> bool {
        self.owes_report || self.now() < self.target
    }

    fn work(&mut self, deadline: Instant) -> Option<Report> {
        if !self.is_seeking {
            self.apply_pending_edit();
        }
        let (start, first) = (Instant::now(), self.now());
        while self.now() < self.target && (self.now() == first || Instant::now() < deadline) {
            let is_new = self.now() == *self.timeline.span().end();
            self.timeline.step();
            self.observe(is_new);
        }
        self.is_seeking &= self.now() < self.target;
        let moment = self.moment();
        if self.now() > first {
            let seconds = start.elapsed().as_secs_f64() / (self.now() - first) as f64;
            self.step_seconds += (seconds - self.step_seconds) * if self.step_seconds == 0.0 { 1.0 } else { 0.2 };
        }
        self.owes_report = self.pending_edit.is_some();
        let (samples, recording_ended) = (std::mem::take(&mut self.samples), self.recording_ended.take());
        Some(Report { epoch: self.epoch, moment, samples, step_seconds: self.step_seconds, recording_ended })
    }
}
