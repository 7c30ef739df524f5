use std::sync::Arc;

use super::{Edit, Origin};
use crate::scene::Scene;

const MAX_UNDO_STEPS: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Selection {
    #[default]
    Nothing,
    /// Indices into the scene's objects; never empty.
    Objects(Vec<usize>),
    /// A fish of the run, by id.
    Fish(u32),
}

impl Selection {
    pub fn of(objects: impl IntoIterator<Item = usize>) -> Self {
        let objects: Vec<usize> = objects.into_iter().collect();
        if objects.is_empty() { Self::Nothing } else { Self::Objects(objects) }
    }

    pub fn objects(&self) -> &[usize] {
        if let Self::Objects(objects) = self { objects } else { &[] }
    }

    pub fn fish(&self) -> Option<u32> {
        if let Self::Fish(id) = self { Some(*id) } else { None }
    }

    /// The selection after a click on `object`, which Shift adds or takes out.
    pub fn clicked(&self, object: usize, shift: bool) -> Self {
        let others = self.objects().iter().copied().filter(|&other| shift && other != object);
        Self::of(others.chain((!shift || !self.objects().contains(&object)).then_some(object)))
    }
}

/// What to go back to, and the name of the change that left it.
struct Step {
    name: String,
    scene: Arc<Scene>,
    selection: Selection,
}

/// The scene being edited, always valid, with its undo history.
pub struct Document {
    scene: Arc<Scene>,
    pub selection: Selection,
    pub origin: Origin,
    /// The scene as it was opened or last saved; `None` if that is not known.
    saved: Option<Arc<Scene>>,
    is_dirty: bool,
    undo: Vec<Step>,
    redo: Vec<Step>,
    /// The state before the gesture in progress. Its edits together make one undo step.
    gesture: Option<Step>,
}

impl Document {
    pub fn new(scene: Scene, origin: Origin) -> Self {
        let scene = Arc::new(scene);
        let (undo, redo) = (Vec::new(), Vec::new());
        Self {
            saved: Some(scene.clone()),
            scene,
            selection: Selection::Nothing,
            origin,
            is_dirty: false,
            undo,
            redo,
            gesture: None,
        }
    }

    pub fn scene(&self) -> &Arc<Scene> {
        &self.scene
    }

    /// Whether the scene differs from the saved one.
    pub fn is_dirty(&self) -> bool {
        self.is_dirty
    }

    /// The document as it would be without its unsaved changes, if that is known.
    pub fn as_saved(&self) -> Option<Self> {
        Some(Self::new(Scene::clone(self.saved.as_ref()?), self.origin.clone()))
    }

    /// Says what is in the document's file.
    pub fn set_saved(&mut self, saved: Option<Arc<Scene>>) {
        self.saved = saved;
        self.set_scene(self.scene.clone());
    }

    fn set_scene(&mut self, scene: Arc<Scene>) {
        self.is_dirty = self.saved.as_ref() != Some(&scene);
        self.selection = match &self.selection {
            Selection::Objects(objects) => {
                Selection::of(objects.iter().copied().filter(|&index| index < scene.objects.len()))
            }
            other => other.clone(),
        };
        self.scene = scene;
    }

    /// Makes a change as part of the gesture called `name`. One that would leave the scene invalid is refused.
    pub fn apply(&mut self, name: &str, edit: Edit) -> Result<(), String> {
        let selection = match &edit {
            Edit::AddObjects(added) => Selection::of(self.scene.objects.len()..self.scene.objects.len() + added.len()),
            Edit::RemoveObjects(_) => Selection::Nothing,
            _ => self.selection.clone(),
        };
        let mut scene = Scene::clone(&self.scene);
        edit.apply_to(&mut scene);
        scene.validate().map_err(|invalid| invalid.to_string())?;
        if scene != *self.scene {
            if self.gesture.as_ref().is_none_or(|gesture| gesture.name != name) {
                self.commit();
                self.gesture = Some(self.step(name.into()));
            }
            self.selection = selection;
            self.set_scene(Arc::new(scene));
        }
        Ok(())
    }

    fn step(&self, name: String) -> Step {
        Step { name, scene: self.scene.clone(), selection: self.selection.clone() }
    }

    fn go_to(&mut self, step: Step) {
        if self.selection.fish().is_none() {
            self.selection = Selection::of(step.selection.objects().iter().copied());
        }
        self.set_scene(step.scene);
    }

    /// Ends the gesture in progress.
    pub fn commit(&mut self) {
        if let Some(step) = self.gesture.take().filter(|step| step.scene != self.scene) {
            self.undo.drain(..(self.undo.len() + 1).saturating_sub(MAX_UNDO_STEPS));
            self.undo.push(step);
            self.redo.clear();
        }
    }

    /// Takes back the gesture in progress.
    pub fn cancel(&mut self) {
        if let Some(step) = self.gesture.take() {
            self.go_to(step);
        }
    }

    pub fn undo_name(&self) -> Option<&str> {
        self.gesture.as_ref().or(self.undo.last()).map(|step| step.name.as_str())
    }

    pub fn redo_name(&self) -> Option<&str> {
        self.redo.last().map(|step| step.name.as_str())
    }

    pub fn undo(&mut self) {
        self.commit();
        if let Some(step) = self.undo.pop() {
            self.redo.push(self.step(step.name.clone()));
            self.go_to(step);
        }
    }

    pub fn redo(&mut self) {
        self.commit();
        if let Some(step) = self.redo.pop() {
            self.undo.push(self.step(step.name.clone()));
            self.go_to(step);
        }
    }
}
