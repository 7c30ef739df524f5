//! The fish and sharks whose stories are plotted.

use super::state::Editor;
use crate::editor::document::Selection;
use crate::editor::playback::{Story, Swimmer};

pub const MOST_PINS: usize = 5;

impl Editor {
    /// The selected fish, or the shark that is selected alone.
    pub fn selected_swimmer(&self) -> Option<Swimmer> {
        match self.document.selection {
            Selection::Fish(id) => Some(Swimmer::Fish(id)),
            Selection::Objects(ref ids) if ids.len() == 1 => {
                self.shown_scene().object(ids[0])?.shark().map(|_| Swimmer::Shark(ids[0]))
            }
            Selection::Objects(_) | Selection::Nothing => None,
        }
    }

    pub fn pinned(&self) -> &[Swimmer] {
        &self.pinned
    }

    /// The pinned swimmers, and after them the selected one.
    pub fn followed(&self) -> Vec<Swimmer> {
        let selected = self.selected_swimmer().filter(|selected| !self.pinned.contains(selected));
        self.pinned.iter().copied().chain(selected).collect()
    }

    /// What there is so far of the story of a swimmer that is followed.
    pub fn story(&self, swimmer: Swimmer) -> Option<&Story> {
        self.real.stories.iter().find(|story| story.swimmer == swimmer).or_else(|| self.playback.story(swimmer))
    }

    /// Pins a swimmer if there is room, or unpins it.
    pub fn toggle_pin(&mut self, swimmer: Swimmer) {
        if self.pinned.contains(&swimmer) {
            self.pinned.retain(|&other| other != swimmer);
        } else if self.pinned.len() < MOST_PINS {
            self.pinned.push(swimmer);
        }
    }

    /// In another run, the same ids are other fish.
    pub(super) fn forget_fish(&mut self) {
        self.pinned.clear();
        if self.document.selection.fish().is_some() {
            self.document.selection = Selection::Nothing;
        }
    }
}
