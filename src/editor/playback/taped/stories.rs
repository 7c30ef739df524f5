//! The story of a real fish, at the steps of whichever run is on screen.

use glam::Vec3;

use super::tape::Tape;
use crate::editor::playback::story::{Character, Entry, MAX_STORY_STEPS, Motion, Story, Swimmer};
use crate::geometry::unit_or;

/// The steps by which the told part of a longer story moves along with the playhead.
const SHIFT_STEPS: u64 = MAX_STORY_STEPS / 4;

/// How a run's steps lie along a recording, and about where its playhead is. A story holds for as long as this does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StorySpan {
    /// The frame at step 0.
    first_frame: u64,
    frames_per_step: f64,
    /// The first step of a story that is too long to be told whole.
    earliest_step: u64,
}

impl StorySpan {
    pub fn new(first_frame: u64, frames_per_step: f64, playhead: u64) -> Self {
        Self { first_frame, frames_per_step, earliest_step: (playhead / SHIFT_STEPS).saturating_sub(2) * SHIFT_STEPS }
    }

    fn step_of(self, frame: u32) -> u64 {
        (u64::from(frame).saturating_sub(self.first_frame) as f64 / self.frames_per_step).round() as u64
    }
}

impl Tape {
    /// Its velocities are the measured ones, and not those that its body is drawn along. A sighting without one is left out.
    pub fn story(&self, id: u32, span: StorySpan) -> Option<Story> {
        let fish = self.fish_of(id)?;
        let first_seen = span.step_of(self.recording.track(fish).next()?.frame);
        let last_seen = span.step_of(self.recording.track(fish).next_back()?.frame);
        let first = span.earliest_step.min(last_seen.saturating_sub(MAX_STORY_STEPS - 1)).max(first_seen);

        let moving = self.recording.track(fish).find_map(|sighting| sighting.heading());
        let mut heading = moving.unwrap_or(Vec3::X);
        let mut entries = Vec::new();
        for step in (first..=last_seen).take(MAX_STORY_STEPS as usize) {
            let frames = (step as f64 * span.frames_per_step).round() as u64;
            let mut motion = None;
            if let Some(sighting) = self.recording.sighting(fish, (span.first_frame + frames) as u32)
                && let Some(velocity) = self.velocity(sighting)
            {
                heading = unit_or(velocity, heading);
                let position = sighting.position;
                let speed = velocity.length();
                motion = Some(Motion { particle: id, position, heading, speed, rule: None, period: None });
            }
            entries.push(Entry { step, time: self.seconds_of(step as f64 * span.frames_per_step), motion });
        }
        let tracked_as = self.name_of(id).map(str::to_owned);
        let character = Character { name: self.fish_type().name.clone(), model: None, tracked_as };
        Some(Story { swimmer: Swimmer::Fish(id), character: Some(character), entries })
    }
}
