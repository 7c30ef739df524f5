//! What the import sheet shows of the files: what was understood, their first rows, their quality and a plan.

use egui::{Grid, Label, Rect, RichText, ScrollArea, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::render::color32;
use crate::scene::PALETTE;
use crate::tracks::{ColumnChoices, Preview};
use crate::ui::files::tracks::{Outcome, Prepared};
use crate::ui::widgets::{heading_ui, named, shorten};

const MOST_ROWS: usize = 4;
/// A file with a column for each fish may have thousands.
const MOST_COLUMNS_SHOWN: usize = 40;
const MOST_COLUMNS_OFFERED: usize = 300;
const MOST_CELL_CHARS: usize = 18;
const USUAL: &str = "auto";
const ABSENT: &str = "none";
const PLAN_HEIGHT: f32 = 220.0;
const PLAN_MARGIN: f32 = 8.0;

pub fn understood_ui(ui: &mut Ui, outcome: &Outcome, choices: &mut ColumnChoices) {
    // In a scope, what comes and goes does not change the id of what follows.
    ui.scope(|ui| {
        if let Err(problem) = &outcome.prepared {
            ui.colored_label(ui.visuals().error_fg_color, format!("Cannot import: {}.", problem.trim_end_matches('.')));
        }
        if let Some(reading) = &outcome.reading {
            ui.label(reading.understood().join(" "));
        }
    });
    let preview = outcome.loaded.as_ref().map(|loaded| &loaded.preview);
    if let Some(preview) = preview.filter(|preview| !preview.columns.is_empty()) {
        heading_ui(ui, "First rows");
        rows_ui(ui, preview);
        heading_ui(ui, "Columns");
        let parts = outcome.reading.as_ref().map_or(&[][..], |reading| reading.parts());
        ui.horizontal_wrapped(|ui| choices_ui(ui, &preview.columns, parts, choices));
    }
    if let Ok(prepared) = &outcome.prepared {
        heading_ui(ui, "Quality");
        for warning in &prepared.warnings {
            ui.colored_label(ui.visuals().warn_fg_color, warning);
        }
        for line in &prepared.report {
            ui.label(line);
        }
    }
}

fn rows_ui(ui: &mut Ui, preview: &Preview) {
    let row_ui = |ui: &mut Ui, cells: &[String], is_header: bool| {
        for cell in cells.iter().take(MOST_COLUMNS_SHOWN) {
            let text = RichText::new(shorten(cell, MOST_CELL_CHARS)).small();
            ui.add(Label::new(if is_header { text.strong() } else { text }).extend());
        }
        if cells.len() > MOST_COLUMNS_SHOWN {
            ui.small("…");
        }
        ui.end_row();
    };
    ScrollArea::horizontal().show(ui, |ui| {
        Grid::new("first rows").striped(true).min_row_height(0.0).show(ui, |ui| {
            row_ui(ui, &preview.columns, true);
            for row in preview.rows.iter().take(MOST_ROWS) {
                row_ui(ui, row, false);
            }
        });
    });
}

fn choices_ui(ui: &mut Ui, columns: &[String], parts: &[String], choices: &mut ColumnChoices) {
    let ColumnChoices { frame, time, id, x, y, z, part } = choices;
    for (role, chosen) in [("Frame", frame), ("Time", time), ("Id", id), ("x", x), ("y", y), ("z", z)] {
        // A position cannot do without them.
        let may_be_absent = !matches!(role, "x" | "y");
        menu_ui(ui, role, may_be_absent, columns, chosen);
    }
    if !parts.is_empty() || part.is_some() {
        menu_ui(ui, "Body part", false, parts, part);
    }
}

fn menu_ui(ui: &mut Ui, role: &str, may_be_absent: bool, names: &[String], chosen: &mut Option<String>) {
    let name = chosen.as_deref().map_or(USUAL, |name| if name.is_empty() { ABSENT } else { name });
    let face = format!("{role}: {}", shorten(name, MOST_CELL_CHARS));
    let menu = ui.menu_button(face, |ui| {
        ScrollArea::vertical().max_height(PLAN_HEIGHT).show(ui, |ui| {
            ui.selectable_value(chosen, None, USUAL);
            if may_be_absent {
                ui.selectable_value(chosen, Some(String::new()), ABSENT);
            }
            for name in names.iter().take(MOST_COLUMNS_OFFERED) {
                ui.selectable_value(chosen, Some(name.clone()), shorten(name, 2 * MOST_CELL_CHARS));
            }
        });
    });
    named(menu.response, &format!("{role} column")).on_hover_text("Choose one where Shoal's own choice is wrong.");
}

/// The arena from above, and how the tracks begin.
pub fn plan_ui(ui: &mut Ui, prepared: Option<&Prepared>) {
    let (rect, plan) = ui.allocate_exact_size(vec2(ui.available_width(), PLAN_HEIGHT), Sense::hover());
    plan.on_hover_text("The tank that was found, and the start of some tracks.");
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, PLAN_MARGIN / 2.0, ui.visuals().extreme_bg_color);
    let Some(prepared) = prepared else { return };
    let world = &prepared.tracks.tape.scene.world;
    let middle = world.bounds().center().truncate();
    let size = Vec2::from(world.bounds().size().truncate().to_array());
    let points_per_unit = (rect.shrink(PLAN_MARGIN).size() / size).min_elem();
    let on_screen = |point: &glam::Vec2| rect.center() + vec2(point.x - middle.x, middle.y - point.y) * points_per_unit;

    let rim = Stroke::new(1.0, ui.visuals().weak_text_color());
    match world.circle() {
        Some(circle) => painter.circle_stroke(rect.center(), circle.radius * points_per_unit, rim),
        None => painter.rect_stroke(
            Rect::from_center_size(rect.center(), size * points_per_unit),
            0.0,
            rim,
            StrokeKind::Outside,
        ),
    };
    for (fish, line) in &prepared.plan {
        let stroke = Stroke::new(1.0, color32(PALETTE[fish % PALETTE.len()]));
        painter.add(Shape::line(line.iter().map(on_screen).collect(), stroke));
    }
}
