//! An imported recording, as it was read and as it was cleaned.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::Vec3;

use crate::editor::playback::Tape;
use crate::scene::World;
use crate::study::compare::Observed;
use crate::tracks::{Cleaning, Recording};

/// It never changes: other settings make another, with another revision. A clone shares the positions.
#[derive(Clone)]
pub struct ImportedTracks {
    /// Calibrated, but neither filled nor smoothed.
    pub raw: Arc<Recording>,
    pub cleaning: Cleaning,
    pub clean: Arc<Recording>,
    /// False if neither the file nor the user gave a frame rate, so that seconds mean nothing.
    pub is_rate_known: bool,
    pub revision: u64,
    /// Of `clean`.
    pub tape: Arc<Tape>,
    /// The positions that lie farthest along each axis and each diagonal.
    outline: Vec<Vec3>,
}

impl ImportedTracks {
    /// It takes a while for a long recording, so it is for a background thread.
    pub fn new(raw: Recording, cleaning: Cleaning, is_rate_known: bool) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let raw = Arc::new(raw);
        let clean = if cleaning == Cleaning::default() {
            raw.clone()
        } else {
            Arc::new(cleaning.apply(Recording::clone(&raw)))
        };
        Self {
            revision: MADE.fetch_add(1, Ordering::Relaxed),
            tape: Arc::new(Tape::new(clean.clone())),
            outline: outline(&clean),
            raw,
            cleaning,
            clean,
            is_rate_known,
        }
    }

    /// The same, for runs to be held to.
    pub fn observed(&self) -> Observed {
        Observed { raw: self.raw.clone(), cleaning: self.cleaning, clean: self.clean.clone() }
    }

    /// Whether `world` has the recording's dimensions and all its positions, give or take a fish's length.
    pub fn lies_in(&self, world: &World) -> bool {
        let slack = self.tape.fish_type().length;
        let is_inside = |&point: &Vec3| match world.circle() {
            Some(circle) if circle.center.distance(point.truncate()) > circle.radius + slack => false,
            _ => world.bounds().grown(slack).contains(point),
        };
        world.dimensions == self.clean.facts().world.dimensions && self.outline.iter().all(is_inside)
    }
}

fn outline(recording: &Recording) -> Vec<Vec3> {
    let sides = [-1.0, 0.0, 1.0];
    let heights: &[f32] = if recording.facts().world.is_flat() { &[0.0] } else { &sides };
    let mut outline = Vec::new();
    for &z in heights {
        for direction in sides.map(|x| sides.map(|y| Vec3::new(x, y, z))).as_flattened() {
            let positions = recording.sightings().iter().map(|sighting| sighting.position);
            outline.extend(positions.max_by(|one, other| one.dot(*direction).total_cmp(&other.dot(*direction))));
        }
    }
    outline
}
