//! What the editor's tests share.

use std::io::Write;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use glam::Vec2;

use crate::editor::{Document, Edit, Editor, SceneFile, Watch, new_things};
use crate::export::{Recorder, Sink};
use crate::platform::Executor;
use crate::scene::{KindTag, ObjectId, Scene};
use crate::sim::Simulation;

/// An editor whose workers do all that they are asked within each tick.
pub fn editor_of(document: Document) -> Editor {
    Editor::new(document, &Executor { wake: Arc::new(|| {}), slice: Some(Duration::from_secs(60)) })
}

pub fn document(fields: &str) -> Document {
    let (scene, _) = crate::format::read("test", format!("(version: 2, {fields})").as_bytes()).unwrap();
    Document::new(scene, SceneFile::default())
}

/// An editor that stands at step 0 of a scene with these fields.
pub fn paused_editor(fields: &str) -> Editor {
    let mut editor = editor_of(document(fields));
    pause(&mut editor);
    editor
}

pub fn pause(editor: &mut Editor) {
    editor.playback.paused = true;
    editor.playback.set_watch(Watch { plots: true, ..Watch::default() });
    editor.tick(0.0);
}

pub fn go_to(editor: &mut Editor, step: u64) {
    editor.playback.seek(step);
    pause(editor);
}

/// Makes `edit` an undo step of its own, and lets the run hear of it.
pub fn make(editor: &mut Editor, edit: Edit) {
    editor.document.apply("Edit", edit).unwrap();
    editor.document.commit();
    editor.tick(0.0);
}

pub fn add_rock(editor: &mut Editor, at: Vec2) -> ObjectId {
    let rock = new_things::object(editor.document.scene(), KindTag::Rock, at, 9.0);
    let id = rock.id;
    make(editor, Edit::AddObjects(vec![rock]));
    id
}

/// The hash of the moment on screen, while paused.
pub fn shown_hash(editor: &Editor) -> u64 {
    editor.playback.moment().hash.unwrap()
}

pub fn hash_after(scene: &Arc<Scene>, steps: u64) -> u64 {
    let mut simulation = Simulation::new(scene.clone());
    for _ in 0..steps {
        simulation.step();
    }
    simulation.state_hash()
}

/// A file in memory that a recorder writes and a test reads.
#[derive(Clone, Default)]
pub struct Tape(Arc<Mutex<Vec<u8>>>);

impl Tape {
    pub fn metrics_recorder(&self) -> Recorder {
        Recorder::new(None, Some(Sink { name: "tape".into(), stream: Box::new(self.clone()) })).unwrap()
    }

    /// The cells of one column, without its heading.
    pub fn column(&self, index: usize) -> Vec<String> {
        let text = String::from_utf8(self.0.lock().unwrap().clone()).unwrap();
        text.lines().skip(1).map(|row| row.split(',').nth(index).unwrap().to_owned()).collect()
    }
}

impl Write for Tape {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
