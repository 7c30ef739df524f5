//! Recordings that are made by hand.

use glam::Vec3;

use crate::scene::{Dimensions, Unit};
use crate::tracks::arena::arena_around;
use crate::tracks::{Facts, Recording, Sighting};

/// A flat recording of rows of a frame, a fish, x and y.
pub fn recording_of(frames_per_second: f64, rows: impl IntoIterator<Item = (u32, u32, f32, f32)>) -> Recording {
    let sighting = |(frame, fish, x, y)| Sighting::new(frame, fish, Vec3::new(x, y, 0.0));
    let sightings: Vec<Sighting> = rows.into_iter().map(sighting).collect();
    let fish = sightings.iter().map(|sighting| sighting.fish + 1).max().unwrap_or(0);
    let facts = Facts {
        name: "By hand".into(),
        fish_names: (1..=fish).map(|number| number.to_string()).collect(),
        frames: sightings.iter().map(|sighting| sighting.frame + 1).max().unwrap_or(0),
        first_frame: 0,
        frames_per_second,
        world: arena_around(&sightings, Dimensions::Two, Unit::default()),
        body_length: None,
    };
    Recording::new(facts, sightings)
}
