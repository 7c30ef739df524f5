//! Saving the scene. Each step takes what to do `then`, which happens only once the scene is saved.

use std::path::Path;

use super::documents::FileFlow;
use crate::ui::files::prompts::{Intent, Prompt, Purpose};

impl FileFlow<'_> {
    /// Saves to the document's own file, or asks for one.
    pub fn save(&mut self, then: Option<Intent>) {
        let document = &self.editor.document;
        match document.file.path.clone() {
            Some(_) if document.changed_on_disk() => self.state.prompts.push_front(Prompt::ChangedOnDisk),
            Some(path) => self.save_to(&path, then),
            None => self.ask_for_path(Purpose::Save(then)),
        }
    }

    /// Saves to `path`, after asking if comments would be lost.
    pub(super) fn save_to(&mut self, path: &Path, then: Option<Intent>) {
        if self.editor.document.would_drop_comments(path) {
            self.state.prompts.push_front(Prompt::DropComments { path: path.to_owned(), then });
        } else {
            self.write_scene(path, then);
        }
    }

    /// Saves to `path` with no more questions.
    pub(super) fn write_scene(&mut self, path: &Path, then: Option<Intent>) {
        let document = &mut self.editor.document;
        let drops_comments = document.file.comments.others;
        let backup = match document.save(path) {
            Ok(backup) => backup,
            Err(problem) => {
                let problem = format!("{problem}\nAny earlier file is unchanged, and your changes are still here.");
                return self.state.fail("The scene was not saved", problem);
            }
        };
        if let Some(absolute_path) = &document.file.path {
            self.settings.note_recent(absolute_path);
        }
        self.notices.add(saved_notice(path, backup.as_deref(), drops_comments));
        if let Some(intent) = then {
            self.fulfil(intent);
        }
    }
}

fn saved_notice(path: &Path, backup: Option<&Path>, drops_comments: bool) -> String {
    let path = path.display();
    match backup {
        Some(backup) => format!("Saved. The old file, with its comments, is kept as {}.", backup.display()),
        None if drops_comments => {
            format!("Saved {path}. Comments inside the scene remain only in the file that you opened.")
        }
        None => format!("Saved {path}"),
    }
}
