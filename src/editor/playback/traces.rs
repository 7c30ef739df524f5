//! The schools' measures and the strikes of a run, in bounded memory.

use crate::analysis::{self, Measures};
use crate::frame::{Frame, Outcome};
use crate::scene::SubjectId;

pub const MAX_SCHOOL_SAMPLES: usize = 4096;
/// The most measures kept, over all types.
const MAX_MEASURES: usize = 100_000;
pub const MAX_STRIKES: usize = 50_000;

/// The measures of every type and group at one step.
#[derive(Clone, Debug)]
pub struct SchoolSample {
    pub step: u64,
    pub time: f64,
    pub(super) schools: Vec<(SubjectId, Measures)>,
}

impl SchoolSample {
    pub(super) fn of(frame: &Frame) -> Self {
        let ids = frame.scene.subjects().into_iter().map(|subject| subject.id);
        Self { step: frame.step, time: frame.time, schools: ids.zip(analysis::measures(frame)).collect() }
    }

    pub fn of_school(&self, subject: SubjectId) -> Option<&Measures> {
        let (_, measures) = self.schools.iter().find(|(id, _)| *id == subject)?;
        Some(measures)
    }
}

/// A shark's catch or miss.
#[derive(Clone, Debug)]
pub struct Strike {
    pub outcome: Outcome,
    pub step: u64,
    pub time: f64,
    /// The ids of the two in the run.
    pub fish: u32,
    pub shark: u32,
    /// What the shark was called then.
    pub shark_name: String,
}

/// One piece of news for the traces.
pub enum Sample {
    Schools(SchoolSample),
    Strike(Strike),
    /// An edit has made all that was sampled after this step untrue.
    FutureDropped {
        after_step: u64,
    },
}

/// Each list is in order of its steps.
#[derive(Default)]
pub struct Traces {
    /// The whole run, with ever fewer samples towards its start.
    pub schools: Vec<SchoolSample>,
    /// The most recent ones.
    strikes: Vec<Strike>,
}

impl Traces {
    pub(super) fn add(&mut self, samples: Vec<Sample>) {
        for sample in samples {
            match sample {
                Sample::Schools(sample) => self.add_schools(sample),
                Sample::Strike(strike) => self.strikes.push(strike),
                Sample::FutureDropped { after_step } => self.drop_after(after_step),
            }
        }
        self.strikes.drain(..self.strikes.len().saturating_sub(MAX_STRIKES));
    }

    fn drop_after(&mut self, step: u64) {
        self.schools.retain(|sample| sample.step <= step);
        self.strikes.retain(|strike| strike.step <= step);
    }

    fn add_schools(&mut self, sample: SchoolSample) {
        let earlier = self.schools.partition_point(|old| old.step < sample.step);
        self.schools.truncate(earlier);
        let most = (MAX_MEASURES / sample.schools.len().max(1)).min(MAX_SCHOOL_SAMPLES);
        self.schools.push(sample);
        if self.schools.len() > most {
            let newer_half = self.schools.split_off(most / 2);
            let every_other_older = self.schools.drain(..).step_by(2);
            self.schools = every_other_older.chain(newer_half).collect();
        }
    }

    /// The samples of the schools up to `step`.
    pub fn schools_until(&self, step: u64) -> &[SchoolSample] {
        &self.schools[..self.schools.partition_point(|sample| sample.step <= step)]
    }

    /// How the fish with this id was eaten, if it was and that is still known.
    pub fn catch_of(&self, fish: u32) -> Option<&Strike> {
        self.strikes.iter().rfind(|strike| strike.fish == fish && strike.outcome == Outcome::Catch)
    }

    /// The strikes up to `step` that are still known.
    pub fn strikes_until(&self, step: u64) -> &[Strike] {
        &self.strikes[..self.strikes.partition_point(|strike| strike.step <= step)]
    }
}
