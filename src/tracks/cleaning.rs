//! Fills a recording's gaps and smooths its tracks.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::recording::{Recording, Sighting};
use crate::scene::World;

/// In seconds. The default does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cleaning {
    /// A gap whose missing frames last at most this long is crossed in a straight line.
    pub fill_seconds: f64,
    /// Each position becomes the mean of those within half this time of it. The window narrows evenly towards a gap.
    pub smooth_seconds: f64,
}

impl Cleaning {
    /// How many positions `recording` has once it is filled. Ask before filling a long gap.
    pub fn positions_after(self, recording: &Recording) -> u64 {
        let longest_gap = recording.facts().frames_in(self.fill_seconds);
        let mut positions = recording.sightings().len() as u64;
        for fish in 0..recording.fish() as u32 {
            let track = recording.track(fish);
            let gaps = track.clone().zip(track.skip(1)).map(|(one, next)| next.frame - one.frame - 1);
            positions += gaps.filter(|&gap| gap <= longest_gap).map(u64::from).sum::<u64>();
        }
        positions
    }

    /// Fills, and then smooths.
    pub fn apply(self, recording: Recording) -> Recording {
        let facts = recording.facts();
        let longest_gap = facts.frames_in(self.fill_seconds);
        let reach = facts.frames_in(self.smooth_seconds / 2.0) as usize;
        if longest_gap == 0 && reach == 0 {
            return recording;
        }
        let mut sightings = Vec::with_capacity(recording.sightings().len());
        for fish in 0..recording.fish() as u32 {
            let mut track = filled(recording.track(fish), longest_gap, &facts.world);
            if reach > 0 {
                for stretch in track.chunk_by_mut(|one, next| one.frame + 1 == next.frame) {
                    smooth(stretch, reach, &facts.world);
                }
            }
            sightings.append(&mut track);
        }
        Recording::new(facts.clone(), sightings)
    }
}

fn filled<'a>(track: impl Iterator<Item = &'a Sighting>, longest_gap: u32, world: &World) -> Vec<Sighting> {
    let mut whole: Vec<Sighting> = Vec::new();
    for &next in track {
        if let Some(&last) = whole.last().filter(|last| next.frame - last.frame - 1 <= longest_gap) {
            let step = world.offset(last.position, next.position) / (next.frame - last.frame) as f32;
            for frame in last.frame + 1..next.frame {
                let position = world.wrap(last.position + step * (frame - last.frame) as f32);
                whole.push(Sighting::new(frame, next.fish, position));
            }
        }
        whole.push(next);
    }
    whole
}

/// `stretch` has no gap.
fn smooth(stretch: &mut [Sighting], reach: usize, world: &World) {
    // Running totals of the path, which is unrolled across periodic edges.
    let mut totals = vec![DVec3::ZERO];
    let mut previous = stretch[0].position;
    let mut unrolled = previous.as_dvec3();
    for (index, sighting) in stretch.iter().enumerate() {
        unrolled += world.offset(previous, sighting.position).as_dvec3();
        previous = sighting.position;
        totals.push(totals[index] + unrolled);
    }

    let last = stretch.len() - 1;
    for (index, sighting) in stretch.iter_mut().enumerate() {
        let reach = reach.min(index).min(last - index);
        let mean = (totals[index + reach + 1] - totals[index - reach]) / (2 * reach + 1) as f64;
        sighting.position = world.wrap(mean.as_vec3());
    }
}
