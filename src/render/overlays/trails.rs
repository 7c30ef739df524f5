//! Fading lines behind the fish.

use egui::{Color32, Painter, Stroke};
use glam::Vec3;

use crate::frame::{Frame, SchoolView};
use crate::render::cameras::Lens;
use crate::render::coloring::color32;
use crate::render::motion::Motion;
use crate::scene::World;

/// In a larger scene, an even sample of the fish have trails.
pub const MOST_TRAILS: usize = 1000;
const WIDTH: f32 = 1.2;
/// At the fish, from where it falls to nothing.
const OPACITY: f32 = 0.55;

/// `earlier` runs from the newest frame to the oldest.
pub fn trails(painter: &Painter, lens: &Lens, motion: &Motion<'_>, earlier: &[&Frame]) {
    let stride = motion.fish_shown().div_ceil(MOST_TRAILS).max(1);
    for school in motion.schools() {
        let past: Vec<&SchoolView> = earlier.iter().map_while(|frame| frame.school(school.now.type_id)).collect();
        let wake = Wake { places: past.len(), world: &motion.now.scene.world, color: color32(school.fish_type.color) };
        for ordinal in (0..school.shown.len()).step_by(stride) {
            if let Some(fish) = school.fish(ordinal as u32) {
                let mut places = past.iter().map_while(|school| Some(school.fish.get(ordinal)?.as_ref()?.position));
                wake.paint_trail(painter, lens, fish.position, &mut places);
            }
        }
    }
}

/// What the trails of one school share.
pub struct Wake<'a> {
    /// How many earlier places a whole trail has.
    pub places: usize,
    pub world: &'a World,
    pub color: Color32,
}

impl Wake<'_> {
    /// `past` runs from the newest place to the oldest.
    pub fn paint_trail(&self, painter: &Painter, lens: &Lens, head: Vec3, past: &mut dyn Iterator<Item = Vec3>) {
        let mut from = head;
        for (age, to) in past.take(self.places).enumerate() {
            let crosses_edge = self.world.offset(from, to) != to - from;
            if !crosses_edge
                && let Some(start) = lens.project(from)
                && let Some(end) = lens.project(to)
            {
                let opacity = OPACITY * (1.0 - age as f32 / self.places as f32);
                painter.line_segment([start, end], Stroke::new(WIDTH, self.color.gamma_multiply(opacity)));
            }
            from = to;
        }
    }
}
