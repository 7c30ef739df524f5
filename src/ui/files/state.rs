//! What the file flow is waiting for.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use super::prompts::{Prompt, Purpose};
use super::screenshot::Screenshot;
use super::shots::{Habits, ShotQueue};
use super::tracks::Outcome;
use crate::platform::{Dialogs, Errand, Executor, FileAnswer, Watcher};

/// What the file flow keeps between frames.
pub struct FileState {
    /// The first is on screen. What answers the user's last act goes to the front; anything else waits its turn.
    pub prompts: VecDeque<Prompt>,
    pub screenshot: Option<Screenshot>,
    pub shots: ShotQueue,
    pub(super) render_habits: Habits,
    pub(super) export_habits: Habits,
    /// Whether all has been asked and stored, so that the window may close.
    pub is_closing: bool,
    /// At most one is open.
    pub(super) dialog: Option<Dialog>,
    /// Follows the document's file.
    pub(super) watcher: Option<Watcher>,
    /// Without the system's file dialogs, paths are typed.
    pub(super) dialogs: Option<Dialogs>,
    /// A figure that is being turned into pixels.
    pub(super) png: Option<Errand<Png>>,
    /// The files and the settings that the editor's tracks were made from.
    pub(super) imported: Option<Arc<Outcome>>,
    pub(super) last_drop_seconds: Option<f64>,
    pub(super) executor: Executor,
}

/// A path to suggest and the file, or why there is none.
type Png = Result<(PathBuf, Vec<u8>), String>;

/// One of the system's file dialogs, while it is open.
pub(super) struct Dialog {
    pub purpose: Purpose,
    pub answer: Receiver<FileAnswer>,
}

impl FileState {
    pub fn new(dialogs: Option<Dialogs>, executor: Executor) -> Self {
        Self {
            prompts: VecDeque::new(),
            screenshot: None,
            shots: ShotQueue::default(),
            render_habits: Habits::of_rendering(),
            export_habits: Habits::of_exporting(),
            is_closing: false,
            dialog: None,
            watcher: None,
            dialogs,
            png: None,
            imported: None,
            last_drop_seconds: None,
            executor,
        }
    }

    pub fn has_dialog_open(&self) -> bool {
        self.dialog.is_some()
    }

    /// Shows a failure, ahead of any other prompt.
    pub fn fail(&mut self, title: &'static str, problem: impl ToString) {
        self.prompts.push_front(Prompt::Failure { title, problem: problem.to_string() });
    }
}
