//! The schools' measures and the catches of a run, in bounded memory.

use crate::analysis::{self, Measures};
use crate::frame::Frame;
use crate::scene::FishTypeId;

pub const MAX_SCHOOL_SAMPLES: usize = 4096;
/// The most measures kept, over all types.
const MAX_MEASURES: usize = 100_000;
const MAX_CATCHES: usize = 50_000;

/// The measures of every school at one step.
#[derive(Clone, Debug)]
pub struct SchoolSample {
    pub step: u64,
    pub time: f64,
    schools: Vec<(FishTypeId, Measures)>,
}

impl SchoolSample {
    pub(super) fn of(frame: &Frame) -> Self {
        let type_ids = frame.schools.iter().map(|school| school.type_id);
        Self { step: frame.step, time: frame.time, schools: type_ids.zip(analysis::measures(frame)).collect() }
    }

    pub fn of_school(&self, type_id: FishTypeId) -> Option<&Measures> {
        let (_, measures) = self.schools.iter().find(|(id, _)| *id == type_id)?;
        Some(measures)
    }
}

/// The end of one fish.
#[derive(Clone, Debug)]
pub struct Catch {
    pub step: u64,
    pub time: f64,
    /// The fish's id.
    pub fish: u32,
    /// What the shark was called then.
    pub shark_name: String,
}

/// One piece of news for the traces.
pub enum Sample {
    Schools(SchoolSample),
    Catch(Catch),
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
    catches: Vec<Catch>,
}

impl Traces {
    pub(super) fn add(&mut self, samples: Vec<Sample>) {
        for sample in samples {
            match sample {
                Sample::Schools(sample) => self.add_schools(sample),
                Sample::Catch(catch) => self.catches.push(catch),
                Sample::FutureDropped { after_step } => self.drop_after(after_step),
            }
        }
        self.catches.drain(..self.catches.len().saturating_sub(MAX_CATCHES));
    }

    fn drop_after(&mut self, step: u64) {
        self.schools.retain(|sample| sample.step <= step);
        self.catches.retain(|catch| catch.step <= step);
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
    pub fn catch_of(&self, fish: u32) -> Option<&Catch> {
        self.catches.iter().rfind(|catch| catch.fish == fish)
    }
}
