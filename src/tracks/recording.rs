//! A recording: where each fish was seen in each frame.

use std::ops::Range;

use glam::Vec3;

use crate::geometry::unit;
use crate::scene::World;

/// One fish in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    /// Counted from the recording's first.
    pub frame: u32,
    /// Its place in [`Facts::fish_names`].
    pub fish: u32,
    pub position: Vec3,
    /// Per second, by the central difference. `None` unless the fish is in the frames before and after too.
    pub velocity: Option<Vec3>,
}

/// All that a recording holds besides positions.
#[derive(Clone, Debug, PartialEq)]
pub struct Facts {
    pub name: String,
    /// Each fish's id as its file has it.
    pub fish_names: Vec<String>,
    /// From the first frame to the last, with those in which nobody was seen.
    pub frames: u32,
    /// What the file calls frame 0.
    pub first_frame: i64,
    pub frames_per_second: f64,
    /// The arena, with the dimensions and the unit.
    pub world: World,
    /// If the file or the user said.
    pub body_length: Option<f32>,
}

/// Real fish as a tracker saw them, or a run as a tracker would have. Its size follows the positions that are present.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    facts: Facts,
    /// By frame, and within a frame by fish.
    sightings: Vec<Sighting>,
    /// For each fish, the places of its sightings, by frame.
    tracks: Vec<Vec<u32>>,
}

impl Sighting {
    /// [`Recording::new`] works out its velocity.
    pub fn new(frame: u32, fish: u32, position: Vec3) -> Self {
        Self { frame, fish, position, velocity: None }
    }

    /// A unit vector. A still fish has none.
    pub fn heading(&self) -> Option<Vec3> {
        self.velocity.map(unit).filter(|&heading| heading != Vec3::ZERO)
    }
}

impl Facts {
    pub fn seconds(&self) -> f64 {
        f64::from(self.frames) / self.frames_per_second
    }

    /// The whole frames in `seconds`, forgiving the rounding of a typed number.
    pub fn frames_in(&self, seconds: f64) -> u32 {
        const ROUNDING: f64 = 1e-6;
        (seconds * self.frames_per_second + ROUNDING) as u32
    }
}

impl Recording {
    /// `sightings` come in any order. Each is finite, within the frames and the fish of `facts`, and the only one of its
    /// fish in its frame.
    pub fn new(facts: Facts, mut sightings: Vec<Sighting>) -> Self {
        sightings.sort_unstable_by_key(|sighting| (sighting.frame, sighting.fish));
        let mut tracks = vec![Vec::new(); facts.fish_names.len()];
        for (place, sighting) in (0..).zip(&mut sightings) {
            sighting.velocity = None;
            tracks[sighting.fish as usize].push(place);
        }

        let half_rate = (facts.frames_per_second / 2.0) as f32;
        for places in tracks.iter().flat_map(|track: &Vec<u32>| track.windows(3)) {
            let before = sightings[places[0] as usize];
            let after = sightings[places[2] as usize];
            if after.frame - before.frame == 2 {
                let velocity = facts.world.offset(before.position, after.position) * half_rate;
                sightings[places[1] as usize].velocity = Some(velocity);
            }
        }
        Self { facts, sightings, tracks }
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// How many ids it has, which is more than the fish in the tank if the tracker lost some and found them again.
    pub fn fish(&self) -> usize {
        self.tracks.len()
    }

    /// By frame, and within a frame by fish.
    pub fn sightings(&self) -> &[Sighting] {
        &self.sightings
    }

    /// The sightings of each frame that has any.
    pub fn occupied_frames(&self) -> impl Iterator<Item = &[Sighting]> {
        self.sightings.chunk_by(|one, next| one.frame == next.frame)
    }

    pub fn in_frames(&self, frames: Range<u32>) -> &[Sighting] {
        let start = self.sightings.partition_point(|sighting| sighting.frame < frames.start);
        let later = &self.sightings[start..];
        &later[..later.partition_point(|sighting| sighting.frame < frames.end)]
    }

    pub fn in_frame(&self, frame: u32) -> &[Sighting] {
        self.in_frames(frame..frame.saturating_add(1))
    }

    /// The sightings of one fish, by frame.
    pub fn track(&self, fish: u32) -> impl DoubleEndedIterator<Item = &Sighting> + ExactSizeIterator + Clone {
        self.track_in(fish, 0..u32::MAX)
    }

    pub fn track_in(
        &self,
        fish: u32,
        frames: Range<u32>,
    ) -> impl DoubleEndedIterator<Item = &Sighting> + ExactSizeIterator + Clone {
        let at = |place: &u32| &self.sightings[*place as usize];
        let track = self.tracks.get(fish as usize).map_or(&[][..], Vec::as_slice);
        let later = &track[track.partition_point(|place| at(place).frame < frames.start)..];
        later[..later.partition_point(|place| at(place).frame < frames.end)].iter().map(at)
    }

    pub fn sighting(&self, fish: u32, frame: u32) -> Option<&Sighting> {
        self.track_in(fish, frame..frame.saturating_add(1)).next()
    }

    /// Only `frames`, counted from the first of those.
    pub fn part(&self, frames: Range<u32>) -> Self {
        let first_frame = self.facts.first_frame + i64::from(frames.start);
        let facts = Facts { frames: frames.len() as u32, first_frame, ..self.facts.clone() };
        let shifted = |sighting: &Sighting| Sighting { frame: sighting.frame - frames.start, ..*sighting };
        Self::new(facts, self.in_frames(frames.clone()).iter().map(shifted).collect())
    }

    /// The same positions in another arena.
    pub fn in_world(&self, world: World) -> Self {
        Self::new(Facts { world, ..self.facts.clone() }, self.sightings.clone())
    }
}
