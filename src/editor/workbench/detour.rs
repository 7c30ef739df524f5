//! The way back from a guest, and where its exports go.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::following::MOST_PINS;
use super::state::{Detour, Editor};
use crate::editor::playback::Swimmer;

impl Editor {
    /// Goes back to the document's run, if a guest is being shown.
    pub fn end_detour(&mut self) {
        let Some(Detour { mut playback, was_paused, pinned, selection, .. }) = self.detour.take() else { return };
        self.playback.trade_places(&mut playback);
        self.playback.paused = was_paused;
        self.pinned.retain(|swimmer| swimmer.is_real());
        self.pinned.splice(..0, pinned);
        self.pinned.truncate(MOST_PINS);
        if self.selected_swimmer().is_some_and(Swimmer::is_real) {
            return;
        }
        // An edit that ends the detour has selected what it is about.
        if self.document.selected_objects().is_empty() || Arc::ptr_eq(self.document.scene(), &self.sent.document) {
            self.document.selection = selection;
        }
    }

    /// A path for an export of the run, named after the scene that it is of.
    pub fn suggest_path(&self, ending: &str) -> PathBuf {
        if let Some(tape) = self.lone_tape() {
            let stem = Path::new(&tape.scene.name).file_stem().unwrap_or_default().to_string_lossy();
            return self.document.suggest_path("").with_file_name(format!("{stem}{ending}"));
        }
        match self.sample_run() {
            Some(sample_run) => sample_run.origin.suggest_path(&self.document, ending),
            None => self.document.suggest_path(ending),
        }
    }
}
