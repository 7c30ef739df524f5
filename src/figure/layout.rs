//! Shares a figure's room among its legend, its columns and its color scale.

use plotters::prelude::{DrawingBackend, IntoDrawingArea};

use super::axis::{Axis, Ticks};
use super::content::{Figure, Height, Mark, Panel};
use super::legend::draw_legend;
use super::panel::{GAP_ABOVE_PANEL, NUMBER_DISTANCE, Placed, Slot, X_AXIS_HEIGHT, draw_panel, scales, y_label_lines};
use super::style::{Area, Drawn, Palette, Style};
use super::text::{EM, LINE_HEIGHT};

const MARGIN: f64 = 0.4 * EM;
/// Half of the last number sticks out to the right.
const GAP_AFTER_COLUMN: f64 = 1.3 * EM;
const GAP_AFTER_LABEL: f64 = 0.45 * EM;
/// A panel with less room than this, either way, is left out.
const LEAST_PANEL_SIZE: f64 = 0.5 * EM;
const COLOR_BAR_WIDTH: f64 = 0.9 * EM;
const COLOR_BAR_STRIPES: u32 = 64;
/// The width that a panel which stands alone likes to have for each unit of its height, with its axes.
const LIKED_SHAPE: f64 = 1.15;

/// Draws `figure` over all of `backend`, and says where its panels went, column by column.
pub fn draw<B: DrawingBackend>(figure: &Figure, style: &Style, backend: B) -> Drawn<B, Vec<Placed>> {
    let root = backend.into_drawing_area();
    let (width, height) = root.dim_in_pixel();
    let legend_height = draw_legend(&root.margin(MARGIN, MARGIN, MARGIN, MARGIN), figure, style)?;
    let rows = [MARGIN + legend_height, f64::from(height) - MARGIN - X_AXIS_HEIGHT];
    let mut right = f64::from(width) - MARGIN;

    if let Some(axis) = &figure.color_scale {
        let bar = color_bar(axis, figure.palette);
        let column = Column::new(vec![&bar], rows, COLOR_BAR_WIDTH);
        let left = right - COLOR_BAR_WIDTH - column.axis_width;
        column.draw(&root, [left, right], style)?;
        right = left;
    }

    let all: Vec<&Panel> = figure.columns.iter().flatten().collect();
    if !all.is_empty() && all.iter().all(|panel| panel.heading.is_some()) {
        let placed = draw_grid(&root, &all, [MARGIN, rows[0]], [right, rows[1] + X_AXIS_HEIGHT], style)?;
        root.present()?;
        return Ok(placed);
    }

    let columns = arranged(figure, height > width);
    let column_width = (right - MARGIN) / columns.len() as f64;
    let mut placed = Vec::new();
    for (index, panels) in columns.into_iter().enumerate() {
        let left = MARGIN + index as f64 * column_width;
        let column = Column::new(panels, rows, column_width);
        placed.extend(column.draw(&root, [left, left + column_width - GAP_AFTER_COLUMN], style)?);
    }
    root.present()?;
    Ok(placed)
}

/// Panels that stand alone, row by row between two corners.
fn draw_grid<B: DrawingBackend>(
    root: &Area<B>,
    panels: &[&Panel],
    min: [f64; 2],
    max: [f64; 2],
    style: &Style,
) -> Drawn<B, Vec<Placed>> {
    let cell_size = |per_row: usize| {
        [(max[0] - min[0]) / per_row as f64, (max[1] - min[1]) / panels.len().div_ceil(per_row) as f64]
    };
    let room = |per_row: &usize| (cell_size(*per_row)[0] / LIKED_SHAPE).min(cell_size(*per_row)[1]);
    let per_row = (1..=panels.len()).rev().max_by(|one, other| room(one).total_cmp(&room(other))).unwrap_or(1);
    let [width, height] = cell_size(per_row);

    let mut placed = Vec::new();
    for (index, &panel) in panels.iter().enumerate() {
        let left = min[0] + (index % per_row) as f64 * width;
        let top = min[1] + (index / per_row) as f64 * height + LINE_HEIGHT;
        let bottom = top + height - LINE_HEIGHT - X_AXIS_HEIGHT;
        let mut column = Column::new(vec![panel], [top, bottom], width);
        let mut data_width = width - column.axis_width - GAP_AFTER_COLUMN;
        if panel.is_true_to_scale {
            data_width = data_width.min(bottom - top - GAP_ABOVE_PANEL);
            column = Column::new(vec![panel], [top, top + GAP_ABOVE_PANEL + data_width], data_width);
        }
        let spare = width - column.axis_width - data_width - GAP_AFTER_COLUMN;
        let right = left + spare / 2.0 + column.axis_width + data_width;
        placed.extend(column.draw(root, [left + (spare / 2.0).max(0.0), right], style)?);
    }
    Ok(placed)
}

/// On a tall page, columns that have the same x axis become one.
fn arranged(figure: &Figure, is_tall: bool) -> Vec<Vec<&Panel>> {
    let all: Vec<&Panel> = figure.columns.iter().flatten().collect();
    if is_tall && all.iter().all(|panel| panel.x == all[0].x) {
        return vec![all];
    }
    figure.columns.iter().map(|panels| panels.iter().collect()).collect()
}

fn color_bar(axis: &Axis, palette: Palette) -> Panel {
    let [low, high] = axis.span();
    let value_at = |stripe: u32| low + (high - low) * f64::from(stripe) / f64::from(COLOR_BAR_STRIPES);
    let stripe = |index: u32| Mark::Block {
        corners: [[0.0, value_at(index)], [1.0, value_at(index + 1)]],
        color: palette.color((f64::from(index) + 0.5) / f64::from(COLOR_BAR_STRIPES)),
        lines: Vec::new(),
    };
    let across = Axis::exact("", [0.0, 1.0]).with_ticks(Ticks::Named(Vec::new()));
    Panel::new(across, axis.clone(), (0..COLOR_BAR_STRIPES).map(stripe).collect())
}

/// Panels above one another, whose data lines up.
struct Column<'a> {
    /// Each with its height.
    panels: Vec<(&'a Panel, f64)>,
    top: f64,
    axis_width: f64,
}

impl<'a> Column<'a> {
    fn new(panels: Vec<&'a Panel>, [top, bottom]: [f64; 2], rough_width: f64) -> Self {
        let fixed_height = |panel: &Panel| match panel.height {
            Height::Lines(lines) => Some(lines as f64 * LINE_HEIGHT),
            Height::Share => None,
        };
        let taken: f64 = panels.iter().map(|panel| GAP_ABOVE_PANEL + fixed_height(panel).unwrap_or(0.0)).sum();
        let sharing = panels.iter().filter(|panel| panel.height == Height::Share).count();
        let share = (bottom - top - taken) / sharing.max(1) as f64;

        let mut column = Self { panels: Vec::new(), top, axis_width: 0.0 };
        for panel in panels {
            let height = fixed_height(panel).unwrap_or(share);
            if height.min(rough_width) >= LEAST_PANEL_SIZE {
                let [_, y] = scales(panel, [rough_width, height]);
                let label_width = y_label_lines(panel, height).len() as f64 * LINE_HEIGHT + GAP_AFTER_LABEL;
                column.axis_width = column.axis_width.max(label_width + y.widest_label() + NUMBER_DISTANCE);
                column.panels.push((panel, height));
            }
        }
        column
    }

    fn draw<B: DrawingBackend>(&self, root: &Area<B>, [left, right]: [f64; 2], style: &Style) -> Drawn<B, Vec<Placed>> {
        let mut placed = Vec::new();
        let data_left = left + self.axis_width;
        if left < 0.0 || right - data_left < LEAST_PANEL_SIZE {
            return Ok(placed);
        }
        let mut bottom = self.top;
        for (index, &(panel, height)) in self.panels.iter().enumerate() {
            let top = bottom + GAP_ABOVE_PANEL;
            bottom = top + height;
            let shows_x_axis = index + 1 == self.panels.len();
            let slot = Slot { min: [data_left, top], max: [right, bottom], axis_width: self.axis_width, shows_x_axis };
            placed.push(draw_panel(root, panel, &slot, style)?);
        }
        Ok(placed)
    }
}
