//! What is painted over real fish: their trails, and a ring about the selected one.

use egui::{Color32, Painter};

use crate::editor::Tape;
use crate::render::overlays::{self, MOST_TRAILS, Wake};
use crate::render::{Lens, Motion};

/// A trail is as long as a fish usually takes for this many body lengths, within these limits.
const TRAIL_LENGTHS: f32 = 4.0;
const LEAST_TRAIL_FRAMES: u32 = 4;
const MOST_TRAIL_FRAMES: u32 = 120;
/// Of all trails together.
const MOST_SEGMENTS: usize = 16_000;
const RING_LENGTHS: f32 = 0.7;
const LEAST_RING_POINTS: f32 = 9.0;

/// They are read from the recording, so they are there after a jump along the timeline too.
pub fn paint_real_trails(painter: &Painter, lens: &Lens, motion: &Motion<'_>, tape: &Tape, color: Color32) {
    let school = &motion.now.schools[0];
    // By the most fish that there ever are, so that no trail comes and goes with the others.
    let most_fish = tape.fish_type().count.max(1) as usize;
    let stride = most_fish.div_ceil(MOST_TRAILS);
    let frames = TRAIL_LENGTHS * tape.fish_type().length / tape.fish_type().speed * tape.rate() as f32;
    let frames = (frames as u32).clamp(LEAST_TRAIL_FRAMES, MOST_TRAIL_FRAMES) as usize;
    let wake = Wake { places: frames.min(MOST_SEGMENTS * stride / most_fish), world: &tape.scene.world, color };
    let now = motion.now.step as u32;
    for (ordinal, _) in school.living().filter(|(ordinal, _)| (*ordinal as usize).is_multiple_of(stride)) {
        let Some((head, fish)) = motion.fish(0, ordinal).zip(tape.fish_of(school.ids.id(ordinal))) else { continue };
        let earlier = tape.recording.track_in(fish, 0..now).rev().zip((0..now).rev());
        let mut unbroken = earlier.map_while(|(seen, frame)| (seen.frame == frame).then_some(seen.position));
        wake.paint_trail(painter, lens, head.position, &mut unbroken);
    }
}

pub fn paint_real_ring(painter: &Painter, lens: &Lens, motion: &Motion<'_>, id: u32) {
    if let Some(fish) = motion.fish_by_id(id) {
        let radius = motion.now.scene.fish_types[0].length * RING_LENGTHS;
        let radius = radius.max(LEAST_RING_POINTS * lens.units_per_point(fish.position));
        overlays::pulse(painter, lens, fish.position, radius, motion.now.time);
    }
}
