//! The task that owns the simulation. It hears commands and reports read-only moments.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::chronicle::Chronicle;
use super::messages::{Command, Moment, Report, Watch};
use super::recording::Recording;
use super::timeline::{BUDGET_BYTES, TimedEdit, Timeline};
use super::traces::{Sample, SchoolSample, Strike};
use crate::frame::Event;
use crate::platform::Task;
use crate::scene::Scene;

/// Measuring costs more than stepping, so a larger scene is measured once in as many steps as it has such shares.
const FISH_PER_MEASURED_STEP: usize = 2000;
/// The fewest steps between measures while no plot shows them.
const UNPLOTTED_STRIDE: u64 = 10;
/// The weight of the latest work in the running mean of the real time per step.
const STEP_TIME_SMOOTHING: f64 = 0.2;
/// In a turn with steps, replays get one part in this many of the time that is left.
const HASTE_WHILE_STEPPING: u32 = 4;
/// Where steps are so long that they break off, replays get this many times as long as the run's own took.
const REPLAY_TIME_PER_STEP_TIME: u32 = 2;
/// An edit waits for a step that has not taken longer yet, so that fish swim on during a drag.
const EDITS_PATIENCE: Duration = Duration::from_millis(300);

/// - It steps while it is before `target`, and every command but `Advance` earns a report.
/// - An edit is made where the run stands, and always drops the future: the timeline ends in the last scene sent.
/// - An edit waits for a seek to arrive, but not for the next one to start, and briefly for a step under way.
pub struct Run {
    timeline: Timeline,
    /// The step to work towards.
    target: u64,
    /// Whether `target` was sought, and is not reached yet.
    is_seeking: bool,
    /// The starts and seeks so far.
    jumps: u64,
    /// The starts and edits so far, but for those in `pending_edit`.
    revisions: u64,
    pending_edit: Option<PendingEdit>,
    watch: Watch,
    chronicle: Chronicle,
    recording: Recording,
    /// Since the last report.
    samples: Vec<Sample>,
    /// The running mean of the real time per step; zero before the first.
    step_seconds: f64,
    /// The real time that has gone into steps since the last that was reported.
    unreported_work: Duration,
    owes_report: bool,
}

/// Of edits that come faster than they can be applied, only the last is.
struct PendingEdit {
    scene: Arc<Scene>,
    /// How many edits it stands for.
    revisions: u64,
}

impl Run {
    /// A run of empty water, to be started.
    pub fn new() -> Self {
        Self {
            timeline: Timeline::new(Arc::default(), Vec::new(), BUDGET_BYTES),
            target: 0,
            is_seeking: false,
            jumps: 0,
            revisions: 0,
            pending_edit: None,
            watch: Watch::default(),
            chronicle: Chronicle::default(),
            recording: Recording::default(),
            samples: Vec::new(),
            step_seconds: 0.0,
            unreported_work: Duration::ZERO,
            owes_report: false,
        }
    }

    fn now(&self) -> u64 {
        self.timeline.simulation().steps()
    }

    pub fn moment(&self) -> Moment {
        let simulation = self.timeline.simulation();
        let frame = if self.watch.neighbor_counts { simulation.frame_counting_neighbors() } else { simulation.frame() };
        Moment {
            frame: Arc::new(frame),
            field: simulation.field(),
            school_field: self.watch.school_field.then(|| Arc::new(simulation.school_field())),
            stories: self.chronicle.stories(),
            explanation: self.watch.fish.and_then(|id| simulation.explain(id)),
            hash: self.watch.hash.then(|| simulation.state_hash()),
            span: self.timeline.span(),
            span_seconds: self.timeline.span_seconds(),
            predates_edits: self.timeline.predates_edits(),
            revisions: self.revisions,
            is_seeking: self.is_seeking,
        }
    }

    fn start(&mut self, scene: Arc<Scene>, edits: Vec<TimedEdit>) {
        self.recording.replace(None);
        self.timeline = Timeline::new(scene, edits, BUDGET_BYTES);
        self.target = 0;
        self.is_seeking = false;
        self.jumps += 1;
        self.revisions += 1 + self.pending_edit.take().map_or(0, |overtaken| overtaken.revisions);
        self.samples.clear();
        self.step_seconds = 0.0;
        self.unreported_work = Duration::ZERO;
        self.chronicle = Chronicle::default();
        self.chronicle.follow(&self.watch.followed, &self.timeline);
        self.observe(true);
    }

    fn queue_edit(&mut self, scene: Arc<Scene>) {
        let overtaken = self.pending_edit.take().map_or(0, |edit| edit.revisions);
        self.pending_edit = Some(PendingEdit { scene, revisions: overtaken + 1 });
    }

    fn apply_pending_edit(&mut self) {
        let Some(PendingEdit { scene, revisions }) = self.pending_edit.take() else { return };
        // The files hold a future that will not happen now.
        if self.recording.last_written() > Some(self.now()) {
            self.recording.replace(None);
        }
        self.timeline.edit(scene);
        self.unreported_work = Duration::ZERO;
        self.owes_report = true;
        self.revisions += revisions;
        self.samples.push(Sample::FutureDropped { after_step: self.now() });
        if self.is_measured_step() {
            self.samples.push(Sample::Schools(SchoolSample::of(&self.timeline.simulation().frame())));
        }
        self.chronicle.rewrite_from_now(&self.timeline);
    }

    fn seek(&mut self, step: u64) {
        self.apply_pending_edit();
        self.target = step.max(*self.timeline.span().start());
        self.is_seeking = true;
        self.jumps += 1;
        // A recording must not skip steps that it has yet to write.
        let farthest_jump = self.recording.last_written().unwrap_or(u64::MAX);
        self.timeline.approach(self.target.min(farthest_jump));
        self.observe(false);
    }

    fn is_measured_step(&self) -> bool {
        let affordable_stride = self.timeline.simulation().alive().div_ceil(FISH_PER_MEASURED_STEP) as u64;
        let least_stride = if self.watch.plots { 1 } else { UNPLOTTED_STRIDE };
        self.now().is_multiple_of(affordable_stride.max(least_stride))
    }

    /// Samples and records the step just reached. Unless it `is_new`, its schools and strikes were sampled before.
    fn observe(&mut self, is_new: bool) {
        let is_measured = is_new && self.is_measured_step();
        let is_recorded = self.recording.wants(self.now());
        if is_measured || is_recorded {
            let frame = self.timeline.simulation().frame();
            if is_measured {
                self.samples.push(Sample::Schools(SchoolSample::of(&frame)));
            }
            if is_recorded {
                self.recording.write(&frame);
            }
        }
        if is_new {
            self.sample_strikes();
        }
        self.chronicle.observe(&self.timeline);
    }

    fn sample_strikes(&mut self) {
        let simulation = self.timeline.simulation();
        for &Event { outcome, shark, fish } in simulation.events() {
            if let Some((object, swimmer)) = simulation.scene().object(shark).zip(simulation.shark(shark)) {
                self.samples.push(Sample::Strike(Strike {
                    outcome,
                    step: simulation.steps(),
                    time: simulation.time(),
                    fish,
                    shark: swimmer.id,
                    shark_name: object.name.clone(),
                }));
            }
        }
    }

    /// Works towards the target until `deadline`.
    fn step_until(&mut self, deadline: Instant) {
        while self.now() < self.target {
            let is_new = self.now() == *self.timeline.span().end();
            if !self.timeline.step_by(deadline) {
                break;
            }
            self.observe(is_new);
            // Beginning the next step would make a waiting edit wait again.
            if Instant::now() >= deadline || (self.pending_edit.is_some() && !self.is_seeking) {
                break;
            }
        }
    }

    /// Gives the time that it took. It outpaces the run, so that a story which lags catches up, but waits for a seek.
    fn fill_in_stories(&mut self, steps_taken: u64, stepping_time: Duration, deadline: Instant) -> Duration {
        let started = Instant::now();
        if !self.is_seeking {
            let time_left = deadline.saturating_duration_since(started);
            // A report of new steps is being waited for.
            let time = if steps_taken > 0 { time_left / HASTE_WHILE_STEPPING } else { time_left };
            let most_time = time.max(stepping_time * REPLAY_TIME_PER_STEP_TIME);
            self.chronicle.work(&self.timeline, steps_taken + 1, [started + time, started + most_time]);
        }
        started.elapsed()
    }

    fn is_within_wanted_step(&self) -> bool {
        self.now() < self.target && self.timeline.simulation().is_within_step()
    }

    fn note_step_time(&mut self, seconds: f64) {
        let weight = if self.step_seconds == 0.0 { 1.0 } else { STEP_TIME_SMOOTHING };
        self.step_seconds += (seconds - self.step_seconds) * weight;
    }
}

impl Task for Run {
    type Command = Command;
    type Report = Report;

    fn handle(&mut self, command: Command) {
        self.owes_report |= !matches!(command, Command::Advance(_));
        match command {
            Command::Start(scene, edits) => self.start(scene, edits),
            Command::Screen(_) => self.start(Arc::default(), Vec::new()),
            Command::Edit(scene) => self.queue_edit(scene),
            Command::Advance(step) => self.target = self.target.max(step),
            Command::Halt if self.is_seeking => {}
            Command::Halt => self.target = self.now(),
            Command::Seek(step) => self.seek(step),
            Command::Watch(watch) => {
                self.chronicle.follow(&watch.followed, &self.timeline);
                self.watch = watch;
            }
            Command::Record(recorder) => {
                self.apply_pending_edit();
                self.recording.replace(recorder);
                self.observe(false);
            }
            #[cfg(test)]
            Command::Panic => panic!("a test asked for this"),
        }
    }

    fn is_busy(&self) -> bool {
        let has_news = self.owes_report || self.pending_edit.is_some();
        has_news || self.now() < self.target || self.chronicle.has_work(&self.timeline)
    }

    fn work(&mut self, deadline: Instant) -> Option<Report> {
        let edit_waits = self.is_seeking || (self.is_within_wanted_step() && self.unreported_work < EDITS_PATIENCE);
        if !edit_waits {
            self.apply_pending_edit();
        }
        let started = Instant::now();
        let first_step = self.now();
        self.step_until(deadline);
        self.recording.flush();
        self.is_seeking &= self.now() < self.target;
        let steps_taken = self.now() - first_step;
        let replay_time = self.fill_in_stories(steps_taken, started.elapsed(), deadline);
        let has_news = steps_taken > 0 || self.owes_report || !self.is_within_wanted_step();
        let moment = has_news.then(|| self.moment());
        if steps_taken > 0 || self.is_within_wanted_step() {
            self.unreported_work += started.elapsed().saturating_sub(replay_time);
        }
        if steps_taken > 0 {
            let seconds = std::mem::take(&mut self.unreported_work).as_secs_f64();
            self.note_step_time(seconds / steps_taken as f64);
        }
        self.owes_report = false;
        Some(Report {
            jumps: self.jumps,
            moment: moment?,
            samples: std::mem::take(&mut self.samples),
            step_seconds: self.step_seconds,
            recording_ended: self.recording.ended.take(),
        })
    }
}
