//! The modal questions and messages.

use std::path::PathBuf;

use egui::{Key, RichText, TextEdit, Ui};

use super::app::App;
use super::commands::ENTRIES;
use super::dock::Dock;
use super::filing::{Intent, Purpose};
use super::settings::Settings;
use super::widgets::{heading_ui, hint_ui, named, shorten};
use crate::editor::{Leftover, examples};
use crate::platform::HAS_FILES;

pub enum Prompt {
    Unsaved(Intent),
    DropComments(PathBuf, Option<Intent>),
    ChangedOnDisk,
    TypePath {
        title: &'static str,
        purpose: Purpose,
        text: String,
    },
    OpenLink(String),
    /// With the link's fragment.
    LinkCopied(String),
    Recover(Vec<Leftover>),
    ConfirmReset,
    Failure(&'static str, String),
    Help,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Yes,
    No,
    Keep,
    Recover(usize),
    Discard(usize),
    Cancel,
}

const GESTURES: [(&str, &str); 12] = [
    ("Click, Shift+click", "Select; add to the selection"),
    ("Ctrl in a drag", "Snap to whole units and 15°"),
    ("2D: drag an object", "Move it; a rock's rim resizes it"),
    ("2D: drag an end or side", "Move a wall's end or the tank's side"),
    ("2D: drag on water", "Select a box"),
    ("2D: right drag, scroll", "Pan; zoom"),
    ("3D: left drag", "Orbit"),
    ("3D: right drag, scroll", "Pan; zoom"),
    ("3D: W A S D, Q E, Shift", "Fly; down and up; faster"),
    ("3D: arrows, rings", "Move; rotate"),
    ("3D: bars, gold handle", "Scale one axis; scale all"),
    ("Two fingers", "Pan and zoom"),
];

fn buttons_ui(ui: &mut Ui, buttons: &[(&str, Answer)]) -> Option<Answer> {
    ui.add_space(8.0);
    let row = ui.horizontal_wrapped(|ui| {
        buttons
            .iter()
            .fold(None, |chosen, &(label, answer)| if ui.button(label).clicked() { Some(answer) } else { chosen })
    });
    row.inner
}

/// A focused field; true when Enter is pressed in it.
fn field_ui(ui: &mut Ui, name: &str, text: &mut String) -> bool {
    let field = named(ui.add(TextEdit::singleline(text).desired_width(f32::INFINITY)), name);
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if !entered && ui.memory(egui::Memory::focused).is_none() {
        field.request_focus();
    }
    entered
}

impl App {
    pub(super) fn prompt_ui(&mut self, ctx: &egui::Context) {
        let Some(mut prompt) = self.filing.prompts.pop_front() else { return };
        let modal = egui::Modal::new(egui::Id::new(std::mem::discriminant(&prompt)))
            .frame(egui::Frame::popup(&ctx.global_style()).inner_margin(16))
            .show(ctx, |ui| {
                let width: f32 = if matches!(prompt, Prompt::Help | Prompt::Failure(..)) { 680.0 } else { 420.0 };
                ui.set_width(width.min(ctx.content_rect().width() - 50.0));
                self.contents_ui(ui, &mut prompt)
            });
        let escaped = ctx.input(|input| input.key_pressed(Key::Escape));
        match modal.inner.or(escaped.then_some(Answer::Cancel)) {
            Some(answer) => {
                self.answer(prompt, answer);
                ctx.request_repaint();
            }
            None => self.filing.prompts.push_front(prompt),
        }
    }

    fn contents_ui(&mut self, ui: &mut Ui, prompt: &mut Prompt) -> Option<Answer> {
        let name = shorten(&self.editor.document.title(), 60);
        let (close, cancel) = (("Close", Answer::Cancel), ("Cancel", Answer::Cancel));
        match prompt {
            Prompt::Unsaved(intent) => {
                ui.heading("Save your changes?");
                ui.label(format!("{name} has changes that are not saved."));
                let keep = matches!(intent, Intent::Quit).then_some(("Keep for next launch", Answer::Keep));
                buttons_ui(
                    ui,
                    &[Some(("Save", Answer::Yes)), keep, Some(("Discard", Answer::No)), Some(cancel)]
                        .into_iter()
                        .flatten()
                        .collect::<Vec<_>>(),
                )
            }
            Prompt::DropComments(..) => {
                ui.heading("Saving drops some comments");
                ui.label("Only the comments above the scene survive a save. The file as it is now will be kept beside it, as a .bak file.");
                buttons_ui(ui, &[("Save with a backup", Answer::Yes), cancel])
            }
            Prompt::ChangedOnDisk => {
                ui.heading("The file changed on disk");
                ui.label(format!("Another program changed {name}. If you reload it, Undo brings your version back."));
                buttons_ui(ui, &[("Reload", Answer::Yes), ("Keep my version", Answer::No)])
            }
            Prompt::TypePath { title, purpose, text } => {
                ui.heading(*title);
                ui.label("No file dialog could be shown (installing zenity gives you one). Type the file's path:");
                let entered = field_ui(ui, "Path", text);
                let replaces = !matches!(purpose, Purpose::Open) && PathBuf::from(text.trim()).exists();
                let clicked =
                    buttons_ui(ui, &[(if replaces { "Replace the existing file" } else { "OK" }, Answer::Yes), cancel]);
                clicked.or((entered && !replaces).then_some(Answer::Yes))
            }
            Prompt::OpenLink(text) => {
                ui.heading("Open a link");
                ui.label("Paste a link that was copied from Shoal:");
                let entered = field_ui(ui, "Link", text);
                buttons_ui(ui, &[("Open", Answer::Yes), cancel]).or(entered.then_some(Answer::Yes))
            }
            Prompt::LinkCopied(fragment) => {
                ui.heading("Link copied");
                ui.label("The link holds the whole scene. Whoever opens it sees the same run, from its start.");
                named(
                    ui.add(TextEdit::singleline(&mut self.link_to(fragment).as_str()).desired_width(f32::INFINITY)),
                    "Copied link",
                );
                if HAS_FILES {
                    ui.add_space(6.0);
                    ui.label("The address where you host Shoal's web editor:");
                    if named(
                        ui.add(TextEdit::singleline(&mut self.settings.link_base).desired_width(f32::INFINITY)),
                        "Base address",
                    )
                    .changed()
                    {
                        ui.ctx().copy_text(self.link_to(fragment));
                    }
                    hint_ui(ui, "File > Open link opens it on a desktop, whatever the address.");
                }
                buttons_ui(ui, &[close])
            }
            Prompt::Recover(leftovers) => recover_ui(ui, leftovers),
            Prompt::ConfirmReset => {
                ui.heading("Reset settings?");
                ui.label("The scene, cameras, layout and preferences return to those of a first launch. Unsaved changes to this scene are lost; files are not touched.");
                buttons_ui(ui, &[("Reset", Answer::Yes), cancel])
            }
            Prompt::Failure(title, problem) => {
                ui.heading(*title);
                let (message, excerpt) = problem.split_once("\n  ").unwrap_or((problem, ""));
                ui.add(egui::Label::new(message).selectable(true));
                if !excerpt.is_empty() {
                    egui::ScrollArea::horizontal().show(ui, |ui| {
                        ui.add(egui::Label::new(RichText::new(format!("  {excerpt}")).monospace()).extend())
                    });
                }
                buttons_ui(ui, &[close])
            }
            Prompt::Help => {
                ui.heading("Shortcuts");
                egui::ScrollArea::vertical()
                    .max_height(ui.ctx().content_rect().height() - 140.0)
                    .min_scrolled_height(520.0_f32.min(ui.ctx().content_rect().height() - 140.0))
                    .show(ui, help_ui);
                buttons_ui(ui, &[close]).or(ui.input(|input| input.key_pressed(Key::F1)).then_some(Answer::Cancel))
            }
        }
    }

    fn answer(&mut self, prompt: Prompt, answer: Answer) {
        match (prompt, answer) {
            (Prompt::Unsaved(intent), Answer::Yes) => self.save(Some(intent)),
            (Prompt::Unsaved(intent), Answer::No) => self.fulfil(intent),
            (Prompt::Unsaved(_), Answer::Keep) => self.quit_and_keep(),
            (Prompt::DropComments(path, then), Answer::Yes) => self.save_to(&path, then),
            (Prompt::ChangedOnDisk, Answer::Yes) => self.reload(),
            // If the file does not load, the document has noted that too.
            (Prompt::ChangedOnDisk, _) => drop(self.editor.document.reread(false)),
            (Prompt::TypePath { purpose, text, .. }, Answer::Yes) => {
                self.use_chosen_path(purpose, text.trim().as_ref(), None)
            }
            (Prompt::OpenLink(text), Answer::Yes) => self.open_link(&text),
            (Prompt::Recover(mut leftovers), Answer::Recover(index)) => {
                self.request(Intent::Recover(leftovers.remove(index).into()))
            }
            (Prompt::Recover(mut leftovers), Answer::Discard(index)) => {
                self.keeper.sessions.discard(leftovers.remove(index));
                self.filing.prompts.extend((!leftovers.is_empty()).then_some(Prompt::Recover(leftovers)));
            }
            (Prompt::ConfirmReset, Answer::Yes) => {
                self.settings = Settings::default();
                self.dock = Dock::new(&self.settings.layout);
                self.editor.playback.speed = 1.0;
                self.fulfil(Intent::Replace(examples::open(examples::FIRST).into()));
            }
            _ => {}
        }
    }
}

fn recover_ui(ui: &mut Ui, leftovers: &[Leftover]) -> Option<Answer> {
    ui.heading("Recover unsaved scenes");
    ui.label(if leftovers.is_empty() {
        "There are none."
    } else {
        "These had unsaved changes when their window ended."
    });
    let mut answer = None;
    egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
        for (index, leftover) in leftovers.iter().enumerate() {
            let age = match leftover.minutes_ago() {
                minutes @ ..120 => format!("{minutes} min"),
                minutes @ ..2880 => format!("{} h", minutes / 60),
                minutes => format!("{} days", minutes / 1440),
            };
            ui.horizontal(|ui| {
                answer = ui.button("Recover").clicked().then_some(Answer::Recover(index)).or(answer);
                answer = ui.button("Discard").clicked().then_some(Answer::Discard(index)).or(answer);
                ui.label(format!("{}, {age} ago", shorten(&leftover.document.title(), 28)));
            });
        }
    });
    buttons_ui(ui, &[(if leftovers.is_empty() { "Close" } else { "Decide later" }, Answer::Cancel)]).or(answer)
}

fn help_ui(ui: &mut Ui) {
    let list_ui = |ui: &mut Ui, title: &str, rows: Vec<(String, &str)>| {
        heading_ui(ui, title);
        egui::Grid::new(title).spacing([14.0, 2.0]).show(ui, |ui| {
            for (input, effect) in rows {
                ui.strong(input);
                ui.label(effect);
                ui.end_row();
            }
        });
    };
    let keys = |ui: &Ui| {
        let spell = |entry: &'static super::commands::Entry| {
            (
                entry.shortcuts.iter().map(|keys| ui.ctx().format_shortcut(keys)).collect::<Vec<_>>().join(", "),
                entry.label,
            )
        };
        ENTRIES.iter().filter(|entry| !entry.shortcuts.is_empty()).map(spell).collect()
    };
    ui.horizontal_wrapped(|ui| {
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Min).with_main_wrap(true), |ui| {
            ui.allocate_ui(egui::vec2(270.0, 0.0), |ui| ui.vertical(|ui| list_ui(ui, "Keys", keys(ui))));
            ui.add_space(20.0);
            ui.allocate_ui(egui::vec2(380.0, 0.0), |ui| {
                ui.vertical(|ui| {
                    list_ui(ui, "Pointer", GESTURES.map(|(input, effect)| (input.to_owned(), effect)).into())
                })
            });
        });
    });
}
