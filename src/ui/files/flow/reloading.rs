//! Following the document's file when another program writes it.

use super::documents::FileFlow;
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
        if self.editor.document.is_dirty() {
            self.state.prompts.push_back(Prompt::ChangedOnDisk);
        } else {
            self.reload();
        }
    }

    fn aim_watcher(&mut self) {
        let path = &self.editor.document.file.path;
        let watched = self.state.watcher.as_ref().map(|watcher| &watcher.path);
        if watched != path.as_ref() {
            self.state.watcher = path.clone().map(|path| Watcher::new(path, self.state.wake.clone()));
        }
    }

    pub(super) fn reload(&mut self) {
        match self.editor.document.reread(true) {
            Ok(()) => {
                self.editor.restart();
                self.notices.add("The file changed on disk and was reloaded.");
            }
            Err(problem) => self.state.fail(RELOAD_FAILED, problem),
        }
    }

    /// Keeps the scene, and notes what the file now holds so that the same change is not asked about again.
    pub(super) fn decline_reload(&mut self) {
        // If the file does not load, the document has noted that too.
        self.editor.document.reread(false).ok();
    }
}

fn is_about_earlier_change(prompt: &Prompt) -> bool {
    matches!(prompt, Prompt::ChangedOnDisk | Prompt::Failure { title: RELOAD_FAILED, .. })
}
