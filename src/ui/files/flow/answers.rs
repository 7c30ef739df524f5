//! Acting on what the user answers to a prompt or a dialog.

use std::path::Path;

use super::documents::FileFlow;
use crate::editor::{Leftover, examples};
use crate::platform::HAS_FILES;
use crate::ui::files::prompts::{Answer, Intent, Prompt, Purpose, prompt_ui};
use crate::ui::files::tracks::Offered;

impl FileFlow<'_> {
    /// Shows the first prompt, if there is one, and acts on its answer.
    pub fn show_prompt(&mut self, ctx: &egui::Context) {
        let Some(mut prompt) = self.state.prompts.pop_front() else { return };
        let document_title = self.editor.document.title();
        match prompt_ui(ctx, &mut prompt, &document_title, self.settings) {
            Some(answer) => {
                self.act_on(prompt, answer);
                ctx.request_repaint();
            }
            None => self.state.prompts.push_front(prompt),
        }
    }

    fn act_on(&mut self, prompt: Prompt, answer: Answer) {
        match (prompt, answer) {
            (Prompt::EndShots(_), Answer::Yes) => self.request_despite_shots(Intent::Quit),
            (Prompt::EndStudies(_), Answer::Yes) => self.request_despite_studies(Intent::Quit),
            (Prompt::Unsaved(intent), Answer::Yes) => self.save(Some(intent)),
            (Prompt::Unsaved(intent), Answer::No) => self.fulfil(intent),
            (Prompt::Unsaved(_), Answer::Keep) => self.quit_and_keep(),
            (Prompt::SaveOver { path, then, .. }, Answer::Yes) => self.write_scene(&path, then),
            (Prompt::SaveOver { then, .. }, Answer::No) => self.ask_for_path(Purpose::SaveAs(then)),
            (Prompt::Replace { purpose, path }, Answer::Yes) => self.use_path(purpose, &path, None),
            (Prompt::Replace { purpose, .. }, Answer::No) => self.ask_for_path(purpose),
            (Prompt::ChangedOnDisk, Answer::Yes) => self.reload(),
            (Prompt::TypePath { purpose, text, .. }, Answer::Yes) => {
                self.use_chosen_path(purpose, Path::new(&typed_path(&text)), None);
            }
            (Prompt::OpenLink(text), Answer::Yes) => self.open_link(&text),
            (Prompt::Reopen(leftover), Answer::Yes | Answer::Paused) => {
                self.fulfil(Intent::Recover(leftover));
                self.editor.playback.paused = answer == Answer::Paused;
            }
            (Prompt::Reopen(leftover), _) if leftover.document.is_dirty() => self.mention_unsaved_scenes(),
            (Prompt::Recover(mut leftovers), Answer::Recover(index)) => {
                let leftover = leftovers.remove(index);
                self.request(Intent::Recover(Box::new(leftover)));
            }
            (Prompt::Recover(leftovers), Answer::ToggleDiscarded(index)) => self.toggle_discarded(leftovers, index),
            (Prompt::ConfirmReset, Answer::Yes) => self.reset_everything(),
            (Prompt::Examples, Answer::Example(file)) => self.open(examples::open(file)),
            (Prompt::Figure { name, figure }, Answer::Yes) => self.export_svg(&name, &figure),
            (Prompt::Figure { name, figure }, Answer::No) => self.start_png(&name, &figure),
            (Prompt::Shot(form), Answer::Yes) => self.accept_shot_form(&form),
            (Prompt::Tracks(form), Answer::Yes) => self.accept_tracks(&form),
            // Any other answer only closes the prompt.
            _ => {}
        }
    }

    /// The list stays as it is, so that a second click cannot land on another scene.
    fn toggle_discarded(&mut self, mut leftovers: Vec<Leftover>, index: usize) {
        let sessions = self.autosave.sessions();
        let leftover = &mut leftovers[index];
        let outcome = if leftover.is_discarded() { sessions.restore(leftover) } else { sessions.discard(leftover) };
        self.state.prompts.push_front(Prompt::Recover(leftovers));
        if let Err(error) = outcome {
            self.state.fail("The stored scene could not be changed", error);
        }
    }

    /// Lists what other windows have left unsaved, and below that what has been discarded.
    pub fn list_unsaved_scenes(&mut self) {
        let sessions = self.autosave.sessions();
        let (mut leftovers, complaints) = sessions.leftovers();
        leftovers.extend(sessions.discarded());
        leftovers.retain(|leftover| leftover.document.is_dirty());
        for complaint in complaints {
            self.notices.add(complaint);
        }
        self.state.prompts.push_back(Prompt::Recover(leftovers));
    }

    pub fn mention_unsaved_scenes(&mut self) {
        self.notices.add("Earlier unsaved work is kept under File > Recover unsaved scenes.");
    }

    /// Completes the path that the user chose. They have agreed to replace only a file of the very name that they gave.
    pub(super) fn use_chosen_path(&mut self, purpose: Purpose, chosen: &Path, contents: Option<&[u8]>) {
        let path = self.completed_path(&purpose, chosen);
        if path != chosen && path.exists() {
            self.state.prompts.push_front(Prompt::Replace { purpose, path });
        } else {
            self.use_path(purpose, &path, contents);
        }
    }

    /// Goes on without the dialog that could not be shown. A browser asks for a name only at Save as.
    pub(super) fn do_without_dialog(&mut self, purpose: Purpose) {
        if HAS_FILES || matches!(purpose, Purpose::SaveAs(_)) {
            self.ask_for_typed_path(purpose);
        } else {
            let path = self.file_request(&purpose).suggestion;
            self.use_path(purpose, &path, None);
        }
    }

    /// Does what the path was wanted for. A browser hands over the `contents` of a file to open.
    fn use_path(&mut self, purpose: Purpose, path: &Path, contents: Option<&[u8]>) {
        let warning = self.foreign_extension_warning(&purpose, path);
        match purpose {
            Purpose::Open => self.open_any(path, contents),
            Purpose::Tracks => self.ask_about_tracks(vec![Offered { path: path.to_owned(), contents: None }]),
            Purpose::Save(then) | Purpose::SaveAs(then) => self.save_to(path, then),
            Purpose::Export { bytes, .. } => self.export_to(path, &bytes, warning),
            Purpose::Shot(order) => self.shoot_to(path, order),
            Purpose::Record => self.record_to(path, warning),
        }
    }
}

/// A download has a name and no folder.
fn typed_path(text: &str) -> String {
    if HAS_FILES { text.trim().to_owned() } else { text.trim().replace(['/', '\\'], "-") }
}
