//! A stand-in for the person at the window.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use glam::Vec3;
use tempfile::TempDir;

use crate::editor::Editor;
use crate::platform::{Executor, Store};
use crate::render::Lens;
use crate::scene::{Scene, Transform};
use crate::ui::app::{App, Host};
use crate::ui::chrome::Tabs;
use crate::ui::settings::Settings;
use crate::ui::tab::Tab;

/// A flat tank with two fish in a corner, out of the way.
pub const FLAT: &str = r#"(version: 1, world: (dimensions: Two), fish_types: [(name: "Sardine", count: 2, spawn: Listed([(position: (40, -30, 0)), (position: (40.5, -30, 0))]))])"#;

const WINDOW_SIZE: Vec2 = vec2(1280.0, 720.0);
const FRAME_SECONDS: f32 = 1.0 / 30.0;
/// Tasks run between frames, for so long that each finishes what it was asked: no test depends on timing.
const TASK_SLICE: Duration = Duration::from_secs(60);
/// The moves of the pointer that make up a drag.
const DRAG_MOVES: usize = 6;
/// How far a point that was aimed at on screen may be off, in world units.
const AIM_TOLERANCE: f32 = 0.25;

pub struct User {
    /// The app is made in the first frame, when there is a context for it.
    pub window: Harness<'static, Option<App>>,
    /// Holds the user's files, and under `home` the app's storage.
    pub folder: Arc<TempDir>,
}

impl User {
    pub fn launch(folder: Arc<TempDir>, file: Option<PathBuf>) -> Self {
        let store = Store { folder: folder.path().join("home") };
        let show = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            let app = app.get_or_insert_with(|| App::new(ui.ctx(), host(store.clone()), file.clone()));
            app.show(ui);
        };
        let builder = Harness::builder().with_size(WINDOW_SIZE).with_step_dt(FRAME_SECONDS);
        let mut window = builder.build_ui_state(show, None);
        window.run_steps(3);
        Self { window, folder }
    }

    /// Opens `text` as scene.ron, paused at its start.
    pub fn opening(text: &str) -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        let path = folder.path().join("scene.ron");
        std::fs::write(&path, text).unwrap();
        let mut user = Self::launch(folder, Some(path));
        assert!(user.editor().document.file.path.is_some(), "the test's scene did not open");
        user.press(Key::Space);
        user.ctrl(Key::R);
        user
    }

    /// Ends the window without a word, as a crash would, and opens another.
    pub fn relaunch(self) -> Self {
        self.relaunch_with(None)
    }

    pub fn relaunch_with(self, file: Option<PathBuf>) -> Self {
        let folder = self.folder.clone();
        drop(self);
        Self::launch(folder, file)
    }

    /// A file in the user's folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn app(&self) -> &App {
        self.window.state().as_ref().unwrap()
    }

    pub fn editor(&self) -> &Editor {
        &self.app().workspace.editor
    }

    /// For what no user can do on purpose.
    pub fn editor_mut(&mut self) -> &mut Editor {
        &mut self.window.state_mut().as_mut().unwrap().workspace.editor
    }

    pub fn tabs(&self) -> &Tabs {
        &self.app().workspace.dock.tabs
    }

    pub fn settings(&self) -> &Settings {
        &self.app().workspace.settings
    }

    /// The document's scene.
    pub fn scene(&self) -> Scene {
        Scene::clone(self.editor().document.scene())
    }

    pub fn object(&self, index: usize) -> Transform {
        self.editor().document.scene().objects[index].transform
    }

    /// The indices in the document of the selected objects that it has, in the selection's order.
    pub fn selected(&self) -> Vec<usize> {
        let document = &self.editor().document;
        let objects = &document.scene().objects;
        let ids = document.selection.objects().iter();
        ids.filter_map(|&id| objects.iter().position(|object| object.id == id)).collect()
    }

    pub fn is_dirty(&self) -> bool {
        self.editor().document.is_dirty()
    }

    pub fn wait(&mut self, frames: usize) {
        self.window.run_steps(frames);
    }

    /// Whether some label on screen contains `text`.
    pub fn sees(&self, text: &str) -> bool {
        self.window.query_all_by_label_contains(text).next().is_some()
    }

    pub fn rect(&self, label: &str) -> Rect {
        // A label comes before the control that shares its name.
        let node = self.window.query_all_by_label(label).last();
        node.unwrap_or_else(|| panic!("nothing is labelled {label}")).rect()
    }

    pub fn click(&mut self, label: &str) {
        self.click_at(self.rect(label).center());
    }

    /// Opens `menu` and chooses the item whose label contains `item`.
    pub fn menu(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.window.get_all_by_label_contains(item).last().unwrap().click();
        self.wait(4);
    }

    pub fn send(&mut self, event: Event) {
        self.send_at_once([event]);
    }

    pub fn send_at_once(&mut self, events: impl IntoIterator<Item = Event>) {
        self.window.input_mut().events.extend(events);
        self.wait(1);
    }

    /// Moves the pointer to `pos`, and presses or releases `button` there.
    pub fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        let modifiers = self.window.input().modifiers;
        self.send(Event::PointerMoved(pos));
        self.send(Event::PointerButton { pos, button, pressed, modifiers });
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.button(pos, PointerButton::Primary, true);
        self.button(pos, PointerButton::Primary, false);
        self.wait(3);
    }

    pub fn right_click_at(&mut self, pos: Pos2) {
        self.button(pos, PointerButton::Secondary, true);
        self.button(pos, PointerButton::Secondary, false);
        self.wait(3);
    }

    /// Drags, and keeps the button down.
    pub fn start_drag(&mut self, from: Pos2, to: Pos2) {
        self.button(from, PointerButton::Primary, true);
        for moves in 1..=DRAG_MOVES {
            let share = moves as f32 / DRAG_MOVES as f32;
            self.send(Event::PointerMoved(from.lerp(to, share)));
        }
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.start_drag(from, to);
        self.button(to, PointerButton::Primary, false);
        self.wait(2);
    }

    pub fn holding(&mut self, modifiers: Modifiers, act: impl FnOnce(&mut Self)) {
        self.window.input_mut().modifiers = modifiers;
        act(self);
        self.window.input_mut().modifiers = Modifiers::NONE;
    }

    /// Presses or releases `key`.
    pub fn key(&mut self, key: Key, pressed: bool) {
        let modifiers = self.window.input().modifiers;
        self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
    }

    pub fn press(&mut self, key: Key) {
        self.key(key, true);
        self.key(key, false);
        self.wait(2);
    }

    pub fn ctrl(&mut self, key: Key) {
        self.holding(Modifiers::COMMAND, |user| user.press(key));
    }

    /// Replaces the text of the field that has the keyboard, and presses Enter.
    pub fn enter(&mut self, text: &str) {
        self.ctrl(Key::A);
        self.send(Event::Text(text.into()));
        self.press(Key::Enter);
    }

    /// Types `text` into the field called `label`.
    pub fn set(&mut self, label: &str, text: &str) {
        self.click(label);
        self.enter(text);
    }

    /// Answers the prompt that stands in for a file dialog.
    pub fn type_path(&mut self, path: &Path) {
        self.enter(path.to_str().unwrap());
    }

    /// That of the view on screen.
    pub fn lens(&self) -> Lens {
        let tabs = self.tabs();
        let lens = if tabs.visible.contains(&Tab::Canvas) { tabs.canvas.lens } else { tabs.viewport.lens };
        lens.unwrap()
    }

    /// Where a point of the floor is on screen.
    pub fn at(&self, x: f32, y: f32) -> Pos2 {
        self.lens().project(Vec3::new(x, y, 0.0)).unwrap()
    }
}

fn host(store: Store) -> Host {
    let executor = Executor { wake: Arc::new(|| {}), slice: Some(TASK_SLICE) };
    Host::new(store, executor)
}

pub fn touch(finger: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None }
}

pub fn left_button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

#[track_caller]
pub fn assert_near(actual: Vec3, wanted: [f32; 3]) {
    assert!(actual.abs_diff_eq(wanted.into(), AIM_TOLERANCE), "{actual} is not {wanted:?}");
}
