//! Fading lines behind the fish.

use egui::{Color32, Painter, Stroke};
use glam::Vec3;

use crate::frame::{Frame, SchoolView};
use crate::render::cameras::Lens;
use crate::render::coloring::color32;
use crate::render::motion::Motion;
use crate::scene::World;

/// In a larger scene, an even sample of the fish have trails.
const MOST_TRAILS: usize = 1000;
const WIDTH: f32 = 1.2;
/// At the fish, from where it falls to nothing.
const OPACITY: f32 = 0.55;

/// `earlier` runs from the newest frame to the oldest.
pub fn trails(painter: &Painter, lens: &Lens, motion: &Motion<'_>, earlier: &[&Frame]) {
    let stride = motion.fish_shown().div_ceil(MOST_TRAILS).max(1);
    for school in motion.schools() {
        let wake = Wake {
            past: earlier.iter().map_while(|frame| frame.school(school.now.type_id)).collect(),
            world: &motion.now.scene.world,
            color: color32(school.fish_type.color),
        };
        for ordinal in (0..school.shown.len()).step_by(stride) {
            if let Some(fish) = school.fish(ordinal as u32) {
                wake.paint_trail(painter, lens, ordinal, fish.position);
            }
        }
    }
}

/// What the trails of one school share.
struct Wake<'a> {
    /// The school in each earlier frame, for as long as they have it.
    past: Vec<&'a SchoolView>,
    world: &'a World,
    color: Color32,
}

impl Wake<'_> {
    fn paint_trail(&self, painter: &Painter, lens: &Lens, ordinal: usize, head: Vec3) {
        let mut from = head;
        for (age, school) in self.past.iter().enumerate() {
            let Some(Some(fish)) = school.fish.get(ordinal) else { break };
            let to = fish.position;
            let crosses_edge = self.world.offset(from, to) != to - from;
            if !crosses_edge
                && let Some(start) = lens.project(from)
                && let Some(end) = lens.project(to)
            {
                let opacity = OPACITY * (1.0 - age as f32 / self.past.len() as f32);
                painter.line_segment([start, end], Stroke::new(WIDTH, self.color.gamma_multiply(opacity)));
            }
            from = to;
        }
    }
}
