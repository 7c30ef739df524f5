//! The prompts that stand between the user and losing work: before leaving a scene, and before writing over a file.

use std::path::Path;

use egui::Ui;

use super::controls::{Choice, buttons_ui, focused_field_ui};
use super::prompt::{Answer, Intent, Purpose};
use crate::editor::Loss;
use crate::platform::HAS_FILES;

const SAVE_WITH_BACKUP: Choice = Choice::new("Save with a backup", Answer::Yes);
const SAVE_ELSEWHERE: Choice = Choice::new("Save as…", Answer::No);

pub fn end_studies_ui(ui: &mut Ui, studies: &[String]) -> Option<Answer> {
    ui.label(format!("Quitting ends {}.", studies.join(" and ")));
    ui.label("Results are not saved with the scene. Let them finish, and export what you need from their tab.");
    buttons_ui(ui, &[Choice::new("Quit anyway", Answer::Yes), Choice::CANCEL])
}

pub fn unsaved_ui(ui: &mut Ui, document_title: &str, intent: &Intent) -> Option<Answer> {
    ui.label(format!("{document_title} has changes that are not saved."));
    let mut choices = vec![Choice::new("Save", Answer::Yes)];
    if matches!(intent, Intent::Quit) {
        choices.push(Choice::new("Keep for next launch", Answer::Keep));
    }
    choices.push(Choice::new("Discard", Answer::No));
    choices.push(Choice::CANCEL);
    buttons_ui(ui, &choices)
}

pub fn save_over_ui(ui: &mut Ui, document_title: &str, loss: Loss) -> Option<Answer> {
    ui.label(match loss {
        Loss::Comments => "Only the comments above the scene survive a save.".to_owned(),
        Loss::NewerVersion => format!("Another window or program has changed {document_title} since you opened it."),
    });
    ui.label("The file as it is now will be kept beside it, as a .bak file.");
    buttons_ui(ui, &[SAVE_WITH_BACKUP, SAVE_ELSEWHERE, Choice::CANCEL])
}

pub fn replace_ui(ui: &mut Ui, path: &Path) -> Option<Answer> {
    ui.label(format!("{} exists already.", path.display()));
    buttons_ui(
        ui,
        &[Choice::new("Replace", Answer::Yes), Choice::new("Choose another name", Answer::No), Choice::CANCEL],
    )
}

pub fn changed_on_disk_ui(ui: &mut Ui, document_title: &str) -> Option<Answer> {
    ui.label(format!("Another window or program has changed {document_title}."));
    ui.label("If you reload it, Undo brings your version back.");
    buttons_ui(ui, &[Choice::new("Reload", Answer::Yes), Choice::new("Keep my version", Answer::No)])
}

pub fn type_path_ui(ui: &mut Ui, purpose: &Purpose, text: &mut String) -> Option<Answer> {
    let entered = if HAS_FILES {
        ui.label("No file dialog could be shown (installing zenity gives you one). Type the file's path:");
        focused_field_ui(ui, "Path", text)
    } else {
        ui.label("It is downloaded under this name:");
        focused_field_ui(ui, "File name", text)
    };
    let would_replace = !matches!(purpose, Purpose::Open | Purpose::Tracks) && Path::new(text.trim()).exists();
    let label = if would_replace { "Replace the existing file" } else { "OK" };
    let clicked = buttons_ui(ui, &[Choice::new(label, Answer::Yes), Choice::CANCEL]);
    // Enter is too easily pressed to replace a file with.
    let answer = if would_replace { clicked } else { clicked.or(entered) };
    answer.filter(|&answer| answer != Answer::Yes || !text.trim().is_empty())
}
