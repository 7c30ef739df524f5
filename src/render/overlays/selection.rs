//! The rings about what is selected, pinned or about to be placed.

use egui::{Align2, Color32, FontId, Painter, Rect, Shape, Stroke, Vec2};
use glam::Vec3;

use super::strokes::{Circle, project_all};
use crate::geometry::Placement;
use crate::render::cameras::Lens;

pub const GOLD: Color32 = Color32::from_rgb(255, 204, 77);

const DASH_STROKE: Stroke = Stroke { width: 1.5, color: GOLD };
const DASH_LENGTH: f32 = 6.0;
const DASH_GAP: f32 = 5.0;

const PULSE_WIDTH: f32 = 2.0;
const PULSE_RAD_PER_SECOND: f64 = 4.0;
/// A pulse's size and opacity swing about their means, and it pales as it grows.
const PULSE_SIZE: f32 = 1.08;
const PULSE_SIZE_SWING: f32 = 0.05;
const PULSE_OPACITY: f32 = 0.75;
const PULSE_OPACITY_SWING: f32 = 0.25;

const PIN_RADIUS: f32 = 10.0;
const PIN_FONT: FontId = FontId::proportional(11.0);
const PIN_WIDTH: f32 = 2.0;
const PIN_OUTLINE: Stroke = Stroke { width: 4.0, color: Color32::from_black_alpha(170) };

/// A dashed circle of `radius` about `center`, both in the space of `placement`.
pub fn dashed_ring(painter: &Painter, lens: &Lens, placement: &Placement, center: Vec3, radius: f32) {
    let circle = Circle { center, start: Vec3::X * radius, quarter: Vec3::Y * radius };
    let outline = project_all(lens, circle.rim().map(|point| placement.world_from_local(point)));
    painter.extend(Shape::dashed_line(&outline, DASH_STROKE, DASH_LENGTH, DASH_GAP));
}

/// The pulsing ring of a selected shark.
pub fn pulse(painter: &Painter, lens: &Lens, center: Vec3, radius: f32, seconds: f64) {
    let Some(at) = lens.project(center) else { return };
    let swell = (seconds * PULSE_RAD_PER_SECOND).sin() as f32;
    let radius_points = radius / lens.units_per_point(center) * (PULSE_SIZE + PULSE_SIZE_SWING * swell);
    let color = GOLD.gamma_multiply(PULSE_OPACITY - PULSE_OPACITY_SWING * swell);
    painter.circle_stroke(at, radius_points, Stroke::new(PULSE_WIDTH, color));
}

/// The ring and the name of a swimmer that is being compared, in the color of its lines in the plots.
/// The name moves down until it is clear of the `plates` of those before it, and joins them.
pub fn pin(painter: &Painter, lens: &Lens, center: Vec3, color: Color32, name: &str, plates: &mut Vec<Rect>) {
    let Some(at) = lens.project(center) else { return };
    for stroke in [PIN_OUTLINE, Stroke::new(PIN_WIDTH, color)] {
        painter.circle_stroke(at, PIN_RADIUS, stroke);
    }
    let name = painter.layout(name.to_owned(), PIN_FONT, Color32::WHITE, f32::INFINITY);
    let mut plate = Align2::LEFT_CENTER.anchor_size(at + Vec2::X * (PIN_RADIUS + PIN_OUTLINE.width), name.size());
    plates.sort_by(|one, other| one.top().total_cmp(&other.top()));
    for other in plates.iter() {
        if other.intersects(plate) {
            plate = plate.translate(Vec2::Y * (other.bottom() + 2.0 * PIN_WIDTH - plate.top()));
        }
    }
    plates.push(plate);
    painter.rect_filled(plate.expand(PIN_WIDTH), PIN_WIDTH, PIN_OUTLINE.color);
    painter.galley(plate.min, name, Color32::WHITE);
}
