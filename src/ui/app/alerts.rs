//! Telling the user of trouble that they have not asked about: a doubtful scene.

use std::sync::Arc;

use crate::scene::{Scene, Warning};
use crate::ui::chrome::Notices;

#[derive(Default)]
pub struct Alerts {
    /// What is valid in the scene, but surely not meant.
    pub scene_warnings: Vec<Warning>,
    /// The scene that those are about.
    checked: Option<Arc<Scene>>,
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
}
