//! The buttons that start, stop and resume a fit, and its progress.

use egui::{Button, ProgressBar, Ui};

use super::report::source_ui;
use super::wishes::WishesForm;
use crate::editor::Underway;
use crate::platform::TASK_SLICE;
use crate::ui::actions::command_buttons::plain_button_ui;
use crate::ui::actions::{Action, Cx, FitAction};
use crate::ui::commands::Command;
use crate::ui::widgets::{hint_ui, warning_ui};

const SECONDS_PER_MINUTE: f32 = 60.0;
/// Less time than this is told in seconds, in steps that keep the number from flickering.
const LEAST_SECONDS_AS_MINUTES: f32 = 90.0;
const STEP_SECONDS: f32 = 5.0;

pub fn fit_ui(ui: &mut Ui, cx: &mut Cx<'_>, form: &mut WishesForm) {
    ui.separator();
    match cx.editor.fit.underway() {
        Some(underway) => underway_ui(ui, cx, underway),
        None => start_ui(ui, cx, form),
    }
    if TASK_SLICE.is_some() {
        hint_ui(ui, "A browser fits on one core, and only while this page is in view. The desktop program is faster.");
    }
}

fn start_ui(ui: &mut Ui, cx: &mut Cx<'_>, form: &mut WishesForm) {
    let editor = cx.editor;
    let scene = editor.document.scene();
    let obstacle = match editor.tracks() {
        None => Some(("A fit needs a recording of real fish.", Command::ImportTracks)),
        Some(tracks) if !tracks.is_rate_known => {
            Some(("A fit needs the recording's frame rate.", Command::TracksSettings))
        }
        Some(_) => None,
    };
    form.choices_ui(ui);
    let button = Button::new("Fit").selected(obstacle.is_none());
    let button = ui.vertical_centered_justified(|ui| ui.add_enabled(obstacle.is_none(), button)).inner;
    if button.on_hover_text("Searches in the background. Your scene is not changed.").clicked() {
        cx.act(Action::Fit(FitAction::Start(form.wishes(scene))));
    }
    if let Some((reason, way_out)) = obstacle {
        hint_ui(ui, reason);
        plain_button_ui(ui, cx, way_out);
    }
    if let Some(cause) = editor.fit.refusal(editor.tracks()) {
        warning_ui(ui, &format!("The last fit did not start: {cause}."));
    }
    form.free_keys_ui(ui, scene);
}

fn underway_ui(ui: &mut Ui, cx: &mut Cx<'_>, underway: &Underway) {
    let Underway { source, progress, is_stopped, .. } = underway;
    source_ui(ui, cx, "Fitting", source);
    ui.add(ProgressBar::new(progress.share).show_percentage());
    ui.label(if *is_stopped { "Stopped; nothing is lost" } else { progress.activity });
    ui.weak(progress.seconds_left().map_or_else(String::new, time_left));
    ui.horizontal(|ui| {
        let (label, help) = if *is_stopped {
            ("Resume", "Goes on where it stopped, to the same result.")
        } else {
            ("Stop", "Waits until you resume it.")
        };
        if ui.button(label).on_hover_text(help).clicked() {
            cx.act(Action::Fit(FitAction::SetStopped(!is_stopped)));
        }
        if *is_stopped && ui.button("Discard fit").on_hover_text("Gives it up, so that another can start.").clicked() {
            cx.act(Action::Fit(FitAction::Discard));
        }
    });
}

fn time_left(seconds: f32) -> String {
    if seconds < LEAST_SECONDS_AS_MINUTES {
        format!("About {} s left", (seconds / STEP_SECONDS).ceil().max(1.0) * STEP_SECONDS)
    } else {
        format!("About {} min left", (seconds / SECONDS_PER_MINUTE).round())
    }
}
