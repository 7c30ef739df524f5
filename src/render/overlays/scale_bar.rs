//! The bar that gives the canvas a sense of size.

use egui::{Align2, Color32, Painter, Rect, Shape, Stroke, Vec2, vec2};
use glam::Vec3;

use super::strokes::label;
use crate::render::cameras::Lens;
use crate::scene::Unit;

/// The scale bar's measures, in points. It starts this far from the view's lower left corner.
const BAR_START: Vec2 = vec2(18.0, -12.0);
const MOST_BAR_WIDTH: f32 = 110.0;
const BAR_STROKE: Stroke = Stroke { width: 1.5, color: Color32::WHITE };
const TICK_HEIGHT: f32 = 5.0;
const LABEL_LIFT: f32 = 3.0;
/// The dark plate behind it: how far it reaches to either side and above the bar, and its whole height.
const PLATE_MARGIN: f32 = 8.0;
const PLATE_TOP: f32 = 20.0;
const PLATE_HEIGHT: f32 = 26.0;
const PLATE_ROUNDING: f32 = 4.0;
const PLATE_COLOR: Color32 = Color32::from_black_alpha(130);

pub fn scale_bar(painter: &Painter, lens: &Lens, unit: Unit) {
    let units_per_point = lens.units_per_point(Vec3::ZERO);
    let length = round_length_up_to(units_per_point * MOST_BAR_WIDTH);
    let width = length / units_per_point;
    let start = lens.rect.left_bottom() + BAR_START;

    let plate_size = vec2(width + 2.0 * PLATE_MARGIN, PLATE_HEIGHT);
    let plate = Rect::from_min_size(start - vec2(PLATE_MARGIN, PLATE_TOP), plate_size);
    painter.rect_filled(plate, PLATE_ROUNDING, PLATE_COLOR);

    let corners = [vec2(0.0, -TICK_HEIGHT), Vec2::ZERO, vec2(width, 0.0), vec2(width, -TICK_HEIGHT)];
    painter.add(Shape::line(corners.map(|corner| start + corner).into(), BAR_STROKE));

    let above_middle = start + vec2(width / 2.0, -LABEL_LIFT);
    label(painter, above_middle, Align2::CENTER_BOTTOM, &format!("{length} {unit}"), Color32::WHITE);
}

/// The longest length that is 1, 2 or 5 times a power of ten.
fn round_length_up_to(most: f32) -> f32 {
    let power = 10.0_f64.powi(most.log10().floor() as i32);
    let longer = [5.0 * power, 2.0 * power];
    longer.into_iter().find(|&length| length <= most.into()).unwrap_or(power) as f32
}
