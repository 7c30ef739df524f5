//! Saving the scene. Each step takes what to do `then`, which happens only once the scene is saved.

use std::path::Path;

use super::documents::FileFlow;
use crate::editor::Loss;
use crate::platform::HAS_FILES;
use crate::ui::files::prompts::{Intent, Prompt, Purpose};

impl FileFlow<'_> {
    /// Saves to the document's own file, or asks for one.
    pub fn save(&mut self, then: Option<Intent>) {
        match self.editor.document.file.path.clone() {
            Some(path) => self.save_to(&path, then),
            None => self.ask_for_path(Purpose::Save(then)),
        }
    }

    /// Saves to `path`, after asking if that would destroy anything.
    pub(super) fn save_to(&mut self, path: &Path, then: Option<Intent>) {
        match self.editor.document.loss_by_saving_to(path) {
            Some(loss) => self.state.prompts.push_front(Prompt::SaveOver { loss, path: path.to_owned(), then }),
            None => self.write_scene(path, then),
        }
    }

    /// Saves to `path` with no more questions.
    pub(super) fn write_scene(&mut self, path: &Path, then: Option<Intent>) {
        let document = &mut self.editor.document;
        let drops_comments = document.file.comments.others;
        let loss = document.loss_by_saving_to(path);
        let backup = match document.save(path) {
            Ok(backup) => backup,
            Err(problem) => {
                let problem = format!("{problem}\nAny earlier file is unchanged, and your changes are still here.");
                self.notices.clear();
                return self.state.fail("The scene was not saved", problem);
            }
        };
        if let Some(absolute_path) = &document.file.path {
            self.settings.note_recent(absolute_path);
        }
        // The file is as this window left it again.
        self.state.prompts.retain(|prompt| !matches!(prompt, Prompt::ChangedOnDisk));
        self.notices.add(saved_notice(path, loss.zip(backup.as_deref()), drops_comments));
        if let Some(intent) = then {
            self.fulfil(intent);
        }
    }
}

fn saved_notice(path: &Path, backup: Option<(Loss, &Path)>, drops_comments: bool) -> String {
    // A page never learns whether its download was kept.
    let saved = if HAS_FILES { format!("Saved {}", path.display()) } else { format!("Downloading {}", path.display()) };
    match backup {
        Some((Loss::Comments, backup)) => {
            format!("Saved. The old file, with its comments, is kept as {}.", backup.display())
        }
        Some((Loss::NewerVersion, backup)) => format!("Saved. The other version is kept as {}.", backup.display()),
        None if drops_comments => {
            format!("{saved}. Comments inside the scene remain only in the file that you opened.")
        }
        None => saved,
    }
}
