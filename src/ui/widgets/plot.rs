//! The frame and the legend that all plots share.

use std::ops::RangeInclusive;
use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, FontSelection, Frame, Galley, Margin, Panel, RichText, ScrollArea, Ui, Vec2};
use egui_plot::{AxisHints, Plot};

use super::text::shorten;
use crate::editor::Series;
use crate::render::color32;

/// The gaps, in points, over which an axis's numbers fade in.
const X_LABEL_SPACING: RangeInclusive<f32> = 30.0..=45.0;
const Y_LABEL_SPACING: RangeInclusive<f32> = 12.0..=18.0;
const MIN_Y_AXIS_WIDTH: f32 = 28.0;
const MIN_PLOT_SIZE: f32 = 40.0;

const MOST_IN_LEGEND: usize = 40;
const MOST_NAME_CHARS: usize = 80;
/// In a panel narrower than this, the legend goes above the plot.
const NARROW_PANEL: f32 = 420.0;
/// An entry is cut off at this share of the panel's width, but never before the width below.
const ENTRY_SHARE: f32 = 0.3;
const MIN_ENTRY_ROOM: f32 = 150.0;
const ENTRY_HEIGHT: f32 = 12.0;
const ENTRY_SPACING: f32 = 1.0;
const MIN_LEGEND_WIDTH: f32 = 110.0;
const MIN_LEGEND_HEIGHT: f32 = 20.0;
/// On each side of the entries; the right one holds the scroll bar.
const LEGEND_MARGIN: i8 = 14;

/// A plot that stays put: its panel, not the pointer, decides what it shows.
pub fn fixed_plot<'a>(id: impl std::hash::Hash, x_label: &str, y_label: &str) -> Plot<'a> {
    let x_axis = AxisHints::new_x().label(RichText::new(x_label).small()).label_spacing(X_LABEL_SPACING);
    let y_axis = AxisHints::new_y()
        .label(RichText::new(y_label).small())
        .label_spacing(Y_LABEL_SPACING)
        .min_thickness(MIN_Y_AXIS_WIDTH);
    Plot::new(id)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .custom_x_axes(vec![x_axis])
        .custom_y_axes(vec![y_axis])
        .min_size(Vec2::splat(MIN_PLOT_SIZE))
}

/// Beside the plot, where it covers no line. In a narrow panel, above it.
pub fn plot_legend_ui(ui: &mut Ui, all_series: &[Series]) {
    let room = (ui.available_width() * ENTRY_SHARE).max(MIN_ENTRY_ROOM);
    let entries: Vec<_> = all_series.iter().take(MOST_IN_LEGEND).map(|series| entry(ui, series, room)).collect();
    let left_out = all_series.len() - entries.len();
    if ui.available_width() < NARROW_PANEL {
        ui.horizontal_wrapped(|ui| entries_ui(ui, entries, left_out));
        return;
    }
    let width = entries.iter().map(|entry| entry.size().x).fold(MIN_LEGEND_WIDTH, f32::max);
    let panel = Panel::right(ui.id().with("legend"))
        .frame(Frame::new().inner_margin(Margin { left: LEGEND_MARGIN, ..Margin::ZERO }))
        .resizable(false)
        .show_separator_line(false)
        .exact_size(width + 2.0 * f32::from(LEGEND_MARGIN));
    panel.show_inside(ui, |ui| {
        let scroll = ScrollArea::vertical().min_scrolled_height(MIN_LEGEND_HEIGHT);
        scroll.show(ui, |ui| entries_ui(ui, entries, left_out));
    });
}

/// A piece of the series' line and its name, at most `room` wide.
fn entry(ui: &Ui, series: &Series, room: f32) -> Arc<Galley> {
    let mark = RichText::new(if series.is_dashed { "- - " } else { "—  " }).strong().color(color32(series.color));
    let name = RichText::new(shorten(&series.name, MOST_NAME_CHARS));
    let mut text = LayoutJob { wrap: TextWrapping::truncate_at_width(room), ..LayoutJob::default() };
    for part in [mark, name] {
        part.small().append_to(&mut text, ui.style(), FontSelection::Default, Align::Center);
    }
    ui.painter().layout_job(text)
}

fn entries_ui(ui: &mut Ui, entries: Vec<Arc<Galley>>, left_out: usize) {
    ui.spacing_mut().item_spacing.y = ENTRY_SPACING;
    ui.spacing_mut().interact_size.y = ENTRY_HEIGHT;
    for entry in entries {
        ui.label(entry);
    }
    if left_out > 0 {
        ui.small(format!("and {left_out} more"));
    }
}
