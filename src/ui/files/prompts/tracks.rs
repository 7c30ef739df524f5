//! The sheet in which tracks are imported, and their settings changed later.

use egui::{Button, Label, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::prompt::Answer;
use super::tracks_preview::{plan_ui, understood_ui};
use crate::figure::number;
use crate::ui::files::tracks::{ASSUMED_RATE, Outcome, TracksForm, TracksSettings};
use crate::ui::widgets::{hint_ui, named, row_ui};

const HEIGHT: f32 = 430.0;
/// What the rest of the prompt needs of the window's height.
const HEIGHT_AROUND: f32 = 130.0;
const SETTINGS_WIDTH: f32 = 250.0;
/// In a narrower sheet the settings stand above the rest.
const LEAST_WIDTH_FOR_TWO: f32 = 640.0;
const GAP_BETWEEN_SIDES: f32 = 14.0;
const FIELD_WIDTH: f32 = 70.0;

pub fn tracks_ui(ui: &mut Ui, form: &mut TracksForm) -> Option<Answer> {
    form.poll();
    // Always as large, so that no button moves as the settings change.
    let height = HEIGHT.min(ui.ctx().content_rect().height() - HEIGHT_AROUND).max(0.0);
    match form.outcome.clone() {
        Some(outcome) => sides_ui(ui, &outcome, &mut form.settings, height),
        None => {
            ui.add_sized(vec2(ui.available_width(), height), Label::new("Reading…"));
        }
    }
    ui.separator();
    let row = ui.horizontal(|ui| {
        let accept = Button::new(if form.is_revision { "Apply" } else { "Import" });
        if ui.add_enabled(form.can_be_accepted(), accept).clicked() {
            form.accept();
        }
        let is_cancelled = ui.button("Cancel").clicked();
        if form.is_up_to_date() {
            hint_ui(ui, "Your scene stays as it is.");
        } else {
            ui.spinner();
        }
        if is_cancelled { Some(Answer::Cancel) } else { form.is_settled().then_some(Answer::Yes) }
    });
    row.inner
}

fn sides_ui(ui: &mut Ui, outcome: &Outcome, settings: &mut TracksSettings, height: f32) {
    let width = ui.available_width();
    let mut side_ui = |ui: &mut Ui, width: f32, has_settings: bool, has_rest: bool| {
        let scroll = ScrollArea::vertical().id_salt(has_rest).auto_shrink(false).min_scrolled_height(height);
        ui.vertical(|ui| {
            ui.set_width(width);
            scroll.max_height(height).show(ui, |ui| {
                if has_settings && outcome.reading.is_some() {
                    settings_ui(ui, outcome, settings);
                    plan_ui(ui, outcome.prepared.as_ref().ok());
                }
                if has_rest {
                    understood_ui(ui, outcome, &mut settings.choices);
                }
            });
        });
    };
    if width < LEAST_WIDTH_FOR_TWO {
        return side_ui(ui, width, true, true);
    }
    ui.horizontal_top(|ui| {
        side_ui(ui, width - SETTINGS_WIDTH - GAP_BETWEEN_SIDES - ui.spacing().item_spacing.x, false, true);
        ui.add_space(GAP_BETWEEN_SIDES);
        side_ui(ui, SETTINGS_WIDTH, true, false);
    });
}

/// An empty field shows what holds without it.
fn settings_ui(ui: &mut Ui, outcome: &Outcome, settings: &mut TracksSettings) {
    let own_rate = outcome.reading.as_ref().and_then(|reading| reading.own_rate());
    let tape = outcome.prepared.as_ref().ok().map(|prepared| &prepared.tracks.tape);
    let unit = tape.map(|tape| tape.scene.world.unit.to_string()).unwrap_or_default();
    let text_of = |value: Option<f64>| value.map(|value| number(value, value)).unwrap_or_default();

    let help = "The video's frames per second. It goes before the file's own times.";
    field_ui(ui, "Frame rate", help, &mut settings.rate, &text_of(own_rate), "fps");
    if own_rate.is_none() {
        let color = if settings.rate.is_empty() { ui.visuals().warn_fg_color } else { ui.visuals().weak_text_color() };
        let plea = format!("The file has no frame rate. Type your video's, or {ASSUMED_RATE} is assumed.");
        ui.label(RichText::new(plea).color(color));
    }
    let own_unit = outcome.reading.as_ref().and_then(|reading| reading.own_unit());
    let own_unit = own_unit.map_or("pixel".to_owned(), |unit| unit.to_string());
    let help = "What one of the file's units, such as a pixel, is in the unit below.";
    field_ui(ui, "Scale", help, &mut settings.scale, "1", &format!("per {own_unit}"));
    field_ui(ui, "Unit", "The name of the unit of length after scaling, such as cm.", &mut settings.unit, &unit, "");
    let length = text_of(tape.map(|tape| tape.fish_type().length.into()));
    let help = "How long the fish are. Left empty, it is the file's own or a guess from their spacing.";
    field_ui(ui, "Body length", help, &mut settings.body_length, &length, &unit);
    let help = "A fish that is lost for at most this long crosses the gap in a straight line.";
    field_ui(ui, "Fill gaps", help, &mut settings.fill, "0", "s");
    let help = "Each position becomes the mean over a window of this length.";
    field_ui(ui, "Smooth", help, &mut settings.smooth, "0", "s");
    ui.checkbox(&mut settings.flip_y, "Flip y").on_hover_text("A video counts y downwards, and Shoal upwards.");
}

fn field_ui(ui: &mut Ui, label: &str, help: &str, text: &mut String, usual: &str, unit: &str) {
    row_ui(ui, label, help, |ui| {
        let field = TextEdit::singleline(text).id_salt(label).hint_text(usual).desired_width(FIELD_WIDTH);
        named(ui.add(field), label).on_hover_text(help);
        ui.label(unit);
    });
}
