//! Draws one panel: its grid, its axes and its marks.

use plotters::prelude::{ChartBuilder, DrawingBackend};
use plotters::style::FontTransform;
use plotters::style::text_anchor::HPos;

use super::axis::{Labels, Scale, Ticks};
use super::content::{Panel, Point};
use super::marks::draw_mark;
use super::style::{Area, Drawn, Style, font, stroke, whole, write};
use super::text::{EM, LINE_HEIGHT, cut_to, width, wrapped};

const TICK_LENGTH: f64 = 0.22 * EM;
/// From an axis to its numbers, as plotters has it.
pub const NUMBER_DISTANCE: f64 = 2.0 * TICK_LENGTH;
/// Under the lowest panel: the numbers, and the label.
pub const X_AXIS_HEIGHT: f64 = NUMBER_DISTANCE + EM + LINE_HEIGHT;
/// Half of the topmost number sticks out above its panel.
pub const GAP_ABOVE_PANEL: f64 = 0.9 * EM;
/// How far a heading or the x label may stick out to the right of the data.
const TEXT_OVERHANG: f64 = EM;
const AXIS_WIDTH: f64 = 0.07 * EM;
const GRID_WIDTH: f64 = 0.06 * EM;
const MOST_LABEL_LINES: usize = 3;
/// A label may reach this far beyond its axis at each end.
const LABEL_OVERHANG: f64 = 0.3 * EM;

/// Where a panel's data went, from the figure's top left corner, in the units of [`EM`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub min: [f64; 2],
    pub max: [f64; 2],
    /// What its x and its y axis span.
    pub ranges: [[f64; 2]; 2],
}

impl Placed {
    pub fn position_of(&self, [x, y]: Point) -> [f64; 2] {
        let share = |value: f64, [low, high]: [f64; 2]| ((value - low) / (high - low)).clamp(0.0, 1.0);
        let [width, height] = self.size();
        [self.min[0] + width * share(x, self.ranges[0]), self.max[1] - height * share(y, self.ranges[1])]
    }

    pub fn point_at(&self, [left, top]: [f64; 2]) -> Point {
        let value = |share: f64, [low, high]: [f64; 2]| low + (high - low) * share;
        let [width, height] = self.size();
        [value((left - self.min[0]) / width, self.ranges[0]), value((self.max[1] - top) / height, self.ranges[1])]
    }

    fn size(&self) -> [f64; 2] {
        [self.max[0] - self.min[0], self.max[1] - self.min[1]]
    }
}

/// The lines of the label of a y axis that is `height` long.
pub fn y_label_lines(panel: &Panel, height: f64) -> Vec<String> {
    let room = height + 2.0 * LABEL_OVERHANG;
    let mut lines = wrapped(&panel.y.label, room);
    if lines.len() > MOST_LABEL_LINES {
        let rest = lines.split_off(MOST_LABEL_LINES - 1).join(" ");
        lines.push(cut_to(&rest, room));
    }
    lines
}

/// The x and the y axis of a panel whose data takes this size.
pub fn scales(panel: &Panel, [width, height]: [f64; 2]) -> [Scale; 2] {
    let mut x = panel.x.span();
    let mut y = panel.y.span();
    if panel.is_true_to_scale {
        let per_length = ((x[1] - x[0]) / width).max((y[1] - y[0]) / height);
        let widened = |[low, high]: [f64; 2], length: f64| {
            [-0.5, 0.5].map(|half| low.midpoint(high) + half * length * per_length)
        };
        x = widened(x, width);
        y = widened(y, height);
    }
    let mut scales = [panel.x.scale(x, width, Labels::InRow), panel.y.scale(y, height, Labels::Stacked)];
    if panel.is_true_to_scale {
        for (scale, range) in scales.iter_mut().zip([x, y]) {
            scale.range = range;
            scale.ticks.retain(|(value, _)| (range[0]..=range[1]).contains(value));
        }
    }
    scales
}

/// A panel's place in its figure.
pub struct Slot {
    /// The corners of its data.
    pub min: [f64; 2],
    pub max: [f64; 2],
    /// The room on the left, for the y axis.
    pub axis_width: f64,
    pub shows_x_axis: bool,
}

impl Slot {
    /// As much of `text` as fits across it, and where its middle goes: at that of the data, or as near as it can.
    fn centered(&self, text: &str) -> (String, f64) {
        let left = self.min[0] - self.axis_width;
        let right = self.max[0] + TEXT_OVERHANG;
        let text = cut_to(text, right - left);
        let middle = self.min[0].midpoint(self.max[0]).min(right - width(&text) / 2.0);
        (text, middle)
    }
}

pub fn draw_panel<B: DrawingBackend>(root: &Area<B>, panel: &Panel, slot: &Slot, style: &Style) -> Drawn<B, Placed> {
    let size = [slot.max[0] - slot.min[0], slot.max[1] - slot.min[1]];
    let [x, y] = scales(panel, size);
    let placed = Placed { min: slot.min, max: slot.max, ranges: [x.range, y.range] };
    draw_axes(root, panel, slot, [x, y], style)?;
    for mark in &panel.marks {
        draw_mark(root, mark, |point| placed.position_of(point), style)?;
    }

    let font = font(style.text, HPos::Center);
    if slot.shows_x_axis {
        let (label, middle) = slot.centered(&panel.x.label);
        write(root, &label, &font, [middle, slot.max[1] + X_AXIS_HEIGHT - LINE_HEIGHT / 2.0])?;
    }
    if let Some(heading) = &panel.heading {
        let (heading, middle) = slot.centered(heading);
        write(root, &heading, &font, [middle, slot.min[1] - GAP_ABOVE_PANEL])?;
    }
    let upright = font.transform(FontTransform::Rotate270);
    for (index, line) in y_label_lines(panel, size[1]).iter().enumerate() {
        let left = slot.min[0] - slot.axis_width + (index as f64 + 0.5) * LINE_HEIGHT;
        write(root, line, &upright, [left, slot.min[1].midpoint(slot.max[1])])?;
    }
    Ok(placed)
}

fn draw_axes<B: DrawingBackend>(
    root: &Area<B>,
    panel: &Panel,
    slot: &Slot,
    [mut x, y]: [Scale; 2],
    style: &Style,
) -> Drawn<B> {
    let corner = whole([slot.min[0] - slot.axis_width, slot.min[1]]);
    let size = whole([slot.max[0] - slot.min[0] + slot.axis_width, slot.max[1] - slot.min[1] + X_AXIS_HEIGHT]);
    let area = root.clone().shrink(corner, size);
    if !slot.shows_x_axis {
        for (_, label) in &mut x.ticks {
            label.clear();
        }
    }
    let mut chart = ChartBuilder::on(&area)
        .y_label_area_size(slot.axis_width.round())
        .x_label_area_size(X_AXIS_HEIGHT.round())
        .build_cartesian_2d(x, y)?;
    let mut mesh = chart.configure_mesh();
    mesh.disable_x_mesh()
        .bold_line_style(stroke(style.grid, GRID_WIDTH))
        .axis_style(stroke(style.axes, AXIS_WIDTH))
        .set_all_tick_mark_size(TICK_LENGTH)
        .label_style(font(style.text, HPos::Center));
    if matches!(panel.y.ticks, Ticks::Named(_)) {
        mesh.disable_y_mesh();
    }
    mesh.draw()
}
