//! What the plots draw: samples taken at steps, in bounded memory.

use glam::Vec3;

use crate::analysis::{self, Measures};
use crate::frame::{FishView, Frame};
use crate::scene::{FishTypeId, World};

pub const MAX_FISH_SAMPLES: usize = 2000;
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

/// The motion of the watched fish at one step.
#[derive(Clone, Copy, Debug)]
pub struct FishSample {
    pub id: u32,
    pub step: u64,
    pub time: f64,
    pub position: Vec3,
    pub velocity: Vec3,
    /// `None` without a sample of the step before.
    pub acceleration: Option<Vec3>,
    /// Whether a line may be drawn from the sample before: not across a gap or a periodic wrap.
    pub is_joined: bool,
    period: Option<Vec3>,
}

impl FishSample {
    pub(super) fn new(id: u32, step: u64, time: f64, fish: &FishView, world: &World) -> Self {
        Self {
            id,
            step,
            time,
            position: fish.position,
            velocity: fish.velocity(),
            acceleration: None,
            is_joined: false,
            period: world.period(),
        }
    }

    /// Fills in what needs the sample of the step before.
    fn join_to(&mut self, before: &Self) {
        let travelled = (self.position - before.position).abs();
        self.acceleration = Some((self.velocity - before.velocity) / (self.time - before.time) as f32);
        self.is_joined = self.period.is_none_or(|period| travelled.cmple(period * 0.5).all());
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
    Fish(FishSample),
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
    /// The recent past of the watched fish.
    pub fish: Vec<FishSample>,
    /// The most recent ones.
    catches: Vec<Catch>,
}

impl Traces {
    pub(super) fn add(&mut self, samples: Vec<Sample>) {
        for sample in samples {
            match sample {
                Sample::Schools(sample) => self.add_schools(sample),
                Sample::Fish(sample) => self.add_fish(sample),
                Sample::Catch(catch) => self.catches.push(catch),
                Sample::FutureDropped { after_step } => self.drop_after(after_step),
            }
        }
        keep_last(&mut self.fish, MAX_FISH_SAMPLES);
        keep_last(&mut self.catches, MAX_CATCHES);
    }

    fn drop_after(&mut self, step: u64) {
        self.schools.retain(|sample| sample.step <= step);
        self.fish.retain(|sample| sample.step <= step);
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

    /// A sample of another fish, or of an earlier step, replaces those that it does not follow.
    fn add_fish(&mut self, mut sample: FishSample) {
        let earlier = self.fish.partition_point(|old| old.id == sample.id && old.step < sample.step);
        self.fish.truncate(earlier);
        if let Some(last) = self.fish.last()
            && last.step + 1 == sample.step
            && last.time < sample.time
        {
            sample.join_to(last);
        }
        self.fish.push(sample);
    }

    /// The samples of the schools up to `step`.
    pub fn schools_until(&self, step: u64) -> &[SchoolSample] {
        &self.schools[..self.schools.partition_point(|sample| sample.step <= step)]
    }

    /// The samples of the fish with this id up to `step`.
    pub fn fish_until(&self, id: u32, step: u64) -> &[FishSample] {
        &self.fish[..self.fish.partition_point(|sample| sample.id == id && sample.step <= step)]
    }

    /// How the fish with this id was eaten, if it was and that is still known.
    pub fn catch_of(&self, fish: u32) -> Option<&Catch> {
        self.catches.iter().rfind(|catch| catch.fish == fish)
    }
}

fn keep_last<T>(items: &mut Vec<T>, most: usize) {
    let surplus = items.len().saturating_sub(most);
    items.drain(..surplus);
}
