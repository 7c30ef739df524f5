//! Asking for a path, with a dialog or with a prompt. The answer comes in a later frame.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::documents::FileFlow;
use crate::export::extension_warning;
use crate::platform::{FileKind, FileRequest, HAS_FILES, SeveralFiles};
use crate::tracks;
use crate::ui::files::prompts::{Prompt, Purpose};
use crate::ui::files::state::Dialog;

/// How the suggested name of a recording ends, before its extension.
pub(super) const TRAJECTORY_SUFFIX: &str = "-trajectory";

const SCENE: FileKind = FileKind { label: "Shoal scene", extension: "ron" };
const PICTURE: FileKind = FileKind { label: "Picture", extension: "png" };
const DRAWING: FileKind = FileKind { label: "Drawing", extension: "svg" };
const TABLE: FileKind = FileKind { label: "Table", extension: "csv" };
const PARTICLES: FileKind = FileKind { label: "Extended XYZ", extension: "xyz" };

impl FileFlow<'_> {
    pub fn ask_for_path(&mut self, purpose: Purpose) {
        if self.state.dialog.is_some() {
            self.notices.add("A file dialog is open already.");
        } else if let Some(dialogs) = &self.state.dialogs {
            let answer = dialogs.ask_for_file(&self.file_request(&purpose), self.state.executor.wake.clone());
            self.state.dialog = Some(Dialog { purpose, answer });
        } else {
            self.ask_for_typed_path(purpose);
        }
    }

    pub(super) fn ask_for_typed_path(&mut self, purpose: Purpose) {
        let request = self.file_request(&purpose);
        let text = if request.is_saving { request.suggestion.display().to_string() } else { String::new() };
        self.state.prompts.push_front(Prompt::TypePath { title: request.title, purpose, text });
    }

    pub(super) fn file_request(&self, purpose: &Purpose) -> FileRequest {
        let saving = |title: &'static str, kinds: &'static [FileKind], ending: &str| FileRequest {
            title,
            kinds,
            suggestion: self.editor.document.suggest_path(ending),
            is_saving: true,
            several: None,
        };
        match purpose {
            Purpose::Open => FileRequest { is_saving: false, ..saving("Open a scene", &[SCENE], ".ron") },
            Purpose::Tracks => FileRequest {
                is_saving: false,
                several: Some(SeveralFiles {
                    label: "Tracks",
                    extensions: tracks::EXTENSIONS,
                    most_bytes: tracks::MAX_BYTES,
                }),
                ..saving("Import tracks", &[], "")
            },
            Purpose::Save(_) | Purpose::SaveAs(_) => saving("Save the scene", &[SCENE], ".ron"),
            Purpose::Export { suggestion, .. } => {
                let request = match suggestion.extension().and_then(OsStr::to_str) {
                    Some("png") => saving("Export the picture", &[PICTURE], ""),
                    Some("svg") => saving("Export the figure", &[DRAWING], ""),
                    _ => saving("Export the table", &[TABLE], ""),
                };
                FileRequest { suggestion: suggestion.clone(), ..request }
            }
            Purpose::Shot(order) => FileRequest {
                suggestion: order.path.clone(),
                ..saving(order.format.words().title, order.format.kinds(), "")
            },
            Purpose::Record => FileRequest {
                suggestion: self.editor.suggest_path(&format!("{TRAJECTORY_SUFFIX}.csv")),
                ..saving("Record the run", &[TABLE, PARTICLES], "")
            },
        }
    }

    /// The path that the user chose, with the extension added that Open and other programs know the file by.
    ///
    /// A scene and a shot always get their own. An export keeps one that was typed on purpose, but the `.5` of
    /// `run-0.5` is none.
    pub(super) fn completed_path(&self, purpose: &Purpose, chosen: &Path) -> PathBuf {
        let request = self.file_request(purpose);
        let Some(usual_kind) = request.kinds.first() else { return chosen.to_owned() };
        let extension = chosen.extension().unwrap_or_default().to_string_lossy();
        let is_ours = request.kinds.iter().any(|kind| kind.extension.eq_ignore_ascii_case(&extension));
        let is_export = matches!(purpose, Purpose::Export { .. } | Purpose::Record);
        let was_picked = HAS_FILES && chosen.exists() && !matches!(purpose, Purpose::Shot(_));
        let is_foreign_on_purpose = is_export && self.foreign_extension_warning(purpose, chosen).is_some();
        if !request.is_saving || is_ours || was_picked || is_foreign_on_purpose {
            return chosen.to_owned();
        }
        let without_final_dot = if extension.is_empty() { chosen.with_extension("") } else { chosen.to_owned() };
        without_final_dot.with_added_extension(usual_kind.extension)
    }

    pub(super) fn foreign_extension_warning(&self, purpose: &Purpose, path: &Path) -> Option<String> {
        let extensions: Vec<&str> = self.file_request(purpose).kinds.iter().map(|kind| kind.extension).collect();
        extension_warning(path, &extensions)
    }
}
