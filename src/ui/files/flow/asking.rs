//! Asking for a path, with a dialog or with a prompt. The answer comes in a later frame.

use std::path::{Path, PathBuf};

use super::documents::FileFlow;
use crate::editor::unused_sibling;
use crate::platform::{self, FileRequest};
use crate::ui::files::prompts::{Prompt, Purpose};
use crate::ui::files::state::Dialog;

/// How the suggested name of a recording ends, before its extension.
pub(super) const TRAJECTORY_SUFFIX: &str = "-trajectory";

impl FileFlow<'_> {
    pub fn ask_for_path(&mut self, purpose: Purpose) {
        if self.state.dialog.is_some() {
            self.notices.add("A file dialog is open already.");
        } else if self.state.has_dialogs {
            let request = self.file_request(&purpose);
            let answer = platform::ask_for_file(&request, self.state.wake.clone());
            self.state.dialog = Some(Dialog { purpose, answer });
        } else {
            self.ask_for_typed_path(purpose);
        }
    }

    pub(super) fn ask_for_typed_path(&mut self, purpose: Purpose) {
        let request = self.file_request(&purpose);
        let text = request.save_as.map(|path| path.display().to_string()).unwrap_or_default();
        self.state.prompts.push_front(Prompt::TypePath { title: request.title, purpose, text });
    }

    /// The path that the user chose, with an extension if it is a bare new name.
    pub(super) fn completed_path(&self, purpose: &Purpose, chosen: &Path) -> PathBuf {
        let request = self.file_request(purpose);
        let is_bare = request.save_as.is_some() && chosen.extension().is_none() && !chosen.exists();
        if is_bare {
            // Nobody has agreed to replace a file of the completed name.
            unused_sibling(&chosen.with_extension(request.extensions[0]))
        } else {
            chosen.to_owned()
        }
    }

    fn file_request(&self, purpose: &Purpose) -> FileRequest {
        let suggest = |ending: &str| Some(self.editor.document.suggest_path(ending));
        match purpose {
            Purpose::Open => FileRequest { title: "Open a scene", extensions: &["ron"], save_as: None },
            Purpose::Save(_) => FileRequest { title: "Save the scene", extensions: &["ron"], save_as: suggest(".ron") },
            Purpose::Export { ending, .. } => FileRequest {
                title: "Export",
                extensions: if ending.ends_with(".png") { &["png"] } else { &["csv"] },
                save_as: suggest(ending),
            },
            Purpose::Record => FileRequest {
                title: "Record the trajectory",
                extensions: &["csv", "xyz"],
                save_as: suggest(&format!("{TRAJECTORY_SUFFIX}.csv")),
            },
        }
    }
}
