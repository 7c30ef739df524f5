//! What the plots draw: samples taken at steps, in bounded memory.

use glam::Vec3;

use crate::sim::{Measures, Simulation};

pub const MAX_FISH_SAMPLES: usize = 2000;
pub const MAX_SCHOOL_SAMPLES: usize = 4096;
/// The most measures kept, over all types.
const MAX_MEASURES: usize = 100_000;

#[derive(Clone, Debug)]
pub struct SchoolSample {
    pub step: u64,
    pub time: f64,
    /// Each school's key and measures. With none, the sample only marks that the future was replaced.
    pub schools: Vec<(u64, Measures)>,
}

impl SchoolSample {
    pub(super) fn of(simulation: &Simulation, measured: bool) -> Self {
        let schools = if measured { simulation.school_keys().zip(simulation.measures()).collect() } else { Vec::new() };
        Self { step: simulation.steps(), time: simulation.time(), schools }
    }

    pub fn of_school(&self, key: u64) -> Option<&Measures> {
        self.schools.iter().find(|(own, _)| *own == key).map(|(_, measures)| measures)
    }
}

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
    pub(super) fn of(simulation: &Simulation, id: u32) -> Option<Self> {
        let ((position, velocity), period) = (simulation.motion_of(id)?, simulation.scene().world.period());
        Some(Self {
            id,
            step: simulation.steps(),
            time: simulation.time(),
            position,
            velocity,
            acceleration: None,
            is_joined: false,
            period,
        })
    }
}

/// The samples since the last report.
#[derive(Default)]
pub struct Samples {
    pub schools: Vec<SchoolSample>,
    pub fish: Vec<FishSample>,
}

#[derive(Default)]
pub struct Traces {
    /// The whole run, with ever fewer samples towards its start.
    pub schools: Vec<SchoolSample>,
    /// The recent past of the watched fish.
    pub fish: Vec<FishSample>,
}

impl Traces {
    pub(super) fn add(&mut self, samples: Samples) {
        samples.schools.into_iter().for_each(|sample| self.add_schools(sample));
        samples.fish.into_iter().for_each(|sample| self.add_fish(sample));
        self.fish.drain(..self.fish.len().saturating_sub(MAX_FISH_SAMPLES));
    }

    fn add_schools(&mut self, sample: SchoolSample) {
        let replaces_own_step = !sample.schools.is_empty();
        self.schools
            .truncate(self.schools.partition_point(|old| old.step < sample.step + u64::from(!replaces_own_step)));
        if replaces_own_step {
            let most = (MAX_MEASURES / sample.schools.len()).min(MAX_SCHOOL_SAMPLES);
            self.schools.push(sample);
            if self.schools.len() > most {
                let mut places = 0..;
                self.schools
                    .retain(|_| places.next().is_some_and(|place: usize| place >= most / 2 || place.is_multiple_of(2)));
            }
        }
    }

    fn add_fish(&mut self, mut sample: FishSample) {
        self.fish.truncate(self.fish.partition_point(|old| old.id == sample.id && old.step < sample.step));
        if let Some(last) = self.fish.last().filter(|last| last.step + 1 == sample.step && last.time < sample.time) {
            sample.acceleration = Some((sample.velocity - last.velocity) / (sample.time - last.time) as f32);
            sample.is_joined =
                sample.period.is_none_or(|period| (sample.position - last.position).abs().cmple(period * 0.5).all());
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
}
