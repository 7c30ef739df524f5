//! Scenes and strokes that the tests of typing share.

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::scene::FishType;
use crate::ui::app::App;
use crate::ui::tests::user::{User, left_button};

pub(super) const REEF: &str = r#"(version: 2, world: (dimensions: Two), fish_types: [(name: "Sardine", count: 2), (name: "Anthias", count: 3)],
    objects: [Rock(position: (-30, 0, 0), scale: (6, 6, 6)), Rock(position: (30, 0, 0), scale: (6, 6, 6))])"#;
pub(super) const IN_3D: &str = "(version: 2, fish_types: [(count: 2)], objects: [Rock()])";

impl User {
    /// Types `text` over what the field holds, a letter at a time, and leaves the keyboard there.
    pub(in crate::ui::tests) fn type_over(&mut self, label: &str, text: &str) {
        self.click(label);
        self.ctrl(Key::A);
        for letter in text.chars() {
            self.send(Event::Text(letter.into()));
        }
        self.wait(1);
    }

    pub(in crate::ui::tests) fn text_in(&self, label: &str) -> String {
        self.window.get_by_label(label).value().unwrap()
    }

    /// Clicks a control that may be scrolled out of sight.
    pub(in crate::ui::tests) fn activate(&mut self, label: &str) {
        self.window.get_by_label(label).click_accesskit();
        self.wait(4);
    }
}

pub(super) fn app(user: &mut User) -> &mut App {
    user.window.state_mut().as_mut().unwrap()
}

pub(super) fn first_type(user: &User) -> FishType {
    user.scene().fish_types[0].clone()
}

/// The press and the release of the key at `place`, which the layout makes `key`.
pub(super) fn stroke(key: Key, place: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key { key, physical_key: Some(place), pressed, repeat: false, modifiers })
}

pub(super) fn click_events(user: &User, label: &str) -> [Event; 2] {
    let pos = user.rect(label).center();
    [true, false].map(|pressed| left_button(pos, pressed))
}

pub(super) fn in_one_frame(user: &mut User, events: impl IntoIterator<Item = Event>) {
    user.window.input_mut().events.extend(events);
    user.wait(8);
}
