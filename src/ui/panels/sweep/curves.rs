//! The results of one key as a curve, and those of a ramp as two.

use egui_plot::{Line, PlotPoint, PlotPoints, PlotUi, Points};

use super::marks::{branch_color, position, state_color};
use crate::editor::Spread;
use crate::study::{Direction, Plan};

const LINE_WIDTH: f32 = 2.0;
const ERROR_BAR_OPACITY: f32 = 0.7;
const DOT_RADIUS: f32 = 3.5;
const STATE_DOT_RADIUS: f32 = 6.0;
/// The way down is drawn last. Its dots are smaller, so that they do not hide those of the way up.
const DOWNWARD_DOT_SCALE: f32 = 0.65;

/// With `shows_state`, a dot has the color of its state and no error bar.
pub fn draw_curves(plot: &mut PlotUi<'_>, plan: &Plan, spreads: &[Spread], shows_state: bool) {
    for direction in [None, Some(Direction::Up), Some(Direction::Down)] {
        let branch: Vec<&Spread> = spreads.iter().filter(|spread| spread.direction == direction).collect();
        let points = PlotPoints::Owned(branch.iter().map(|spread| position(plan, spread)).collect());
        plot.line(Line::new("", points).color(branch_color(direction)).width(LINE_WIDTH).allow_hover(false));
        for spread in branch {
            let at = position(plan, spread);
            if !shows_state {
                draw_error_bar(plot, at, spread);
            }
            draw_dot(plot, at, spread, shows_state);
        }
    }
}

fn draw_error_bar(plot: &mut PlotUi<'_>, at: PlotPoint, spread: &Spread) {
    let ends = vec![[at.x, at.y - spread.deviation], [at.x, at.y + spread.deviation]];
    let color = branch_color(spread.direction).gamma_multiply(ERROR_BAR_OPACITY);
    plot.line(Line::new("", ends).color(color).allow_hover(false));
}

fn draw_dot(plot: &mut PlotUi<'_>, at: PlotPoint, spread: &Spread, shows_state: bool) {
    let color = if shows_state { state_color(spread.state) } else { branch_color(spread.direction) };
    let mut radius = if shows_state { STATE_DOT_RADIUS } else { DOT_RADIUS };
    if spread.direction == Some(Direction::Down) {
        radius *= DOWNWARD_DOT_SCALE;
    }
    plot.points(Points::new("", [at.x, at.y]).color(color).radius(radius).allow_hover(false));
}
