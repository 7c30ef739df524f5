//! Following the document's file when another program writes it.

use super::documents::FileFlow;
use crate::editor::Document;
use crate::platform::Watcher;
use crate::ui::files::prompts::Prompt;

const RELOAD_FAILED: &str = "The changed file could not be reloaded";

impl FileFlow<'_> {
    /// Reloads the file if it has changed, after asking if that would replace unsaved changes.
    pub(super) fn follow_file(&mut self) {
        self.aim_watcher();
        let Some(watcher) = &self.state.watcher else { return };
        let may_have_changed = watcher.take_change();
        if !may_have_changed || !self.editor.document.changed_on_disk() {
            return;
        }
        self.state.prompts.retain(|prompt| !is_about_earlier_change(prompt));
        let document = &mut self.editor.document;
        match document.read_again() {
            Ok(on_disk) if document.has_seen(&on_disk) => document.take_as_saved(on_disk),
            on_disk if !document.is_dirty() => self.reload_from(on_disk),
            _ => {
                // No scene that Undo can reach is the file's now. It counts as changed until it is reloaded or saved over.
                document.set_saved(None);
                self.state.prompts.push_back(Prompt::ChangedOnDisk);
            }
        }
    }

    fn aim_watcher(&mut self) {
        let path = &self.editor.document.file.path;
        let watched = self.state.watcher.as_ref().map(|watcher| &watcher.path);
        if watched != path.as_ref() {
            self.state.watcher = path.clone().map(|path| Watcher::new(path, self.state.executor.wake.clone()));
        }
    }

    pub(super) fn reload(&mut self) {
        self.reload_from(self.editor.document.read_again());
    }

    fn reload_from(&mut self, on_disk: Result<Document, String>) {
        match on_disk.and_then(|on_disk| self.editor.document.reload(on_disk)) {
            Ok(()) => {
                self.editor.restart();
                self.notices.add("The file changed on disk and was reloaded.");
            }
            Err(problem) => self.state.fail(RELOAD_FAILED, problem),
        }
    }
}

fn is_about_earlier_change(prompt: &Prompt) -> bool {
    matches!(prompt, Prompt::ChangedOnDisk | Prompt::Failure { title: RELOAD_FAILED, .. })
}
