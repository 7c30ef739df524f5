//! Makes edits, and tells the user how they went.

use super::workspace::Workspace;
use crate::editor::Edit;

impl Workspace {
    /// Makes an edit, or says why not.
    pub(super) fn edit(&mut self, name: &str, edit: Edit) {
        if let Err(problem) = self.editor.document.apply(name, edit) {
            self.refuse(&problem);
        }
    }

    /// Makes an edit, if one could be drawn up, and then shows either `notice` or the refusal.
    pub(super) fn edit_announcing(&mut self, name: &str, edit: Result<Edit, String>, notice: &str) {
        let outcome = edit.and_then(|edit| self.editor.document.apply(name, edit));
        self.announce(outcome, notice);
    }

    fn announce(&mut self, outcome: Result<(), String>, notice: &str) {
        match outcome {
            Ok(()) => self.notices.add(notice),
            Err(problem) => {
                // It may still be showing from an earlier success, and would be read as this attempt's.
                self.notices.withdraw(notice);
                self.refuse(&problem);
            }
        }
    }

    pub(super) fn refuse(&mut self, problem: &str) {
        self.notices.add(format!("Not changed: {problem}"));
    }
}
