//! The strip above the timeline that is there while a recording of real fish is.

use egui::{Button, Label, RichText, Ui};

use crate::editor::{Editor, ImportedTracks, TracksView};
use crate::ui::actions::command_buttons::{button_ui, plain_button_ui};
use crate::ui::actions::{Action, Cx};
use crate::ui::commands::Command;
use crate::ui::tab::Tab;
use crate::ui::widgets::{Choice, NumberField, Numbers, choice_ui, shorten};

const MOST_NAME_CHARS: usize = 24;
const SPACE_ABOVE: f32 = 2.0;
const GAP_BETWEEN_GROUPS: f32 = 8.0;
const GHOST_DRAG_SECONDS: f64 = 0.05;

const VIEWS: [Choice<TracksView>; 3] = [
    Choice {
        value: TracksView::Alone,
        label: "Alone",
        help: "Plays the real fish in their own tank. Your scene waits.",
    },
    Choice {
        value: TracksView::Ghosts,
        label: "As ghosts",
        help: "Plays your scene, with the real fish pale beside it.",
    },
    Choice { value: TracksView::Hidden, label: "My scene only", help: "Plays your scene, and keeps the recording." },
];

pub fn tracks_strip_ui(ui: &mut Ui, cx: &mut Cx<'_>, tracks: &ImportedTracks) {
    ui.add_space(SPACE_ABOVE);
    ui.horizontal_wrapped(|ui| controls_ui(ui, cx, tracks));
}

fn controls_ui(ui: &mut Ui, cx: &mut Cx<'_>, tracks: &ImportedTracks) {
    let name = &tracks.clean.facts().name;
    ui.strong(shorten(name, MOST_NAME_CHARS)).on_hover_text(format!("Real fish: {name}"));
    let mut view = cx.editor.tracks_view();
    if choice_ui(ui, &mut view, &VIEWS) {
        cx.act(Action::ShowTracks(view));
    }
    ui.add_space(GAP_BETWEEN_GROUPS);
    plain_button_ui(ui, cx, Command::StartFromTracks);
    if ui
        .button("Compare and fit")
        .on_hover_text("Plots the real fish beside your scene, and fits a model to them.")
        .clicked()
    {
        cx.act(Action::ShowTab(Tab::Compare));
    }
    ui.add_space(GAP_BETWEEN_GROUPS);
    button_ui(ui, cx, Command::TracksSettings, Button::new("Settings…"));
    button_ui(ui, cx, Command::CloseTracks, Button::new("Close"));
    ui.add_space(GAP_BETWEEN_GROUPS);
    if cx.editor.tracks_view() == TracksView::Ghosts {
        first_frame_ui(ui, cx, tracks);
    }
    if let Some(note) = tracks_note(cx.editor, tracks) {
        ui.add(Label::new(RichText::new(note).color(ui.visuals().warn_fg_color)).wrap());
    }
}

fn first_frame_ui(ui: &mut Ui, cx: &mut Cx<'_>, tracks: &ImportedTracks) {
    let tape = &tracks.tape;
    let times = Numbers::number(0.0..=tape.seconds_at(tape.last_step()), " s");
    let seconds = tape.seconds_at(cx.editor.real.first_ghost_frame);
    let field = NumberField {
        help: "Where the recording is when the scene starts.",
        speed: GHOST_DRAG_SECONDS,
        ..NumberField::new("Ghosts from", seconds, times)
    };
    ui.label(field.name);
    field.ui(ui, cx, |seconds| Action::StartGhostsAt((seconds * tape.rate()).round() as u64));
}

/// Why the picture may not be what the user expects.
fn tracks_note(editor: &Editor, tracks: &ImportedTracks) -> Option<String> {
    let has_ghosts = editor.tracks_view() == TracksView::Ghosts;
    if has_ghosts && !tracks.lies_in(&editor.shown_scene().world) {
        Some("They swim outside this world; Start from here takes their tank.".into())
    } else if has_ghosts && editor.real_moment()?.now.step > tracks.tape.last_step() {
        Some("The recording has ended; Restart plays both again.".into())
    } else {
        (!tracks.is_rate_known).then(|| format!("{} fps is assumed; see Settings.", tracks.tape.rate()))
    }
}
