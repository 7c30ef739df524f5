//! Replacing the document and quitting, without losing unsaved changes or a study unasked.

use std::path::Path;

use crate::editor::{Document, Editor, Populations, examples};
use crate::format::ReadError;
use crate::ui::chrome::{Dock, Notices};
use crate::ui::files::autosave::Autosave;
use crate::ui::files::prompts::{Intent, Prompt};
use crate::ui::files::state::FileState;
use crate::ui::settings::Settings;
use crate::ui::tab::Tab;

pub(super) const RECORDING_STOPPED: &str = "The recording stopped";

/// The parts of the window that work with files touches, borrowed while it lasts.
pub struct FileFlow<'a> {
    pub state: &'a mut FileState,
    pub autosave: &'a mut Autosave,
    pub populations: &'a mut Populations,
    pub editor: &'a mut Editor,
    pub settings: &'a mut Settings,
    pub dock: &'a mut Dock,
    pub notices: &'a mut Notices,
}

impl FileFlow<'_> {
    /// Carries out `intent`, after asking if changes would be lost, or a study or a shot by quitting.
    pub fn request(&mut self, intent: Intent) {
        // The newer wish stands in for one that is still being asked about.
        let is_about_intent =
            |prompt: &Prompt| matches!(prompt, Prompt::Unsaved(_) | Prompt::EndStudies(_) | Prompt::EndShots(_));
        self.state.prompts.retain(|prompt| !is_about_intent(prompt));
        let shots = self.state.shots.unfinished();
        if matches!(intent, Intent::Quit) && !shots.is_empty() {
            self.state.prompts.push_front(Prompt::EndShots(shots));
        } else {
            self.request_despite_shots(intent);
        }
    }

    pub(super) fn request_despite_shots(&mut self, intent: Intent) {
        let studies = if matches!(intent, Intent::Quit) { self.studies_at_stake() } else { Vec::new() };
        if studies.is_empty() {
            self.request_despite_studies(intent);
        } else {
            self.state.prompts.push_front(Prompt::EndStudies(studies));
        }
    }

    /// Stores the populations, and gives in words the studies that the end of the window would lose all the same.
    fn studies_at_stake(&mut self) -> Vec<String> {
        self.populations.store_now(&self.editor.evolution.shelf);
        let evolution = self.populations.is_failing().then(|| "the evolution, which could not be stored".to_owned());
        evolution.into_iter().chain(self.editor.sweep.work_so_far()).chain(self.editor.fit.work_so_far()).collect()
    }

    pub(super) fn request_despite_studies(&mut self, intent: Intent) {
        if self.editor.document.is_dirty() {
            self.state.prompts.push_front(Prompt::Unsaved(intent));
        } else {
            self.fulfil(intent);
        }
    }

    /// Opens `document`, after asking if anything would be lost.
    pub fn open(&mut self, document: Document) {
        self.request(Intent::Replace(Box::new(document)));
    }

    /// Opens the file at `path`, whose `contents` a browser has handed over already.
    pub fn open_path(&mut self, path: &Path, contents: Option<&[u8]>) {
        self.open_or_fail(Document::open(path, contents));
    }

    pub(super) fn open_or_fail(&mut self, read: Result<Document, ReadError>) {
        match read {
            Ok(document) => self.open(document),
            Err(error) => self.state.fail("The scene could not be opened", error),
        }
    }

    /// Carries out `intent`. Unsaved changes are discarded.
    pub(super) fn fulfil(&mut self, intent: Intent) {
        if matches!(intent, Intent::Quit) && !self.finish_recording() {
            return;
        }
        self.autosave.give_up(&self.editor.document, self.settings);
        match intent {
            Intent::Replace(document) => self.replace_document(*document),
            Intent::Recover(leftover) => {
                let document = self.autosave.adopt(*leftover);
                self.replace_document(document);
            }
            Intent::Quit => {
                let saved = self.editor.document.as_saved();
                // Failing loses nothing that the user has not just given up.
                self.autosave.store_now(saved.as_ref(), self.settings, true).ok();
                self.state.is_closing = true;
            }
        }
    }

    pub(super) fn replace_document(&mut self, document: Document) {
        if let Some(path) = &document.file.path {
            self.settings.note_recent(path);
        }
        self.state.prompts.retain(Prompt::outlasts_its_scene);
        self.settings.forget_cameras();
        self.dock.tabs.forget_scene();
        self.dock.show(Tab::view_of(&document.scene().world));
        self.editor.open(document);
    }

    pub fn close_tracks(&mut self) {
        self.editor.close_tracks();
        self.state.imported = None;
    }

    /// Returns to what a first launch shows. Unsaved changes are discarded.
    pub(super) fn reset_everything(&mut self) {
        *self.settings = Settings::default();
        *self.dock = Dock::new(&self.settings.layout);
        self.editor.playback.speed = 1.0;
        self.editor.sweep.reset();
        self.editor.fit.reset();
        self.close_tracks();
        self.editor.switch_population(None);
        self.fulfil(Intent::Replace(Box::new(examples::open(examples::FIRST))));
    }

    /// Quits, and leaves the unsaved scene for the next launch.
    pub(super) fn quit_and_keep(&mut self) {
        if !self.finish_recording() {
            return;
        }
        match self.keep(true) {
            Ok(()) => self.state.is_closing = true,
            Err(problem) => self.state.fail("The scene could not be kept", problem),
        }
    }

    /// Stores the scene as it is, at once. `closed` says that the window may end now, in good order.
    pub fn keep(&mut self, closed: bool) -> Result<(), String> {
        self.autosave.store_now(Some(&self.editor.document), self.settings, closed)
    }

    /// Ends any recording. False if its files are not whole, which the user is then told.
    pub fn finish_recording(&mut self) -> bool {
        self.editor.playback.finish_recording();
        let Some(Err(problem)) = self.editor.playback.recording_ended.take() else { return true };
        self.state.fail(RECORDING_STOPPED, problem);
        false
    }

    /// Whether the end of this window would lose something that storing the scene does not save.
    #[cfg(target_arch = "wasm32")]
    pub fn has_work_in_progress(&mut self) -> bool {
        !self.studies_at_stake().is_empty() || self.editor.playback.is_recording || self.state.shots.status().is_some()
    }
}
