//! What a course is made of.

use crate::editor::{Chart, examples};
use crate::scene::{Scene, keys};
use crate::ui::tab::Tab;

pub struct Course {
    pub title: &'static str,
    /// The file of the example that it is taught on; `None` leaves the user's scene open.
    pub example: Option<&'static str>,
    pub steps: &'static [Step],
}

pub struct Step {
    pub title: &'static str,
    pub text: &'static str,
    /// The keys in which this step's scene differs from the example.
    pub settings: &'static [(&'static str, f64)],
    /// Carried out in order, once the scene is set. A small window shows only the first of their tabs.
    pub deeds: &'static [Deed],
    /// The name of the control that gets a ring.
    pub points_at: &'static str,
}

#[derive(Clone, Copy)]
pub enum Deed {
    Show(Tab),
    Plot(Chart),
    /// Plays the scene from its start.
    Restart,
    /// Plays on, with nothing selected.
    Play,
    /// Pauses, and selects a fish that has neighbors.
    PickFish,
    PickShark,
}

impl Deed {
    pub fn tab(self) -> Option<Tab> {
        match self {
            Self::Show(tab) => Some(tab),
            Self::Plot(_) => Some(Tab::Plots),
            Self::Restart | Self::Play | Self::PickFish | Self::PickShark => None,
        }
    }
}

/// One step of one course.
#[derive(Clone, Copy)]
pub struct Place {
    pub course: &'static Course,
    pub index: usize,
}

impl Place {
    pub fn step(self) -> &'static Step {
        &self.course.steps[self.index]
    }

    /// The scene of this step, if its course sets one.
    pub fn scene(self) -> Option<Scene> {
        let mut scene = Scene::clone(examples::open(self.course.example?).scene());
        // The example's own words are not true of every step.
        scene.name = format!("Lesson: {}", self.course.title);
        scene.notes.clear();
        for &(key, value) in self.step().settings {
            keys::set(&mut scene, key, value).expect("a test takes every step");
        }
        Some(scene)
    }
}
