//! A view that cannot draw everything.

use egui::{Event, Key, ViewportCommand};
use glam::Vec3;

use super::shared::VIEWS;
use crate::ui::files::Screenshot;
use crate::ui::tab::Tab;
use crate::ui::tests::user::{User, left_button};

const THIN: &str = "Only part is drawn";

/// 300 rocks on one spot, after a first that stands apart.
fn quarry() -> String {
    format!("(version: 2, objects: [Rock(position: (40, 0, 0), scale: (6, 6, 6)), {}])", "Rock(), ".repeat(300))
}

#[test]
fn slow_frames_draw_and_pick_less_and_say_so_until_they_are_fast_again() {
    for view in VIEWS {
        let mut user = User::in_view(view, &quarry());
        user.press(Key::Space);
        for _ in 0..20 {
            user.frames_taking(if user.sees(THIN) { 0.25 } else { 2.0 }, 1);
        }
        assert!(user.sees("200 of 301 objects"), "{view}");
        assert_eq!(user.editor().playback.moment().field.solids().len(), 301);

        let oldest = user.on_screen(Vec3::new(40.0, 0.0, 2.0));
        user.send_at_once([Event::PointerMoved(oldest), left_button(oldest, true), left_button(oldest, false)]);
        assert!(user.selected().is_empty(), "it is not drawn");
        user.wait(10);
        assert!(!user.sees(THIN), "{view}");
        user.click_at(oldest);
        assert_eq!(user.selected(), [0]);
    }
}

#[test]
fn an_idle_window_is_not_taken_for_a_slow_one() {
    let mut user = User::opening(&quarry());
    user.wait(30);
    for _ in 0..10 {
        user.frames_taking(5.0, 1);
        assert!(!user.sees(THIN));
    }
}

#[test]
fn a_huge_scene_starts_in_part_and_is_whole_for_an_exported_picture() {
    let mut user = User::opening("(version: 2, world: (solid_bodies: false), fish_types: [(count: 1)])");
    user.set("Count value", "400000");
    user.frames_taking(0.25, 3);
    assert!(user.sees("of 400000 fish"));

    let rect = user.lens().rect;
    let workspace = &mut user.window.state_mut().as_mut().unwrap().workspace;
    workspace.files.screenshot = Some(Screenshot::new(Tab::Canvas, rect));
    let asks_for_picture = |user: &User| {
        let mut commands = user.window.output().viewport_output.values().flat_map(|output| &output.commands);
        commands.any(|command| matches!(command, ViewportCommand::Screenshot(_)))
    };
    for _ in 0..10 {
        user.frames_taking(0.25, 1);
        if asks_for_picture(&user) {
            break;
        }
    }
    assert!(!user.sees(THIN), "the frame that a browser takes");
    user.frames_taking(2.0, 1);
    assert!(!user.sees(THIN), "the frame that the desktop takes");
    user.frames_taking(2.0, 1);
    assert!(user.sees(THIN));
}
