//! The results of two keys, as a map of colored cells.

use egui::{Color32, RichText, Stroke, Vec2, vec2};
use egui_plot::{GridMark, PlotPoint, PlotUi, Polygon, Text};

use super::marks::{position, state_color};
use crate::editor::Spread;
use crate::render::ramp;
use crate::study::Plan;

/// The most that values from 0 to 1 can deviate, which gets the last color of the scale.
const WIDEST_DEVIATION: f32 = 0.5;
/// What a cell must exceed, in points, to hold one line of text; and its height for two.
const ROOM_FOR_A_LINE: Vec2 = vec2(30.0, 13.0);
const ROOM_FOR_TWO_LINES: f32 = 28.0;
const FONT_SIZE: f32 = 10.0;
/// A brighter cell gets black text.
const BRIGHTEST_FOR_WHITE_TEXT: f32 = 0.5;
const CELL_OUTLINE: Stroke = Stroke { width: 0.5, color: Color32::from_black_alpha(60) };
/// How often the ticks can be halved. It also stands in for the endless zeros of the first index.
const MOST_TICK_HALVINGS: u32 = 16;

/// What the cells' colors stand for.
#[derive(Clone, Copy)]
pub enum Coloring {
    State,
    Mean,
    Deviation,
}

pub fn draw_map(plot: &mut PlotUi<'_>, plan: &Plan, spreads: &[Spread], coloring: Coloring) {
    let cell_counts = vec2(plan.values[0].len() as f32, plan.values[1].len() as f32);
    let cell_size = plot.response().rect.size() / cell_counts;
    let has_room_for_text = cell_size.x > ROOM_FOR_A_LINE.x && cell_size.y > ROOM_FOR_A_LINE.y;
    for spread in spreads {
        let middle = position(plan, spread);
        let color = coloring.color(spread);
        let cell = Polygon::new("", corners(plan, middle)).fill_color(color).stroke(CELL_OUTLINE);
        plot.polygon(cell.allow_hover(false));
        if has_room_for_text {
            let ink = if color.intensity() > BRIGHTEST_FOR_WHITE_TEXT { Color32::BLACK } else { Color32::WHITE };
            let text = RichText::new(coloring.text(spread, cell_size)).size(FONT_SIZE).color(ink);
            plot.text(Text::new("", middle, text).allow_hover(false));
        }
    }
}

impl Coloring {
    fn color(self, spread: &Spread) -> Color32 {
        match self {
            Self::State => state_color(spread.state),
            Self::Mean => ramp(spread.mean as f32),
            Self::Deviation => ramp(spread.deviation as f32 / WIDEST_DEVIATION),
        }
    }

    fn text(self, spread: &Spread, cell_size: Vec2) -> String {
        let Spread { mean, deviation, replicates, .. } = spread;
        match self {
            Self::State => format!("{:.0}/{replicates}", mean * *replicates as f64),
            Self::Mean if cell_size.y > ROOM_FOR_TWO_LINES => format!("{mean:.2}\n±{deviation:.2}"),
            Self::Mean => format!("{mean:.2}"),
            Self::Deviation => format!("±{deviation:.2}"),
        }
    }
}

fn corners(plan: &Plan, middle: PlotPoint) -> Vec<[f64; 2]> {
    let half_width = plan.axes[0].step / 2.0;
    let half_height = plan.axes[1].step / 2.0;
    let left = middle.x - half_width;
    let right = middle.x + half_width;
    let bottom = middle.y - half_height;
    let top = middle.y + half_height;
    vec![[left, bottom], [right, bottom], [right, top], [left, top]]
}

/// A tick at each swept value. Where they crowd, the plot keeps every second one, then every fourth.
pub fn ticks(plan: &Plan, axis: usize) -> Vec<GridMark> {
    let mut ticks = Vec::new();
    for (index, &value) in plan.values[axis].iter().enumerate() {
        let cells_per_tick = 1_u32 << index.trailing_zeros().min(MOST_TICK_HALVINGS);
        ticks.push(GridMark { value, step_size: plan.axes[axis].step * f64::from(cells_per_tick) });
    }
    ticks
}
