//! From File > Render and File > Export to the file.

use std::path::Path;

use super::documents::FileFlow;
use crate::shoot::View;
use crate::ui::files::prompts::{Prompt, Purpose};
use crate::ui::files::shots::{Ending, Habits, ShotForm, ShotFormat, ShotOrder};
use crate::ui::tab::Tab;
use crate::ui::widgets::sentence;

impl FileFlow<'_> {
    pub fn ask_about_render(&mut self) {
        let mut form = self.shot_form(self.state.render_habits.clone());
        form.look_for_ffmpeg(&self.state.executor);
        self.state.prompts.push_back(Prompt::Shot(Box::new(form)));
    }

    pub fn ask_about_export(&mut self) {
        let form = self.shot_form(self.state.export_habits.clone());
        self.state.prompts.push_back(Prompt::Shot(Box::new(form)));
    }

    fn shot_form(&self, habits: Habits) -> ShotForm {
        ShotForm::new(self.editor, habits, self.view_at_hand())
    }

    /// The camera that the viewport has to do with. A scene without any is seen as it is on screen: from above, or not.
    fn view_at_hand(&self) -> View {
        let scene = self.editor.document.scene();
        let at_hand = self.dock.tabs.viewport.filming.camera_at_hand(self.editor);
        if let Some(camera) = at_hand.and_then(|camera| scene.object(camera.id)) {
            return View::Camera(camera.id);
        }
        match View::usual(scene) {
            camera @ View::Camera(_) => camera,
            _ if self.dock.tabs.visible.contains(&Tab::Viewport) => View::First,
            _ => View::Above,
        }
    }

    pub(super) fn accept_shot_form(&mut self, form: &ShotForm) {
        let Ok(order) = form.order() else { return };
        match order.format {
            ShotFormat::Film(_) => self.state.render_habits = form.habits.clone(),
            ShotFormat::Bake(_) => self.state.export_habits = form.habits.clone(),
        }
        self.ask_for_path(Purpose::Shot(order));
    }

    pub(super) fn shoot_to(&mut self, path: &Path, order: ShotOrder) {
        let title = order.format.words().failed;
        if let Err(problem) = self.spare_sources(path) {
            return self.state.fail(title, problem);
        }
        if let Err(problem) = self.state.shots.add(ShotOrder { path: path.to_owned(), ..order }, &self.state.executor) {
            self.state.fail(title, problem);
        }
    }

    pub(super) fn poll_shots(&mut self) {
        let Some((order, ending)) = self.state.shots.poll(&self.state.executor) else { return };
        // That question is about a shot that can no longer be lost.
        if self.state.shots.status().is_none() {
            self.state.prompts.retain(|prompt| !matches!(prompt, Prompt::EndShots(_)));
        }
        let words = order.format.words();
        let path = order.path.display();
        match ending {
            Ending::Written => self.notices.add(format!("{} {path}", words.done)),
            Ending::Cancelled => self.notices.add(format!("Cancelled. Nothing was written to {path}")),
            // It waits its turn, since it is no answer to what the user is doing now.
            Ending::Failed(problem) => {
                let (message, details) = problem.split_at(problem.find('\n').unwrap_or(problem.len()));
                self.state
                    .prompts
                    .push_back(Prompt::Failure { title: words.failed, problem: sentence(message) + details });
            }
        }
    }
}
