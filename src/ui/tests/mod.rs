//! The editor driven as a user drives it: by label, pointer and keyboard.

mod files;
mod panels;
mod views;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use glam::Vec3;

use super::app::{App, Host};
use crate::platform::{Executor, Store};
use crate::render::Lens;
use crate::scene::{Object, Scene};

const FLAT: &str = r#"(version: 1, world: (dimensions: Two), fish_types: [(name: "Sardine", count: 2, spawn: Listed([(position: (40, -30, 0)), (position: (40.5, -30, 0))]))])"#;

struct User {
    window: Harness<'static, Option<App>>,
    folder: Arc<tempfile::TempDir>,
}

impl User {
    fn launch(folder: Arc<tempfile::TempDir>, file: Option<PathBuf>) -> Self {
        let store = Store { folder: folder.path().join("home") };
        let mut window = Harness::builder().with_size(vec2(1280.0, 720.0)).with_step_dt(1.0 / 30.0).build_ui_state(
            move |ui, app: &mut Option<App>| {
                let executor = Executor { wake: Arc::new(|| {}), slice: Some(Duration::from_secs(60)) };
                app.get_or_insert_with(|| {
                    App::new(ui.ctx(), Host { store: store.clone(), executor, has_dialogs: false }, file.clone())
                })
                .show(ui);
            },
            None,
        );
        window.run_steps(3);
        Self { window, folder }
    }

    /// Opens `text` as scene.ron, paused at its start.
    fn opening(text: &str) -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        let path = folder.path().join("scene.ron");
        std::fs::write(&path, text).unwrap();
        let mut user = Self::launch(folder, Some(path));
        user.press(Key::Space);
        user.press(Key::R);
        user
    }

    fn relaunch(self) -> Self {
        let folder = self.folder.clone();
        drop(self);
        Self::launch(folder, None)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn app(&self) -> &App {
        self.window.state().as_ref().unwrap()
    }

    fn scene(&self) -> Scene {
        Scene::clone(self.app().editor.document.scene())
    }

    fn object(&self, index: usize) -> [Vec3; 3] {
        self.scene().objects[index].transform()
    }

    fn selected(&self) -> &[usize] {
        self.app().editor.document.selection.objects()
    }

    fn is_dirty(&self) -> bool {
        self.app().editor.document.is_dirty()
    }

    fn wait(&mut self, frames: usize) {
        self.window.run_steps(frames);
    }

    fn sees(&self, text: &str) -> bool {
        self.window.query_all_by_label_contains(text).next().is_some()
    }

    fn rect(&self, label: &str) -> egui::Rect {
        // A label comes before the control that shares its name.
        self.window.query_all_by_label(label).last().unwrap_or_else(|| panic!("nothing is labelled {label}")).rect()
    }

    fn click(&mut self, label: &str) {
        self.click_at(self.rect(label).center());
    }

    fn menu(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.window.get_all_by_label_contains(item).last().unwrap().click();
        self.wait(4);
    }

    fn send(&mut self, event: Event) {
        self.window.input_mut().events.push(event);
        self.wait(1);
    }

    fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        let modifiers = self.window.input().modifiers;
        self.send(Event::PointerMoved(pos));
        self.send(Event::PointerButton { pos, button, pressed, modifiers });
    }

    fn click_at(&mut self, pos: Pos2) {
        self.button(pos, PointerButton::Primary, true);
        self.button(pos, PointerButton::Primary, false);
        self.wait(3);
    }

    fn start_drag(&mut self, from: Pos2, to: Pos2) {
        self.button(from, PointerButton::Primary, true);
        (1..=6).for_each(|i| self.send(Event::PointerMoved(from.lerp(to, i as f32 / 6.0))));
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.start_drag(from, to);
        self.button(to, PointerButton::Primary, false);
        self.wait(2);
    }

    fn holding(&mut self, modifiers: Modifiers, act: impl FnOnce(&mut Self)) {
        self.window.input_mut().modifiers = modifiers;
        act(self);
        self.window.input_mut().modifiers = Modifiers::NONE;
    }

    fn key(&mut self, key: Key, pressed: bool) {
        let modifiers = self.window.input().modifiers;
        self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
    }

    fn press(&mut self, key: Key) {
        [true, false].into_iter().for_each(|pressed| self.key(key, pressed));
        self.wait(2);
    }

    fn ctrl(&mut self, key: Key) {
        self.holding(Modifiers::COMMAND, |user| user.press(key));
    }

    /// Replaces the text of the field that has the keyboard, and presses Enter.
    fn enter(&mut self, text: &str) {
        self.ctrl(Key::A);
        self.send(Event::Text(text.into()));
        self.press(Key::Enter);
    }

    fn set(&mut self, label: &str, text: &str) {
        self.click(label);
        self.enter(text);
    }

    fn type_path(&mut self, path: &Path) {
        self.enter(path.to_str().unwrap());
    }

    fn lens(&self) -> Lens {
        let tabs = &self.app().dock.tabs;
        if tabs.visible.contains(&super::layout::Tab::Canvas) { tabs.canvas.lens } else { tabs.viewport.lens }.unwrap()
    }

    /// Where a point of the floor is on screen.
    fn at(&self, x: f32, y: f32) -> Pos2 {
        self.lens().project(Vec3::new(x, y, 0.0)).unwrap()
    }
}

fn assert_near(actual: Vec3, wanted: [f32; 3]) {
    assert!(actual.abs_diff_eq(wanted.into(), 0.25), "{actual} is not {wanted:?}");
}
