//! The document that a study was started from, which may have been left since.

use std::path::PathBuf;

use crate::editor::document::{Document, DocumentId};

#[derive(Clone, Debug)]
pub struct Origin {
    document: DocumentId,
    pub title: String,
    /// What its exports were called, without their endings.
    stem: PathBuf,
}

impl Origin {
    pub fn of(document: &Document) -> Self {
        Self { document: document.id(), title: document.title(), stem: document.suggest_path("") }
    }

    pub fn is(&self, document: &Document) -> bool {
        self.document == document.id()
    }

    /// A path for an export, named after this origin. `document` is the one that is open.
    pub fn suggest_path(&self, document: &Document, ending: &str) -> PathBuf {
        if self.is(document) {
            // It may have been saved under another name since.
            return document.suggest_path(ending);
        }
        let mut path = self.stem.clone().into_os_string();
        path.push(ending);
        path.into()
    }
}
