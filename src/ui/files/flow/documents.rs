//! Replacing the document and quitting, without losing unsaved changes unasked.

use std::path::Path;

use crate::editor::{Document, Editor, examples};
use crate::format::ReadError;
use crate::ui::chrome::{Dock, Notices};
use crate::ui::files::autosave::Autosave;
use crate::ui::files::prompts::{Intent, Prompt};
use crate::ui::files::state::FileState;
use crate::ui::settings::Settings;
use crate::ui::tab::Tab;

/// The parts of the window that work with files touches, borrowed while it lasts.
pub struct FileFlow<'a> {
    pub state: &'a mut FileState,
    pub autosave: &'a mut Autosave,
    pub editor: &'a mut Editor,
    pub settings: &'a mut Settings,
    pub dock: &'a mut Dock,
    pub notices: &'a mut Notices,
}

impl FileFlow<'_> {
    /// Carries out `intent`, after asking if changes would be lost.
    pub fn request(&mut self, intent: Intent) {
        let is_asking_already = matches!(self.state.prompts.front(), Some(Prompt::Unsaved(_)));
        if !self.editor.document.is_dirty() {
            self.fulfil(intent);
        } else if !is_asking_already {
            self.state.prompts.push_front(Prompt::Unsaved(intent));
        }
    }

    /// Opens `document`, after asking if changes would be lost.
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

    /// Carries out `intent`. Unsaved changes are dropped.
    pub(super) fn fulfil(&mut self, intent: Intent) {
        match intent {
            Intent::Replace(document) => self.replace_document(*document),
            Intent::Recover(leftover) => {
                let document = self.autosave.sessions.adopt(*leftover);
                self.replace_document(document);
            }
            Intent::Quit => {
                let saved = self.editor.document.as_saved();
                // Failing loses nothing that the user has not just given up.
                self.autosave.close(saved.as_ref(), self.settings).ok();
                self.close();
            }
        }
    }

    pub(super) fn replace_document(&mut self, document: Document) {
        if let Some(path) = &document.file.path {
            self.settings.note_recent(path);
        }
        // These ask about the old document's file, and their answers would act on the new one.
        self.state.prompts.retain(|prompt| !matches!(prompt, Prompt::ChangedOnDisk | Prompt::DropComments { .. }));
        self.settings.view.canvas_camera = None;
        self.settings.view.viewport_camera = None;
        self.dock.tabs.forget_scene();
        self.dock.show(Tab::view_of(&document.scene().world));
        self.editor.open(document);
    }

    /// Returns to what a first launch shows. Unsaved changes are dropped.
    pub(super) fn reset_everything(&mut self) {
        *self.settings = Settings::default();
        *self.dock = Dock::new(&self.settings.layout);
        self.editor.playback.speed = 1.0;
        self.replace_document(examples::open(examples::FIRST));
    }

    /// Quits, and leaves the unsaved scene for the next launch.
    pub(super) fn quit_and_keep(&mut self) {
        match self.autosave.close(Some(&self.editor.document), self.settings) {
            Ok(()) => self.close(),
            Err(error) => self.state.fail("The scene could not be kept", error),
        }
    }

    fn close(&mut self) {
        self.editor.playback.finish_recording();
        self.state.is_closing = true;
    }
}
