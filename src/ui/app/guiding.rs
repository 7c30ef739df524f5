//! Takes the user through the tour or a lesson.

use super::workspace::{Guide, Workspace};
use crate::editor::{Document, Edit, SceneFile, Selection};
use crate::frame::Frame;
use crate::scene::Scene;
use crate::ui::actions::{Course, Deed, Place};
use crate::ui::commands::Tool;
use crate::ui::tab::Tab;

impl Workspace {
    pub(super) fn start_course(&mut self, course: &'static Course) {
        self.start_course_at(Place { course, index: 0 });
    }

    /// A lesson opens its own scene, and waits for that while the user is asked about unsaved changes.
    fn start_course_at(&mut self, place: Place) {
        let document = place.scene().map(|scene| Document::new(scene, SceneFile::default()));
        self.guide = Some(Guide { place, document: document.as_ref().map(Document::id), has_begun: false });
        if let Some(document) = document {
            self.file_flow().open(document);
        }
    }

    /// The step that is on screen. A lesson begins when its scene is open, and ends when another is.
    pub(super) fn follow_course(&mut self) -> Option<Place> {
        let guide = self.guide?;
        let has_its_scene = guide.document.is_none_or(|document| document == self.editor.document.id());
        if has_its_scene && !guide.has_begun {
            self.go_to_step(Some(guide.place));
        } else if !has_its_scene && guide.has_begun {
            self.guide = None;
        }
        has_its_scene.then_some(guide.place)
    }

    pub(super) fn go_to_step(&mut self, place: Option<Place>) {
        let (Some(guide), Some(place)) = (self.guide, place) else {
            self.guide = None;
            return;
        };
        if place.course.example.is_some() && self.editor.document.file.path.is_some() {
            // The user has saved the scene as their own, and the lesson must not write into that.
            return self.start_course_at(place);
        }
        self.guide = Some(Guide { place, has_begun: true, ..guide });
        self.tool = Tool::Select;
        if let Some(scene) = place.scene() {
            self.set_lesson_scene(scene, guide.place);
        }
        for &deed in place.step().deeds {
            self.carry_out(deed);
        }
        if let Some(tab) = place.step().deeds.iter().find_map(|deed| deed.tab()) {
            self.dock.unfold(tab);
        }
    }

    /// The lesson's own changes are nothing to ask about, but the user's are, and Undo still has them.
    fn set_lesson_scene(&mut self, scene: Scene, step_before: Place) {
        let document = &self.editor.document;
        let was_dirty = document.is_dirty();
        if step_before.scene().is_some_and(|before| !before.has_same_content(document.scene())) {
            self.notices.add("This step has set its own scene. Undo brings your changes back.");
        }
        self.edit("Lesson step", Edit::Replace(Box::new(scene)));
        let document = &mut self.editor.document;
        document.commit();
        if !was_dirty {
            document.set_saved(Some(document.scene().clone()));
        }
    }

    fn carry_out(&mut self, deed: Deed) {
        let editor = &mut self.editor;
        match deed {
            Deed::Show(tab) => self.dock.show(tab),
            Deed::Plot(chart) => {
                self.dock.tabs.plots.chart = chart;
                self.dock.show(Tab::Plots);
            }
            Deed::Restart => editor.play_from_start(),
            Deed::Play => {
                editor.playback.paused = false;
                editor.document.selection = Selection::Nothing;
            }
            Deed::PickFish => {
                editor.playback.paused = true;
                let fish = editor.document.selection.fish().or_else(|| central_fish(editor.playback.frame()));
                editor.document.selection = fish.map_or(Selection::Nothing, Selection::Fish);
            }
            Deed::PickShark => {
                let first_shark = editor.document.scene().sharks().map(|(object, _)| object.id).next();
                editor.document.selection = Selection::of(first_shark);
            }
        }
    }
}

/// The fish nearest to the middle of the smallest school, whose neighbors are few enough to tell apart.
fn central_fish(frame: &Frame) -> Option<u32> {
    let school = frame.schools.iter().filter(|school| school.alive > 0).min_by_key(|school| school.alive)?;
    let middle = school.middle()?;
    let distances = school.living().map(|(ordinal, fish)| (ordinal, fish.position.distance_squared(middle)));
    let (ordinal, _) = distances.min_by(|(_, one), (_, other)| one.total_cmp(other))?;
    Some(school.ids.id(ordinal))
}
