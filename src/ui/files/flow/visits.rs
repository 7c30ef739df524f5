//! Following a browser tab through its history: to a link, and Back and Forward between the scenes that it has shown.

use super::documents::FileFlow;
use super::links::document_of_link;
use crate::editor::{Document, Leftover, examples};
use crate::platform::{self, Visit};
use crate::ui::files::prompts::{Intent, Prompt};

const EARLIER_WORK_IS_KEPT: &str = "Your earlier work is kept. Go back to it, or use File > Recover unsaved scenes.";

/// The scene that an entry of the history stands for.
enum Destination {
    Stored(Box<Leftover>),
    /// What the address itself says.
    Link(Box<Document>),
    /// A copy of another tab's scene, or the first example in place of one that is gone.
    Other(Box<Document>),
}

impl From<Destination> for Intent {
    fn from(destination: Destination) -> Self {
        match destination {
            Destination::Stored(leftover) => Self::Recover(leftover),
            Destination::Link(document) | Destination::Other(document) => Self::Replace(document),
        }
    }
}

impl FileFlow<'_> {
    /// Shows the scene that `visit` stands for. The present one stays stored, for Back or Forward to return to.
    pub fn follow_visit(&mut self, visit: Visit) {
        // Its entries are claimed, and one of them may be where the visit leads.
        self.state.prompts.retain(|prompt| !matches!(prompt, Prompt::Recover(_)));
        let Some(destination) = self.destination_of(visit) else { return };
        let is_dirty = self.editor.document.is_dirty();
        let is_kept = self.keep(true).is_ok();
        if is_dirty && !is_kept {
            // If the user stays, the address must not say otherwise.
            platform::show_link(None);
            return self.request(destination.into());
        }
        if is_dirty && matches!(destination, Destination::Link(_)) {
            self.notices.add(EARLIER_WORK_IS_KEPT);
        } else {
            self.notices.withdraw(EARLIER_WORK_IS_KEPT);
        }
        self.go_to(destination);
    }

    /// Opens the link that the tab was opened with. There is nothing yet to keep.
    pub fn start_with_link(&mut self, link: &str) {
        match self.link_destination(link) {
            Some(destination) => self.go_to(destination),
            None => self.autosave.pass_over(&self.editor.document),
        }
    }

    fn destination_of(&mut self, visit: Visit) -> Option<Destination> {
        let sessions = self.autosave.sessions();
        if let Some(key) = &visit.session {
            if key == sessions.key() {
                return None;
            }
            match sessions.leftover(key) {
                Ok(Some(leftover)) => return Some(Destination::Stored(Box::new(leftover))),
                Ok(None) => {}
                Err(complaint) => self.notices.add(complaint),
            }
            if let Some(copy) = sessions.copy_of(key) {
                return Some(Destination::Other(Box::new(copy)));
            }
        }
        match visit.link {
            Some(link) => self.link_destination(&link),
            None => visit.session.map(|_| Destination::Other(Box::new(examples::open(examples::FIRST)))),
        }
    }

    fn link_destination(&mut self, link: &str) -> Option<Destination> {
        match document_of_link(link) {
            Ok(document) => Some(Destination::Link(Box::new(document))),
            Err(error) => {
                self.state.fail("The link could not be opened", error);
                platform::show_link(None);
                None
            }
        }
    }

    fn go_to(&mut self, destination: Destination) {
        let document = match destination {
            Destination::Stored(leftover) => self.autosave.adopt(*leftover),
            Destination::Link(document) => {
                self.autosave.start_afresh();
                self.autosave.pass_over(&document);
                *document
            }
            Destination::Other(document) => {
                self.autosave.start_afresh();
                *document
            }
        };
        self.replace_document(document);
    }
}
