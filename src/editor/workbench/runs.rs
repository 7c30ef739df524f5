//! Chooses the run that the views show: the document's, an evolution's, a sweep's or a recording.

use std::sync::Arc;

use super::state::{Detour, Editor, Guest};
use crate::editor::document::{Document, Selection};
use crate::editor::labs::SampleRun;
use crate::editor::playback::Swimmer;
use crate::scene::Scene;

impl Editor {
    /// Swaps in another document and runs it from the start. The studies go on, and remember what they are of.
    pub fn open(&mut self, document: Document) {
        self.end_detour();
        self.document = document;
        self.real.first_ghost_frame = 0;
        if let Some(source) = self.fit.note_opened(&self.document) {
            self.real.hides_ghosts = !source.is(self.tracks.as_ref());
        }
        self.play_from_start();
    }

    /// Plays the document's own fish from step 0, and follows none of them.
    pub fn play_from_start(&mut self) {
        self.watch_evolution(false);
        self.forget_fish();
    }

    /// Shows the present generation's arena in the views, or the document's own fish again.
    pub fn watch_evolution(&mut self, is_watching: bool) {
        self.end_detour();
        self.evolution.is_watching = is_watching;
        self.playback.paused = false;
        self.restart();
    }

    /// Plays a run of a study from its start. The document is not touched, and its own run waits where it is.
    pub fn show_sample_run(&mut self, sample_run: SampleRun) {
        let scene = sample_run.first_scene();
        self.start_detour(Guest::Study(sample_run), scene);
    }

    /// Real fish are the same ones in any run, so they stay selected and pinned.
    pub(super) fn start_detour(&mut self, guest: Guest, first_scene: Arc<Scene>) {
        self.end_detour();
        if self.evolution.is_watching {
            self.play_from_start();
        }
        let was_paused = self.playback.paused;
        let mut playback = self.playback.another(first_scene);
        self.playback.trade_places(&mut playback);
        let pinned = self.pinned.extract_if(.., |swimmer| !swimmer.is_real()).collect();
        let is_real = self.selected_swimmer().is_some_and(Swimmer::is_real);
        let selection = if is_real { Selection::Nothing } else { std::mem::take(&mut self.document.selection) };
        self.detour = Some(Detour { guest, playback, was_paused, pinned, selection });
        self.restart();
    }
}
