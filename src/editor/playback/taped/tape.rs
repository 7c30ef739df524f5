//! A recording as frames, any one of which is made in the time that its own fish take.

use std::sync::Arc;

use glam::Vec3;

use super::headings::steady_headings;
use super::seats::seats;
use crate::analysis::{fish_length, quantile, sorted};
use crate::editor::playback::story::FIRST_REAL_ID;
use crate::frame::{Builds, FishView, Frame, Ids, Rule, SchoolView};
use crate::scene::{FishType, PALETTE, Scene, in_digits};
use crate::tracks::{Recording, Sighting};

/// Of an ordinal that no fish has in this frame.
const NOBODY: u32 = u32::MAX;

/// Fish within this many body lengths are neighbors, and in one group.
const REACH_LENGTHS: f32 = 4.0;
/// The scale of speeds ends at this quantile, since a tracker's slips are far beyond any fish.
const TOP_SPEED_SHARE: f64 = 0.98;
const MOST_SPEEDS_SAMPLED: usize = 20_011;
const MICROSECONDS_PER_SECOND: f64 = 1e6;

pub struct Tape {
    pub recording: Arc<Recording>,
    /// The arena, and one fish type with the real fish's length, median speed and top speed. A step is a frame.
    pub scene: Arc<Scene>,
    /// Both have an entry for each sighting.
    headings: Vec<Vec3>,
    ordinals: Vec<u32>,
}

impl Tape {
    pub fn new(recording: Arc<Recording>) -> Self {
        let facts = recording.facts();
        let sample = recording.sightings().iter().step_by(recording.sightings().len() / MOST_SPEEDS_SAMPLED + 1);
        let speeds = sorted(sample.filter_map(|sighting| Some(sighting.velocity?.length())));
        let fish_type = FishType {
            name: "Real fish".into(),
            color: PALETTE[1],
            count: recording.occupied_frames().map(<[Sighting]>::len).max().unwrap_or(0) as u32,
            length: fish_length(&recording),
            speed: quantile(&speeds, 0.5).unwrap_or(0.0) as f32,
            burst_speed: in_digits(quantile(&speeds, TOP_SPEED_SHARE).unwrap_or(0.0), 2) as f32,
            ..FishType::default()
        };
        let headings = steady_headings(&recording, fish_type.length);
        let scene = Scene {
            name: facts.name.clone(),
            time_step: facts.frames_per_second.recip() as f32,
            world: facts.world,
            fish_types: vec![fish_type],
            ..Scene::default()
        };
        Self { scene: Arc::new(scene), headings, ordinals: seats(&recording), recording }
    }

    pub fn fish_type(&self) -> &FishType {
        &self.scene.fish_types[0]
    }

    pub fn rate(&self) -> f64 {
        self.recording.facts().frames_per_second
    }

    pub fn last_step(&self) -> u64 {
        self.recording.facts().frames.saturating_sub(1).into()
    }

    pub fn seconds_at(&self, step: u64) -> f64 {
        self.seconds_of(step as f64)
    }

    pub(super) fn seconds_of(&self, frames: f64) -> f64 {
        (frames / self.rate() * MICROSECONDS_PER_SECOND).round() / MICROSECONDS_PER_SECOND
    }

    /// Which of the recording's fish has this id.
    pub fn fish_of(&self, id: u32) -> Option<u32> {
        id.checked_sub(FIRST_REAL_ID).filter(|&fish| (fish as usize) < self.recording.fish())
    }

    /// What the file calls the fish with this id.
    pub fn name_of(&self, id: u32) -> Option<&str> {
        Some(&self.recording.facts().fish_names[self.fish_of(id)? as usize])
    }

    /// None after the end.
    pub fn sightings(&self, step: u64) -> &[Sighting] {
        self.recording.in_frame(step.try_into().unwrap_or(u32::MAX))
    }

    /// Beside a gap, the one step that there is has to do. Between two gaps there is none.
    pub fn velocity(&self, sighting: &Sighting) -> Option<Vec3> {
        let towards = |frames: i32| {
            let other = self.recording.sighting(sighting.fish, sighting.frame.checked_add_signed(frames)?)?;
            Some((other.position - sighting.position) * frames as f32 * self.rate() as f32)
        };
        sighting.velocity.or_else(|| towards(1)).or_else(|| towards(-1))
    }

    pub fn frame(&self, step: u64, counts_neighbors: bool) -> Frame {
        let sightings = self.sightings(step);
        let first = self.recording.sightings().partition_point(|sighting| u64::from(sighting.frame) < step);
        let ordinals = &self.ordinals[first..first + sightings.len()];
        let count = ordinals.iter().max().map_or(0, |&last| last as usize + 1);
        let mut fish = vec![None; count];
        let mut ids = vec![NOBODY; count];
        for ((sighting, &ordinal), &heading) in sightings.iter().zip(ordinals).zip(&self.headings[first..]) {
            let speed = self.velocity(sighting).map_or(0.0, Vec3::length);
            let view = FishView { position: sighting.position, heading, speed, neighbors: 0, rule: Rule::Cruise };
            fish[ordinal as usize] = Some(view);
            ids[ordinal as usize] = FIRST_REAL_ID + sighting.fish;
        }
        let reach = self.fish_type().length * REACH_LENGTHS;
        if counts_neighbors {
            count_neighbors(&mut fish, reach);
        }
        let school = SchoolView {
            type_id: self.fish_type().id,
            ids: Ids::listed(&ids),
            fish,
            builds: Builds::default(),
            kicks: Vec::new(),
            alive: sightings.len(),
            waiting: 0,
            seconds_lived: 0.0,
            reach,
        };
        Frame {
            scene: self.scene.clone(),
            step,
            time: self.seconds_at(step),
            schools: vec![school],
            ..Frame::default()
        }
    }
}

/// Sweeps along x.
fn count_neighbors(fish: &mut [Option<FishView>], reach: f32) {
    let mut present: Vec<&mut FishView> = fish.iter_mut().flatten().collect();
    present.sort_unstable_by(|one, other| one.position.x.total_cmp(&other.position.x));
    let mut rest = &mut present[..];
    while let [one, later @ ..] = rest {
        let position = one.position;
        for other in later.iter_mut().take_while(|other| other.position.x - position.x <= reach) {
            if position.distance(other.position) <= reach {
                one.neighbors = one.neighbors.saturating_add(1);
                other.neighbors = other.neighbors.saturating_add(1);
            }
        }
        rest = later;
    }
}
