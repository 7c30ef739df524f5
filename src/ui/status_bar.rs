//! The timeline and the status line.

use egui::{Button, Label, RichText, Slider, SliderClamping, Ui};

use super::actions::{Action, Cx};
use super::commands::Command;
use super::dock::NARROW;
use super::widgets::{named, shorten};
use crate::editor::Editor;

const SEPARATOR: &str = "  ·  ";

pub fn status_bar_ui(ui: &mut Ui, cx: &mut Cx<'_>, storage_fails: bool) {
    let is_narrow = ui.available_width() < NARROW;
    ui.add_space(3.0);
    ui.horizontal(|ui| timeline_ui(ui, cx, is_narrow));
    ui.horizontal(|ui| {
        ui.add(Label::new(status(cx.editor)).truncate());
        for text in warnings(cx.editor, storage_fails) {
            ui.add(Label::new(RichText::new(text).color(ui.visuals().warn_fg_color)).truncate());
        }
        if !is_narrow {
            let hint = RichText::new(Command::Use(cx.tool).entry().help).weak();
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| ui.add(Label::new(hint).truncate()));
        }
    });
}

fn timeline_ui(ui: &mut Ui, cx: &mut Cx<'_>, is_narrow: bool) {
    let playback = &cx.editor.playback;
    ui.spacing_mut().item_spacing.x = 4.0;
    let play = if playback.paused { "▶" } else { "⏸" };
    for (command, icon) in
        [(Command::Restart, "⟲"), (Command::StepBack, "⏮"), (Command::PlayPause, play), (Command::Step, "⏭")]
    {
        command.button_ui(ui, cx, Button::new(icon).min_size(egui::vec2(if icon == play { 44.0 } else { 28.0 }, 20.0)));
    }
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        let (mut speed, help) =
            (playback.speed, "The playback speed, in simulated seconds per real second; it changes no result.");
        let field = egui::DragValue::new(&mut speed)
            .range(0.01..=1000.0)
            .speed(0.02 * playback.speed)
            .max_decimals(2)
            .suffix("×")
            .update_while_editing(false);
        named(ui.add(field), "Playback speed value").on_hover_text(help);
        if !is_narrow {
            ui.spacing_mut().slider_width = 90.0;
            named(
                ui.add(
                    Slider::new(&mut speed, 0.1..=100.0)
                        .logarithmic(true)
                        .show_value(false)
                        .clamping(SliderClamping::Edits),
                ),
                "Playback speed",
            )
            .on_hover_text(help);
            ui.label("Playback");
            ui.add_space(8.0);
        }
        if speed != playback.speed && speed.is_finite() {
            cx.act(Action::SetSpeed(speed));
        }
        let (span, mut step) = (playback.moment().span.clone(), playback.position());
        ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(20.0);
        let slider = Slider::new(&mut step, *span.start()..=*span.end())
            .show_value(false)
            .smart_aim(false)
            .clamping(SliderClamping::Edits);
        if named(ui.add(slider), "Timeline")
            .on_hover_text("Drag to go back through the run; Play carries on from there.")
            .changed()
        {
            cx.act(Action::Seek(step));
        }
    });
}

fn warnings(editor: &Editor, storage_fails: bool) -> impl Iterator<Item = String> {
    let states = [
        (storage_fails, "No recovery copy: save to a file"),
        (editor.playback.is_recording, "⏺ Recording"),
        (editor.playback.moment().predates_edits, "Replaying from before your last edits"),
    ];
    states.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.to_owned()).chain(slowdown(editor))
}

fn slowdown(editor: &Editor) -> Option<String> {
    let playback = &editor.playback;
    let share = playback.steps_per_second()? * f64::from(playback.frame().scene.time_step) / playback.speed;
    (share < 0.9 && !editor.evolution.is_watching).then(|| format!("Slowed to {:.0}% of the set speed", share * 100.0))
}

fn status(editor: &Editor) -> String {
    let (playback, frame) = (&editor.playback, editor.playback.frame());
    let (alive, all) = (frame.alive(), frame.scene.fish_count());
    let mut parts = vec![
        if alive == all { format!("{alive} fish") } else { format!("{alive} of {all} fish") },
        format!("{:.1} s", frame.time()),
    ];
    if let Some(sample) = playback.traces.schools_until(frame.step).last().filter(|_| frame.schools.len() <= 3) {
        let types = frame.schools.iter().zip(&frame.scene.fish_types).filter(|(school, _)| school.alive > 1);
        parts.extend(types.filter_map(|(school, kind)| {
            Some(format!("{}: {}", shorten(&kind.name, 14), sample.of_school(school.key)?.state))
        }));
    }
    parts.extend(playback.steps_per_second().map(|pace| format!("{pace:.0} steps/s")));
    parts.extend(
        playback.moment().hash.filter(|_| playback.paused).map(|hash| format!("step {}, hash {hash:016x}", frame.step)),
    );
    parts.join(SEPARATOR)
}

/// The scene and the run in one line, for those who cannot see the page's canvas.
pub fn summary(editor: &Editor, storage_fails: bool) -> String {
    let parts = [format!("{} objects", editor.document.scene().objects.len()), status(editor)];
    parts.into_iter().chain(warnings(editor, storage_fails)).collect::<Vec<_>>().join(SEPARATOR)
}
