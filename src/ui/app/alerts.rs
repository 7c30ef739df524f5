//! Telling the user of trouble that they have not asked about: a doubtful scene, or one that stalls the page.

use std::sync::Arc;

use crate::editor::Editor;
use crate::platform::TASK_SLICE;
use crate::scene::{Scene, Warning};
use crate::ui::chrome::Notices;

/// Where steps take turns with the interface, a step this long counts as a stall.
const STALL_SECONDS: f64 = 1.5;

#[derive(Default)]
pub struct Alerts {
    /// What is valid in the scene, but surely not meant.
    pub scene_warnings: Vec<Warning>,
    /// The scene that those are about.
    checked: Option<Arc<Scene>>,
    was_stalling: bool,
}

impl Alerts {
    /// Gives a notice of a new warning. Call it between gestures, whose passing states mean nothing.
    pub(super) fn check_scene(&mut self, scene: &Arc<Scene>, notices: &mut Notices) {
        if self.checked.as_ref().is_some_and(|checked| Arc::ptr_eq(checked, scene)) {
            return;
        }
        let warnings = scene.warnings();
        for outdated in self.scene_warnings.iter().filter(|old| !warnings.contains(old)) {
            notices.withdraw(&format!("{outdated}."));
        }
        if let Some(first_new) = warnings.iter().find(|new| !self.scene_warnings.contains(new)) {
            notices.add(format!("{first_new}."));
        }
        self.scene_warnings = warnings;
        self.checked = Some(scene.clone());
    }

    /// Pauses a run as it starts to keep the page from answering. The user may play it all the same.
    pub(super) fn pause_if_stalling(&mut self, editor: &mut Editor, notices: &mut Notices) {
        let seconds = editor.playback.step_seconds();
        let is_stalling = TASK_SLICE.is_some() && seconds > STALL_SECONDS;
        if is_stalling && !self.was_stalling && !editor.playback.paused {
            editor.playback.paused = true;
            notices.add(format!("Paused, because a step takes {seconds:.0} s and the page cannot answer meanwhile."));
        }
        self.was_stalling = is_stalling;
    }
}
