//! Where a sweep's results are drawn, and in which colors.

use egui::Color32;
use egui_plot::PlotPoint;

use crate::analysis::GroupState;
use crate::editor::Spread;
use crate::render::color32;
use crate::scene::{Color, PALETTE};
use crate::study::{Direction, Plan};

/// In the order of the states. The states after these are gray.
const STATE_COLORS: [Color; 4] = [PALETTE[0], PALETTE[1], PALETTE[2], PALETTE[3]];
const UPWARD_COLOR: Color = PALETTE[0];
const DOWNWARD_COLOR: Color = PALETTE[1];

/// Two keys make a map; one key, or a ramp, makes curves.
pub fn is_map(plan: &Plan) -> bool {
    plan.axes.len() == 2
}

/// Where a result is drawn: at its two values, or at its one value and its mean.
pub fn position(plan: &Plan, spread: &Spread) -> PlotPoint {
    let values = plan.values_at(spread.cell);
    PlotPoint::new(values[0], values.get(1).copied().unwrap_or(spread.mean))
}

pub fn state_color(state: GroupState) -> Color32 {
    STATE_COLORS.get(state as usize).map_or(Color32::GRAY, |&color| color32(color))
}

/// The color of a curve. One that is not part of a ramp has no direction.
pub fn branch_color(direction: Option<Direction>) -> Color32 {
    color32(if direction == Some(Direction::Down) { DOWNWARD_COLOR } else { UPWARD_COLOR })
}
