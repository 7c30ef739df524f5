//! What can be asked, and answered.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use crate::editor::{Document, Leftover, Loss};
use crate::figure::Figure;
use crate::ui::files::shots::{ShotForm, ShotOrder};
use crate::ui::files::tracks::TracksForm;

/// Something that would discard unsaved changes.
pub enum Intent {
    Replace(Box<Document>),
    Recover(Box<Leftover>),
    Quit,
}

/// What a path is wanted for.
pub enum Purpose {
    Open,
    /// To import, from any number of files or a folder.
    Tracks,
    /// With what to do once the scene is saved.
    Save(Option<Intent>),
    /// The same, when the user wants to choose the name even where that is not usual.
    SaveAs(Option<Intent>),
    /// To write `bytes` in a file of the kind that `suggestion` is.
    Export {
        suggestion: PathBuf,
        bytes: Vec<u8>,
    },
    Record,
    Shot(ShotOrder),
}

/// How far a link has come on its way to the clipboard.
pub enum Copying {
    /// The answer says whether it got there.
    Asked(Receiver<bool>),
    Done,
    Refused,
}

/// A question or a message, with all that is needed to act on its answer.
pub enum Prompt {
    /// Whether to quit, though that ends these studies, which are given in words.
    EndStudies(Vec<String>),
    /// Whether to quit, though that calls off the shots for the files of these names.
    EndShots(Vec<String>),
    /// Whether to save before carrying out the intent.
    Unsaved(Intent),
    /// Whether to save over the document's file in spite of the `loss`, and `then` carry on.
    SaveOver {
        loss: Loss,
        path: PathBuf,
        then: Option<Intent>,
    },
    /// Whether to write over a file that no dialog has asked about.
    Replace {
        purpose: Purpose,
        path: PathBuf,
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
    Link {
        fragment: String,
        copying: Copying,
    },
    /// Whether to open the scene of a window that froze or crashed.
    Reopen(Box<Leftover>),
    Recover(Vec<Leftover>),
    ConfirmReset,
    Failure {
        title: &'static str,
        problem: String,
    },
    Help,
    Examples,
    /// At which size to export a figure, and whether as SVG (yes) or as PNG (no). `name` lacks the extension.
    Figure {
        name: PathBuf,
        figure: Box<Figure>,
    },
    /// What to render or export.
    Shot(Box<ShotForm>),
    /// How to read a tracker's files.
    Tracks(Box<TracksForm>),
}

impl Prompt {
    pub fn heading(&self) -> &'static str {
        match self {
            Self::EndStudies { .. } => "Leave these results?",
            Self::EndShots(_) => "Leave this unfinished?",
            Self::Shot(form) => form.habits.format().words().title,
            Self::Tracks(form) if form.is_revision => "Settings of the tracks",
            Self::Tracks(_) => "Import tracks",
            Self::Unsaved(_) => "Save your changes?",
            Self::SaveOver { loss: Loss::Comments, .. } => "Saving drops some comments",
            Self::SaveOver { loss: Loss::NewerVersion, .. } => "Save over a newer version?",
            Self::Replace { .. } => "Replace the file?",
            Self::ChangedOnDisk => "The file changed on disk",
            Self::OpenLink(_) => "Open a link",
            Self::Link { copying: Copying::Asked(_), .. } => "Copying the link…",
            Self::Link { copying: Copying::Done, .. } => "Link copied",
            Self::Link { copying: Copying::Refused, .. } => "The link was not copied",
            Self::Reopen(_) => "Reopen the last scene?",
            Self::Recover(_) => "Recover unsaved scenes",
            Self::ConfirmReset => "Reset settings?",
            Self::Help => "Shortcuts",
            Self::Examples => "Examples",
            Self::Figure { .. } => "Export a figure",
            Self::TypePath { title, .. } | Self::Failure { title, .. } => title,
        }
    }

    /// Whether it still makes sense once another scene is open. The answers to the others would act on the wrong one.
    pub fn outlasts_its_scene(&self) -> bool {
        match self {
            Self::TypePath { purpose, .. } => {
                matches!(purpose, Purpose::Open | Purpose::Tracks | Purpose::Export { .. } | Purpose::Shot(_))
            }
            Self::OpenLink(_) | Self::Recover(_) | Self::Failure { .. } | Self::Help => true,
            Self::Figure { .. } | Self::Tracks(_) => true,
            Self::Examples | Self::Shot(_) | Self::EndShots(_) => false,
            Self::EndStudies { .. } | Self::Unsaved(_) | Self::SaveOver { .. } | Self::Replace { .. } => false,
            Self::ChangedOnDisk | Self::Link { .. } | Self::Reopen(_) | Self::ConfirmReset => false,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    /// Quit, and leave the unsaved scene for the next launch.
    Keep,
    /// Yes, but without running it.
    Paused,
    /// The example with this file.
    Example(&'static str),
    /// The leftover at this index.
    Recover(usize),
    /// Discard the leftover at this index, or undo that.
    ToggleDiscarded(usize),
    /// Also what Esc answers.
    Cancel,
}
