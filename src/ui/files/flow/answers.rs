//! Acting on what the user answers to a prompt or a dialog.

use std::path::Path;

use super::documents::FileFlow;
use crate::ui::files::prompts::{Answer, Intent, Prompt, Purpose, prompt_ui};

impl FileFlow<'_> {
    /// Shows the first prompt, if there is one, and acts on its answer.
    pub fn show_prompt(&mut self, ctx: &egui::Context) {
        let Some(mut prompt) = self.state.prompts.pop_front() else { return };
        let document_title = self.editor.document.title();
        match prompt_ui(ctx, &mut prompt, &document_title, &mut self.settings.link_base) {
            Some(answer) => {
                self.act_on(prompt, answer);
                ctx.request_repaint();
            }
            None => self.state.prompts.push_front(prompt),
        }
    }

    fn act_on(&mut self, prompt: Prompt, answer: Answer) {
        match (prompt, answer) {
            (Prompt::Unsaved(intent), Answer::Yes) => self.save(Some(intent)),
            (Prompt::Unsaved(intent), Answer::No) => self.fulfil(intent),
            (Prompt::Unsaved(_), Answer::Keep) => self.quit_and_keep(),
            (Prompt::DropComments { path, then }, Answer::Yes) => self.write_scene(&path, then),
            (Prompt::ChangedOnDisk, Answer::Yes) => self.reload(),
            (Prompt::ChangedOnDisk, _) => self.decline_reload(),
            (Prompt::TypePath { purpose, text, .. }, Answer::Yes) => {
                self.use_chosen_path(purpose, Path::new(text.trim()), None);
            }
            (Prompt::OpenLink(text), Answer::Yes) => self.open_link(&text),
            (Prompt::Recover(mut leftovers), Answer::Recover(index)) => {
                let leftover = leftovers.remove(index);
                self.request(Intent::Recover(Box::new(leftover)));
            }
            (Prompt::Recover(mut leftovers), Answer::Discard(index)) => {
                let leftover = leftovers.remove(index);
                self.autosave.sessions.discard(leftover);
                if !leftovers.is_empty() {
                    self.state.prompts.push_back(Prompt::Recover(leftovers));
                }
            }
            (Prompt::ConfirmReset, Answer::Yes) => self.reset_everything(),
            // Any other answer only closes the prompt.
            _ => {}
        }
    }

    /// Does what the path was wanted for. A browser hands over the `contents` of a file to open.
    pub(super) fn use_chosen_path(&mut self, purpose: Purpose, chosen: &Path, contents: Option<&[u8]>) {
        let path = self.completed_path(&purpose, chosen);
        match purpose {
            Purpose::Open => self.open_path(&path, contents),
            Purpose::Save(then) => self.save_to(&path, then),
            Purpose::Export { bytes, .. } => self.export_to(&path, &bytes),
            Purpose::Record => self.record_to(&path),
        }
    }
}
