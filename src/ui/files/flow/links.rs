//! Scenes that travel as links.

use super::documents::FileFlow;
use crate::editor::{Document, SceneFile, examples};
use crate::format::{ReadError, link};
use crate::platform;
use crate::ui::files::prompts::{Prompt, link_to};

impl FileFlow<'_> {
    pub fn copy_link(&mut self, ctx: &egui::Context) {
        let document = &self.editor.document;
        match link::encode(document.scene(), &document.file.comments.leading) {
            Ok(fragment) => {
                ctx.copy_text(link_to(&fragment, &self.settings.link_base));
                self.state.prompts.push_back(Prompt::LinkCopied(fragment));
            }
            Err(problem) => self.state.fail("No link was made", problem),
        }
    }

    pub fn open_link(&mut self, text: &str) {
        self.open_or_fail(document_of_link(text));
    }

    /// Opens a link beside the work that is stored in this browser, which stays as it is.
    pub fn open_address_bar_link(&mut self, text: &str) {
        match document_of_link(text) {
            Ok(document) => self.open_beside_stored_work(document),
            Err(error) => {
                self.state.fail("The link could not be opened", error);
                platform::forget_link();
                if !self.editor.document.is_dirty() {
                    self.autosave.pass_over(&self.editor.document);
                }
            }
        }
    }

    /// If unsaved work cannot be stored, the user is asked about it instead.
    fn open_beside_stored_work(&mut self, document: Document) {
        if self.autosave.is_failing() {
            return self.open(document);
        }
        if self.editor.document.is_dirty() {
            // The last edit may still be waiting for its autosave.
            if self.autosave.sessions.keep(&self.editor.document, false).is_err() {
                return self.open(document);
            }
            self.notices.add("Your earlier work is kept under File > Recover unsaved scenes.");
        }
        self.replace_document(document);
        self.autosave.pass_over(&self.editor.document);
    }
}

fn document_of_link(text: &str) -> Result<Document, ReadError> {
    match link::fragment(text) {
        "2d" => Ok(examples::open(examples::FLAT)),
        "3d" => Ok(examples::open(examples::FIRST)),
        _ => {
            let (scene, comments) = link::decode(text)?;
            Ok(Document::new(scene, SceneFile { comments, ..SceneFile::default() }))
        }
    }
}
