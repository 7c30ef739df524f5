//! The task behind a playback: a run, or a recording that is screened in its place.

use std::sync::Arc;

use web_time::Instant;

use super::tape::Tape;
use crate::analysis::Order;
use crate::editor::playback::messages::{Command, Report};
use crate::editor::playback::run::Run;
use crate::editor::playback::traces::{MAX_SCHOOL_SAMPLES, Sample, SchoolSample};
use crate::platform::Task;

/// Measuring gets one part in this many of a turn, since a frame may be waited for.
const HASTE: u32 = 4;

/// While there is a screening, the run is of empty water and stays at its start. It still counts the commands.
pub struct Source {
    run: Run,
    screening: Option<Screening>,
}

struct Screening {
    tape: Arc<Tape>,
    step: u64,
    is_step_reported: bool,
    /// The whole recording is measured, whatever is being played.
    next_to_measure: u64,
}

impl Source {
    pub fn new(run: Run) -> Self {
        Self { run, screening: None }
    }
}

impl Task for Source {
    type Command = Command;
    type Report = Report;

    fn handle(&mut self, command: Command) {
        match (command, &mut self.screening) {
            (Command::Screen(tape), _) => {
                self.screening =
                    Some(Screening { tape: tape.clone(), step: 0, is_step_reported: false, next_to_measure: 0 });
                self.run.handle(Command::Screen(tape));
            }
            (Command::Advance(step), Some(screening)) => screening.go_to(step.max(screening.step)),
            (Command::Seek(step), Some(screening)) => {
                screening.go_to(step);
                self.run.handle(Command::Seek(0));
            }
            (command, _) => self.run.handle(command),
        }
    }

    fn is_busy(&self) -> bool {
        let has_work = |screening: &Screening| !screening.is_step_reported || screening.has_more_to_measure();
        self.run.is_busy() || self.screening.as_ref().is_some_and(has_work)
    }

    fn work(&mut self, deadline: Instant) -> Option<Report> {
        let mut report = self.run.work(deadline)?;
        if let Some(screening) = &mut self.screening {
            let tape = &screening.tape;
            report.moment.frame = Arc::new(tape.frame(screening.step, false));
            report.moment.span = 0..=tape.last_step();
            report.moment.span_seconds = 0.0..=tape.seconds_at(tape.last_step());
            report.moment.hash = None;
            report.samples = screening.measure(deadline);
            screening.is_step_reported = true;
        }
        Some(report)
    }
}

impl Screening {
    fn go_to(&mut self, step: u64) {
        self.step = step.min(self.tape.last_step());
        self.is_step_reported = false;
    }

    fn has_more_to_measure(&self) -> bool {
        self.next_to_measure <= self.tape.last_step()
    }

    fn measure(&mut self, deadline: Instant) -> Vec<Sample> {
        let started = Instant::now();
        let time = deadline.saturating_duration_since(started) / HASTE;
        let mut samples = Vec::new();
        while self.has_more_to_measure() {
            samples.extend(sample(&self.tape, self.next_to_measure).map(Sample::Schools));
            self.next_to_measure += self.tape.last_step() / MAX_SCHOOL_SAMPLES as u64 + 1;
            if started.elapsed() >= time {
                break;
            }
        }
        samples
    }
}

/// The order is that of `shoal measure`, and not of the bodies as they are drawn. `None` if fish are there, but not that.
fn sample(tape: &Tape, step: u64) -> Option<SchoolSample> {
    let mut sample = SchoolSample::of(&tape.frame(step, false));
    let (_, measures) = sample.schools.first_mut()?;
    if measures.has_order() {
        let order = Order::of(&tape.scene.world, tape.sightings(step))?;
        measures.polarization = order.polarization;
        measures.rotation = order.rotation;
    }
    Some(sample)
}
