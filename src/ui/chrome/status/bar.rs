//! The timeline and the status line.

use std::ops::RangeInclusive;

use egui::{Align, Button, Checkbox, Label, Layout, RichText, Ui, Vec2, vec2};

use super::rows::rows_ui;
use super::ruler::{DURATION, ruler_ui};
use super::text::{Troubles, status, warnings};
use crate::editor::Edit;
use crate::scene::{SECONDS, Warning, widen};
use crate::ui::actions::{Action, Cx, command_buttons};
use crate::ui::chrome::dock::NARROW;
use crate::ui::commands::{Command, Tool};
use crate::ui::widgets::{NumberField, Numbers, named, slider_ui};

const SPACE_ABOVE: f32 = 3.0;
const GAP_BETWEEN_CONTROLS: f32 = 4.0;
const GAP_BESIDE_TIMELINE: f32 = 8.0;
const MIN_TIMELINE_WIDTH: f32 = 20.0;
const BUTTON_SIZE: Vec2 = vec2(28.0, 20.0);
const PLAY_BUTTON_SIZE: Vec2 = vec2(44.0, 20.0);

const MOST_WARNINGS_SHOWN: usize = 8;

const DURATION_HELP: &str = "The length of the shot; at 0 the scene runs on for ever. With a duration or keyframes, every \
    edit is simulated again from the start.";
const LOOP_HELP: &str = "Plays again from the start at the end.";
const DURATION_DRAG_SPEED: f64 = 0.1;

const SPEED_HELP: &str = "The playback speed, in simulated seconds per real second; it changes no result.";
const TYPED_SPEEDS: Numbers = Numbers::number(0.01..=1000.0, "×");
const SPEED_FIELD_WIDTH: f32 = 44.0;
const SLIDER_SPEEDS: RangeInclusive<f64> = 0.1..=100.0;
const SPEED_SLIDER_WIDTH: f32 = 64.0;
/// Dragging the number by one point changes the speed by this share of itself.
const SPEED_SHARE_PER_POINT: f64 = 0.02;

pub fn status_bar_ui(ui: &mut Ui, cx: &mut Cx<'_>, troubles: Troubles<'_>) {
    let is_narrow = ui.available_width() < NARROW;
    let top = ui.max_rect().top();
    ui.add_space(SPACE_ABOVE);
    let timeline = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP_BETWEEN_CONTROLS;
        transport_ui(ui, cx);
        // From the right, so that the ruler gets whatever room is left.
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            speed_ui(ui, cx, is_narrow);
            ui.scope(|ui| {
                if cx.editor.shows_tracks_alone() {
                    tracks_loop_ui(ui, cx);
                } else if !is_narrow {
                    duration_ui(ui, cx);
                }
            });
            ruler_ui(ui, cx, ui.available_width().max(MIN_TIMELINE_WIDTH))
        })
    });
    // In a scope, their coming and going does not change the id of what follows.
    ui.scope(|ui| {
        if !cx.editor.document.scene().keyframes.is_empty() && !cx.editor.shows_guest() {
            rows_ui(ui, cx, timeline.inner.inner, top);
        }
    });
    ui.horizontal(|ui| status_line_ui(ui, cx, troubles, is_narrow));
}

fn status_line_ui(ui: &mut Ui, cx: &Cx<'_>, troubles: Troubles<'_>, is_narrow: bool) {
    ui.add(Label::new(status(cx.editor)).truncate());
    // In a scope, their coming and going does not change the id of what follows.
    ui.scope(|ui| {
        scene_warnings_ui(ui, troubles.scene_warnings);
        for warning in warnings(cx.editor, troubles.storage_fails) {
            let text = RichText::new(warning).color(ui.visuals().warn_fg_color);
            ui.add(Label::new(text).truncate());
        }
    });
    if !is_narrow {
        let has_no_objects = cx.editor.shows_tracks_alone() && cx.tool == Tool::Select;
        let help = if has_no_objects { "Click a fish to plot it." } else { cx.tool.help() };
        let hint = Label::new(RichText::new(help).weak()).truncate();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(hint));
    }
}

/// They are too long for the line, so it shows their number and a tooltip has them in full.
fn scene_warnings_ui(ui: &mut Ui, scene_warnings: &[Warning]) {
    let label = match scene_warnings.len() {
        0 => return,
        1 => "⚠ 1 warning".to_owned(),
        count => format!("⚠ {count} warnings"),
    };
    ui.label(RichText::new(label).color(ui.visuals().warn_fg_color)).on_hover_ui(|ui| {
        for warning in scene_warnings.iter().take(MOST_WARNINGS_SHOWN) {
            ui.label(format!("{warning}."));
        }
    });
}

fn transport_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let play_icon = if cx.editor.playback.paused { "▶" } else { "⏸" };
    command_buttons::button_ui(ui, cx, Command::Restart, Button::new("⟲").min_size(BUTTON_SIZE));
    command_buttons::button_ui(ui, cx, Command::StepBack, Button::new("⏮").min_size(BUTTON_SIZE));
    command_buttons::button_ui(ui, cx, Command::PlayPause, Button::new(play_icon).min_size(PLAY_BUTTON_SIZE));
    command_buttons::button_ui(ui, cx, Command::Step, Button::new("⏭").min_size(BUTTON_SIZE));
}

fn speed_ui(ui: &mut Ui, cx: &mut Cx<'_>, is_narrow: bool) {
    let old_speed = cx.editor.playback.speed;
    let mut speed = old_speed;
    let field = NumberField {
        label: "Playback speed",
        help: SPEED_HELP,
        speed: SPEED_SHARE_PER_POINT * old_speed,
        width: SPEED_FIELD_WIDTH,
        ..NumberField::new("Playback speed value", old_speed, TYPED_SPEEDS)
    };
    field.ui(ui, cx, Action::SetSpeed);
    if !is_narrow {
        ui.spacing_mut().slider_width = SPEED_SLIDER_WIDTH;
        let slider = slider_ui(ui, &mut speed, SLIDER_SPEEDS, |slider| slider.logarithmic(true));
        named(slider, "Playback speed").on_hover_text(SPEED_HELP);
        ui.label("Playback");
        ui.add_space(GAP_BESIDE_TIMELINE);
    }
    if speed != old_speed && speed.is_finite() {
        cx.act(Action::SetSpeed(speed));
    }
}

/// A recording has its own length, so this stands in for the scene's duration.
fn tracks_loop_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let mut loops = !cx.editor.real.stops_at_end;
    if ui.checkbox(&mut loops, "Loop").on_hover_text(LOOP_HELP).changed() {
        cx.act(Action::LoopTracks(loops));
    }
    ui.add_space(GAP_BESIDE_TIMELINE);
}

/// From the right.
fn duration_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let scene = cx.editor.document.scene();
    let mut loops = scene.loops;
    let switch = ui.add_enabled(scene.duration > 0.0, Checkbox::new(&mut loops, "Loop"));
    let switch = switch.on_hover_text(LOOP_HELP).on_disabled_hover_text("It needs a duration.");
    if switch.changed() {
        cx.edit("Loop", Edit::Loops(loops));
    }
    let field = NumberField {
        label: DURATION,
        help: DURATION_HELP,
        speed: DURATION_DRAG_SPEED,
        width: SPEED_FIELD_WIDTH,
        ..NumberField::new("Duration value", widen(scene.duration), Numbers::number(SECONDS, " s"))
    };
    field.ui(ui, cx, |seconds| Action::edit(DURATION, Edit::Duration(seconds as f32)));
    ui.label(DURATION).on_hover_text(DURATION_HELP);
    ui.add_space(GAP_BESIDE_TIMELINE);
}
