//! What can be asked, and answered.

use std::path::PathBuf;

use crate::editor::{Document, Leftover};

/// Something that would discard unsaved changes.
pub enum Intent {
    Replace(Box<Document>),
    Recover(Box<Leftover>),
    Quit,
}

/// What a path is wanted for.
pub enum Purpose {
    Open,
    /// With what to do once the scene is saved.
    Save(Option<Intent>),
    /// To write `bytes` under a name that ends in `ending`.
    Export {
        ending: &'static str,
        bytes: Vec<u8>,
    },
    Record,
}

/// A question or a message, with all that is needed to act on its answer.
pub enum Prompt {
    /// Whether to save before carrying out the intent.
    Unsaved(Intent),
    /// Whether to save over a file whose inner comments would be lost, and `then` carry on.
    DropComments {
        path: PathBuf,
        then: Option<Intent>,
    },
    /// Whether to reload the document's file.
    ChangedOnDisk,
    /// Stands in for a file dialog. `text` is what has been typed.
    TypePath {
        title: &'static str,
        purpose: Purpose,
        text: String,
    },
    /// With what has been typed.
    OpenLink(String),
    /// With the link's fragment.
    LinkCopied(String),
    Recover(Vec<Leftover>),
    ConfirmReset,
    Failure {
        title: &'static str,
        problem: String,
    },
    Help,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    /// Quit, and leave the unsaved scene for the next launch.
    Keep,
    /// The leftover at this index.
    Recover(usize),
    /// The leftover at this index.
    Discard(usize),
    /// Also what Esc answers.
    Cancel,
}
