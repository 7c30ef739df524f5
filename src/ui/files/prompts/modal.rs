//! Draws a prompt.

use egui::{Frame, Id, Key, Label, Modal, RichText, ScrollArea, Ui};

use super::controls::{Choice, buttons_ui};
use super::figure::figure_ui;
use super::links::{link_ui, open_link_ui};
use super::prompt::{Answer, Prompt};
use super::recovery::{recover_ui, reopen_ui};
use super::saving::{changed_on_disk_ui, end_studies_ui, replace_ui, save_over_ui, type_path_ui, unsaved_ui};
use super::shot::{end_shots_ui, shot_ui};
use super::tracks::tracks_ui;
use crate::ui::chrome::{gallery_ui, help_sheet_ui};
use crate::ui::settings::Settings;
use crate::ui::widgets::shorten;

const USUAL_WIDTH: f32 = 420.0;
/// For the help sheet's two lists, for a figure, and for lines quoted from a file.
const GREAT_WIDTH: f32 = 680.0;
/// For five pictures in a row, and for a table beside its settings.
const GALLERY_WIDTH: f32 = 890.0;
/// What stays free of a narrow window's width.
const WIDTH_AROUND: f32 = 50.0;
const PADDING: i8 = 16;
const MAX_TITLE_CHARS: usize = 60;

/// Shows `prompt` over the window, and gives the answer once there is one.
pub fn prompt_ui(
    ctx: &egui::Context,
    prompt: &mut Prompt,
    document_title: &str,
    settings: &mut Settings,
) -> Option<Answer> {
    let document_title = shorten(document_title, MAX_TITLE_CHARS);
    let width = match prompt {
        Prompt::Examples | Prompt::Tracks(_) => GALLERY_WIDTH,
        Prompt::Help | Prompt::Failure { .. } | Prompt::Figure { .. } => GREAT_WIDTH,
        _ => USUAL_WIDTH,
    };
    let id = Id::new(std::mem::discriminant(&*prompt));
    let frame = Frame::popup(&ctx.global_style()).inner_margin(PADDING);
    // Esc closes an open list first.
    let has_open_list = egui::Popup::is_any_open(ctx);
    let modal = Modal::new(id).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - WIDTH_AROUND));
        ui.heading(prompt.heading());
        contents_ui(ui, prompt, &document_title, settings)
    });
    modal.inner.or(cancel_on(ctx, Key::Escape).filter(|_| !has_open_list))
}

fn cancel_on(ctx: &egui::Context, key: Key) -> Option<Answer> {
    ctx.input(|input| input.key_pressed(key)).then_some(Answer::Cancel)
}

fn contents_ui(ui: &mut Ui, prompt: &mut Prompt, document_title: &str, settings: &mut Settings) -> Option<Answer> {
    match prompt {
        Prompt::Unsaved(intent) => unsaved_ui(ui, document_title, intent),
        Prompt::EndStudies(studies) => end_studies_ui(ui, studies),
        Prompt::EndShots(names) => end_shots_ui(ui, names),
        Prompt::Shot(form) => shot_ui(ui, form),
        Prompt::Tracks(form) => tracks_ui(ui, form),
        Prompt::SaveOver { loss, .. } => save_over_ui(ui, document_title, *loss),
        Prompt::Replace { path, .. } => replace_ui(ui, path),
        Prompt::ChangedOnDisk => changed_on_disk_ui(ui, document_title),
        Prompt::TypePath { purpose, text, .. } => type_path_ui(ui, purpose, text),
        Prompt::OpenLink(text) => open_link_ui(ui, text),
        Prompt::Link { fragment, copying } => link_ui(ui, fragment, copying, &mut settings.link_base),
        Prompt::Reopen(leftover) => reopen_ui(ui, leftover),
        Prompt::Recover(leftovers) => recover_ui(ui, leftovers),
        Prompt::ConfirmReset => confirm_reset_ui(ui),
        Prompt::Failure { problem, .. } => failure_ui(ui, problem),
        Prompt::Help => help_ui(ui),
        Prompt::Examples => gallery_ui(ui).map(Answer::Example).or(buttons_ui(ui, &[Choice::CLOSE])),
        Prompt::Figure { figure, .. } => figure_ui(ui, figure, &mut settings.figure),
    }
}

fn confirm_reset_ui(ui: &mut Ui) -> Option<Answer> {
    ui.label(
        "The scene, cameras, layout and preferences return to those of a first launch. \
         Unsaved changes to this scene are discarded, sweeps and fits are lost and a population is set aside; \
         files are not touched.",
    );
    buttons_ui(ui, &[Choice::new("Reset", Answer::Yes), Choice::CANCEL])
}

fn failure_ui(ui: &mut Ui, problem: &str) -> Option<Answer> {
    // A read error ends with an indented excerpt of the file, whose columns must line up.
    let (message, excerpt) = problem.split_once("\n  ").unwrap_or((problem, ""));
    ui.add(Label::new(message).selectable(true));
    if !excerpt.is_empty() {
        let excerpt = Label::new(RichText::new(format!("  {excerpt}")).monospace()).extend();
        ScrollArea::horizontal().show(ui, |ui| ui.add(excerpt));
    }
    buttons_ui(ui, &[Choice::CLOSE])
}

fn help_ui(ui: &mut Ui) -> Option<Answer> {
    help_sheet_ui(ui);
    let clicked = buttons_ui(ui, &[Choice::CLOSE]);
    clicked.or(cancel_on(ui.ctx(), Key::F1))
}
