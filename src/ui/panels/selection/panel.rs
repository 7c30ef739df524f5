//! Picks the page that suits the selection.

use egui::Ui;

use super::fish::fish_ui;
use super::group::group_ui;
use super::object::object_ui;
use super::real_fish::real_fish_ui;
use crate::editor::{Selection, Swimmer};
use crate::scene::{ObjectId, Scene};
use crate::ui::actions::command_buttons::plain_button_ui;
use crate::ui::actions::{Action, Cx, TOUR};
use crate::ui::commands::Command;
use crate::ui::tab::Tab;
use crate::ui::widgets::hint_ui;

const SPACE_BELOW_NOTES: f32 = 6.0;
const SPACE_ABOVE_BUTTONS: f32 = 4.0;

pub fn selection_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let document = &cx.editor.document;
    match &document.selection {
        Selection::Nothing if cx.editor.shows_tracks_alone() => {
            hint_ui(ui, "Click a real fish to see its speed and its plots.");
        }
        Selection::Nothing => nothing_ui(ui, cx, document.scene()),
        &Selection::Fish(id) if Swimmer::Fish(id).is_real() => {
            if let Some((tracks, moment)) = cx.editor.tracks().zip(cx.editor.real_moment()) {
                real_fish_ui(ui, cx, &tracks.tape, moment.now.step, id);
            }
        }
        Selection::Fish(id) => fish_ui(ui, cx, *id),
        Selection::Objects(_) if cx.editor.shows_guest() => {
            let guest = if cx.editor.shows_tracks_alone() { "real fish" } else { "a run of a study" };
            hint_ui(ui, &format!("The views show {guest}. Go back to your scene to edit its objects."));
        }
        Selection::Objects(ids) => objects_ui(ui, cx, ids),
    }
    let offer = match cx.editor.selected_swimmer() {
        Some(Swimmer::Fish(_)) => "Plot this fish",
        Some(Swimmer::Shark(_)) => "Plot this shark",
        None => return,
    };
    ui.add_space(SPACE_ABOVE_BUTTONS);
    if ui.button(offer).on_hover_text("Shows its whole story in the Fish tab.").clicked() {
        cx.act(Action::ShowTab(Tab::Fish));
    }
}

fn nothing_ui(ui: &mut Ui, cx: &mut Cx<'_>, scene: &Scene) {
    if !scene.notes.is_empty() {
        ui.strong(&scene.name);
        ui.label(&scene.notes);
        ui.add_space(SPACE_BELOW_NOTES);
    }
    hint_ui(ui, "Click a fish to see why it turns, or an object to move it and edit its numbers.");
    if ui.button("Take the tour").on_hover_text("A minute's walk round the window. Help has lessons too.").clicked() {
        cx.act(Action::StartCourse(&TOUR));
    }
}

fn objects_ui(ui: &mut Ui, cx: &mut Cx<'_>, ids: &[ObjectId]) {
    // The fields belong to these very objects, so that a half-typed number cannot land on others.
    ui.push_id(ids, |ui| match ids {
        &[only] => object_ui(ui, cx, only),
        _ => group_ui(ui, cx, ids),
    });
    ui.add_space(SPACE_ABOVE_BUTTONS);
    ui.horizontal(|ui| {
        plain_button_ui(ui, cx, Command::Duplicate);
        plain_button_ui(ui, cx, Command::Delete);
    });
}
