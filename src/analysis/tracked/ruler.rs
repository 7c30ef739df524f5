//! The scales at which a recording is measured. Two recordings are compared by one ruler.

use super::order::median_spacing;
use super::quantiles::{quantile, sorted};
use crate::tracks::Recording;

/// Shoaling fish keep about two body lengths apart.
const LENGTH_PER_SPACING: f32 = 0.55;
/// Fish that would then be less than this share of the arena are a crowd, which swims flank to flank.
const CROWD_LENGTH_PER_SIDE: f32 = 0.03;
const CROWD_LENGTH_PER_SPACING: f32 = 1.3;
/// Fish that keep apart, and a lone one, are taken to be this share of the arena's longest side.
const MOST_LENGTH_PER_SIDE: f32 = 0.05;
const LEAST_LENGTH_PER_SIDE: f32 = 0.001;
/// What stands in for the spacing of a lone fish.
const LONE_SPACING_PER_SIDE: f32 = 0.2;
/// A turn is measured while a fish swims this many body lengths: past a tracker's jitter, and short of a second turn.
const LENGTHS_PER_TURN: f32 = 0.5;
/// Two central differences that are nearer than this share a step.
const FEWEST_TURN_FRAMES: u32 = 2;
const MOST_TURN_FRAMES: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ruler {
    pub body_length: f32,
    /// The median distance to the nearest neighbor, but no less than half a body.
    pub spacing: f32,
    /// The median speed of the fish that move. Zero if none does.
    pub speed: f32,
    /// From the first decile of those speeds to the last, as a share of the median.
    pub speed_spread: f32,
    /// A turn is the change of heading over this many frames.
    pub turn_frames: u32,
    pub frames_per_second: f64,
}

impl Ruler {
    pub fn of(recording: &Recording) -> Self {
        let frames_per_second = recording.facts().frames_per_second;
        let body_length = fish_length(recording);
        let spacing = typical_spacing(recording).max(body_length / 2.0);
        let speeds = recording.sightings().iter().filter_map(|sighting| Some(sighting.velocity?.length()));
        let speeds = sorted(speeds.filter(|&speed| speed > 0.0));
        let [slow, speed, fast] = [0.1, 0.5, 0.9].map(|share| quantile(&speeds, share).unwrap_or(0.0) as f32);
        let speed_spread = if speed > 0.0 { (fast - slow) / speed } else { 0.0 };
        let frames_per_length = body_length / speed * frames_per_second as f32;
        let turn_frames = ((frames_per_length * LENGTHS_PER_TURN) as u32).clamp(FEWEST_TURN_FRAMES, MOST_TURN_FRAMES);
        Self { body_length, spacing, speed, speed_spread, turn_frames, frames_per_second }
    }

    pub fn seconds(&self, frames: impl Into<f64>) -> f64 {
        frames.into() / self.frames_per_second
    }

    pub fn turn_seconds(&self) -> f64 {
        self.seconds(self.turn_frames)
    }
}

/// The fish's body length: the recording's own, or else a guess from how far apart they keep.
pub fn fish_length(recording: &Recording) -> f32 {
    recording.facts().body_length.unwrap_or_else(|| {
        let side = longest_side(recording);
        let spacing = typical_spacing(recording);
        let guess =
            (side * CROWD_LENGTH_PER_SIDE).clamp(spacing * LENGTH_PER_SPACING, spacing * CROWD_LENGTH_PER_SPACING);
        guess.clamp(side * LEAST_LENGTH_PER_SIDE, side * MOST_LENGTH_PER_SIDE)
    })
}

fn typical_spacing(recording: &Recording) -> f32 {
    let spacing = median_spacing(recording, 1);
    spacing.map_or(longest_side(recording) * LONE_SPACING_PER_SIDE, |spacing| spacing as f32)
}

fn longest_side(recording: &Recording) -> f32 {
    recording.facts().world.bounds().size().max_element()
}
