//! A gesture does what it shows: the gizmo, fingers, Esc, the cameras, and a view that cannot draw everything.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchPhase, Vec2, ViewportCommand, vec2};
use glam::{Quat, Vec3};

use super::user::{User, assert_near};
use super::views::{on_gizmo, touch};
use crate::editor::Selection;
use crate::geometry::Placement;
use crate::ui::files::Screenshot;
use crate::ui::tab::Tab;
use crate::ui::views::selection_sphere;

const CANVAS: &str = "2D canvas tab";
const VIEWPORT: &str = "3D viewport tab";
const VIEWS: [&str; 2] = [CANVAS, VIEWPORT];
const ROCK: &str = "(version: 2, objects: [Rock(scale: (12, 12, 12), template: 1)])";
/// A climbing shark.
const SHARK: &str = "(version: 2, objects: [Shark(position: (-30, 0, 10), rotation: (0, -30, 0), length: 14)])";
/// Two schools that swim apart, far from the world's box and from each other.
const TWO_SCHOOLS: &str = r#"(version: 2, world: (boundary: Open), fish_types: [
    (name: "Few", count: 10, spawn: Ball(center: (-900, 0, 25), radius: 4)),
    (name: "Many", count: 30, spawn: Ball(center: (700, 400, 5000), radius: 4)),
])"#;
const THIN: &str = "Only part is drawn";

impl User {
    fn in_view(view: &str, scene: &str) -> Self {
        let mut user = Self::opening(scene);
        user.click(view);
        assert_eq!(user.lens().is_plan, view == CANVAS);
        user
    }

    fn on_screen(&self, point: Vec3) -> Pos2 {
        self.lens().project(point).unwrap()
    }

    fn pivot(&self) -> Vec3 {
        selection_sphere(self.editor()).unwrap().center
    }

    fn swimming_shark(&self) -> Vec3 {
        self.editor().playback.frame().sharks[0].position
    }

    fn play_frames(&mut self, frames: usize) {
        self.press(Key::Space);
        self.wait(frames);
        self.press(Key::Space);
    }

    /// Drags over empty water.
    fn orbit(&mut self, by: Vec2) {
        let from = self.lens().rect.left_center() + vec2(30.0, 0.0);
        self.drag(from, from + by);
    }

    /// How many fish of each type are within the view, in depth too.
    fn fish_in_view(&self) -> Vec<usize> {
        let lens = self.lens();
        let is_seen = |position: Vec3| lens.clip_from_world.project_point3(position).abs().max_element() < 1.0;
        let schools = self.editor().playback.frame().schools.iter();
        schools.map(|school| school.living().filter(|(_, fish)| is_seen(fish.position)).count()).collect()
    }

    fn send_at_once(&mut self, events: impl IntoIterator<Item = Event>) {
        self.window.input_mut().events.extend(events);
        self.wait(1);
    }

    /// The first finger is the pointer too.
    fn finger_drag(&mut self, from: Pos2, to: Pos2) {
        self.send_at_once([touch(1, TouchPhase::Start, from), Event::PointerMoved(from), left_button(from, true)]);
        for share in [0.5, 1.0] {
            self.move_finger(from.lerp(to, share));
        }
    }

    fn move_finger(&mut self, to: Pos2) {
        self.send_at_once([touch(1, TouchPhase::Move, to), Event::PointerMoved(to)]);
    }

    /// Adds a second finger to the one at `first`, and lifts both. A browser makes a button of the second too.
    fn finish_as_pinch(&mut self, first: Pos2, is_browser: bool) {
        let second = first + vec2(60.0, 0.0);
        let in_browser = |events: Vec<Event>| if is_browser { events } else { Vec::new() };
        let lifted = vec![left_button(first, false), Event::PointerGone];
        self.send_at_once(
            [in_browser(vec![left_button(first, true)]), vec![touch(2, TouchPhase::Start, second)]].concat(),
        );
        self.send(touch(2, TouchPhase::Move, second + vec2(30.0, 0.0)));
        self.send_at_once([in_browser(lifted.clone()), vec![touch(2, TouchPhase::End, second)]].concat());
        self.move_finger(first + vec2(1.0, 1.0));
        self.send_at_once([lifted, vec![touch(1, TouchPhase::End, first)]].concat());
        self.wait(2);
    }

    /// The key in the place of a US keyboard's `place`, which this layout calls `letter`.
    fn key_at(&mut self, place: Key, letter: Key, pressed: bool) {
        let modifiers = self.window.input().modifiers;
        self.send(Event::Key { key: letter, physical_key: Some(place), pressed, repeat: false, modifiers });
    }

    fn is_flying(&mut self) -> bool {
        let eye = self.lens().eye;
        self.wait(2);
        self.lens().eye != eye
    }

    /// One frame after another, each so long after the last by the window's clock.
    fn frames_taking(&mut self, seconds: f64, frames: usize) {
        for _ in 0..frames {
            let now = self.window.ctx.input(|input| input.time);
            self.window.input_mut().time = Some(now + seconds);
            self.wait(1);
        }
    }
}

fn left_button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

fn with_all_selected(scene: &str) -> User {
    let mut user = User::opening(scene);
    user.ctrl(Key::A);
    user
}

fn orientation(user: &User) -> Quat {
    Placement::new(Vec3::ZERO, user.object(0).rotation, Vec3::ONE).rotation
}

#[test]
fn the_square_slides_level_and_stays_under_the_pointer() {
    for object in ["Seaweed()", "Rock(rotation: (40, 25, 10), scale: (8, 8, 8))", "Shark()"] {
        let mut user = with_all_selected(&format!("(version: 2, objects: [{object}])"));
        let pivot = user.pivot();
        user.drag(user.on_screen(pivot), user.on_screen(pivot + Vec3::new(20.0, -15.0, 0.0)));
        assert_near(user.object(0).position, [20.0, -15.0, 0.0]);
        assert_eq!(user.object(0).position.z, 0.0, "{object}");
    }
}

#[test]
fn a_slide_past_the_horizon_stays_within_sight() {
    let mut user = with_all_selected(ROCK);
    let distance = user.lens().eye.length();
    user.drag(user.on_screen(user.pivot()), user.lens().rect.center_top());
    assert!(user.object(0).position.length() < 4.0 * distance);
    assert_eq!(user.object(0).position.z, 0.0);
}

#[test]
fn a_click_on_the_square_is_one_on_its_object() {
    let mut user = with_all_selected(ROCK);
    let middle = user.on_screen(user.pivot());
    user.holding(Modifiers::SHIFT, |user| user.click_at(middle));
    assert!(user.selected().is_empty());
    assert!(!user.is_dirty());
}

#[test]
fn each_ring_keeps_its_grabbed_point_under_the_pointer() {
    let spokes = [(Vec3::Z, [0.3, -1.0, 0.0]), (Vec3::Y, [1.0, 0.0, 1.0]), (Vec3::X, [0.0, -1.0, 0.8])];
    for (axis, spoke) in spokes {
        for degrees in [35.0_f32, -120.0] {
            let mut user = with_all_selected(ROCK);
            let spoke = Vec3::from(spoke).normalize_or_zero();
            let turn = Quat::from_axis_angle(axis, degrees.to_radians());
            user.drag(on_gizmo(&user, spoke, 1.0, 0.0), on_gizmo(&user, turn * spoke, 1.0, 0.0));
            let miss_deg = orientation(&user).angle_between(turn).to_degrees();
            assert!(miss_deg < 0.5, "{degrees}° about {axis} gave {}", user.object(0).rotation);
        }
    }
}

#[test]
fn a_ring_that_is_seen_from_the_edge_rolls() {
    let mut user = with_all_selected("(version: 2, objects: [Wall(position: (0, 0, 20), scale: (10, 10, 10))])");
    user.orbit(vec2(0.0, -36.0));
    let near_side = (user.lens().eye - user.pivot()).with_z(0.0).normalize_or_zero();
    let from = on_gizmo(&user, Quat::from_rotation_z(-0.7) * near_side, 1.0, 0.0);
    let radius = user.tabs().viewport.manipulator.ring_radius.unwrap();
    user.drag(from, from + vec2(radius / 2.0, 0.0));
    assert_near(user.object(0).rotation, [0.0, 0.0, 0.5_f32.to_degrees()]);
}

#[test]
fn a_move_that_comes_with_the_release_counts() {
    let mut user = with_all_selected(ROCK);
    let arrow = on_gizmo(&user, Vec3::X, 1.1, 10.0);
    let end = on_gizmo(&user, Vec3::X, 1.1, 110.0);
    let wanted = 100.0 * user.lens().units_per_point(user.pivot());
    user.start_drag(arrow, arrow.lerp(end, 0.3));
    user.send_at_once([Event::PointerMoved(end), left_button(end, false)]);
    assert_near(user.object(0).position, [wanted, 0.0, 0.0]);
}

#[test]
fn a_wall_runs_from_the_press_to_the_release_however_few_the_frames() {
    for view in VIEWS {
        let mut user = User::in_view(view, "(version: 2)");
        user.click("Wall");
        let [from, first, second, to] = [-30.0, -20.0, -10.0, 10.0].map(|x| user.at(x, -20.0));
        user.send_at_once([Event::PointerMoved(from), left_button(from, true), Event::PointerMoved(first)]);
        user.send(Event::PointerMoved(second));
        user.send_at_once([Event::PointerMoved(to), left_button(to, false)]);
        assert_near(user.object(0).scale, [40.0, 1.0, 25.0]);
    }
}

#[test]
fn cmd_snaps_on_a_mac() {
    let mut user = User::in_view(CANVAS, ROCK);
    let cmd = Modifiers::MAC_CMD | Modifiers::COMMAND;
    user.holding(cmd, |user| user.drag(user.at(0.0, 0.0), user.at(20.3, 9.8)));
    assert_eq!(user.object(0).position, Vec3::new(20.0, 10.0, 0.0));
}

#[test]
fn the_canvas_leaves_a_swimming_sharks_start_height() {
    let mut user = User::in_view(CANVAS, SHARK);
    user.play_frames(60);
    assert!(user.swimming_shark().z > 11.0);
    user.drag(user.on_screen(user.swimming_shark()), user.at(10.0, 20.0));
    assert_eq!(user.object(0).position.z, 10.0);
    assert!(user.object(0).position.distance(Vec3::new(10.0, 20.0, 10.0)) < 1.0);
}

#[test]
fn esc_puts_a_shark_back_where_it_swam_and_a_restart_at_its_start() {
    for view in VIEWS {
        let mut user = User::in_view(view, SHARK);
        user.play_frames(60);
        user.ctrl(Key::A);
        let swum_to = user.swimming_shark();
        let from = user.on_screen(user.pivot());
        user.start_drag(from, from + vec2(90.0, 0.0));
        assert!(user.swimming_shark().distance(swum_to) > 5.0, "{view}");
        user.press(Key::Escape);
        user.button(from, PointerButton::Primary, false);
        assert_eq!(user.swimming_shark(), swum_to, "{view}");
        assert!(!user.is_dirty());

        user.click("Add rock");
        assert_eq!(user.swimming_shark(), swum_to, "another edit leaves it there");
        user.press(Key::R);
        assert_eq!(user.swimming_shark(), Vec3::new(-30.0, 0.0, 10.0));
    }
}

#[test]
fn esc_takes_back_what_a_box_selected() {
    let mut user = User::in_view(CANVAS, ROCK);
    user.start_drag(user.at(-30.0, -30.0), user.at(30.0, 30.0));
    assert_eq!(user.selected(), [0]);
    user.press(Key::Escape);
    assert!(user.selected().is_empty());
}

#[test]
fn a_rock_that_is_scaled_in_the_past_stays_where_it_is_drawn() {
    let mut user = with_all_selected(ROCK);
    user.play_frames(20);
    user.set("Position y", "25");
    user.click_at(user.rect("Timeline").left_center() + vec2(2.0, 0.0));
    let handle = user.rect("Scale all axes").center();
    user.drag(handle, on_gizmo(&user, Vec3::ZERO, 0.0, 0.0).lerp(handle, 1.5));
    assert_near(user.object(0).scale, [18.0; 3]);
    assert_eq!(user.object(0).position, Vec3::ZERO);
}

#[test]
fn a_second_finger_takes_back_a_move_or_a_wall() {
    for view in VIEWS {
        for (tool, is_browser) in [("Select", false), ("Select", true), ("Wall", false), ("Wall", true)] {
            let mut user = User::in_view(view, ROCK);
            user.ctrl(Key::A);
            user.click(tool);
            let from = user.on_screen(user.pivot());
            let to = from + vec2(50.0, 10.0);
            user.finger_drag(from, to);
            assert!(user.is_dirty(), "{tool} in the {view}");
            user.finish_as_pinch(to, is_browser);
            assert!(!user.is_dirty(), "{tool} in the {view}");
            assert_eq!(user.editor().document.undo_name(), None);
            assert_eq!(user.selected(), [0]);
        }
    }
}

#[test]
fn a_pinch_ends_in_no_click_and_the_next_tap_does() {
    for view in VIEWS {
        for (tool, is_browser) in [("Rock", false), ("Rock", true), ("Erase", false), ("Erase", true)] {
            let mut user = User::in_view(view, ROCK);
            user.click(tool);
            let scale = user.lens().units_per_point(Vec3::ZERO);
            let on_rock = user.on_screen(Vec3::Z * 4.0);
            user.finger_drag(on_rock, on_rock);
            user.finish_as_pinch(on_rock, is_browser);
            assert!(!user.is_dirty(), "{tool} in the {view}");
            assert!(user.lens().units_per_point(Vec3::ZERO) < scale * 0.8, "the pinch zooms");
            user.click_at(user.on_screen(Vec3::Z * 4.0));
            assert!(user.is_dirty(), "{tool} in the {view}");
        }
    }
}

#[test]
fn a_touch_that_the_system_takes_over_is_taken_back() {
    let mut user = User::in_view(CANVAS, ROCK);
    user.finger_drag(user.at(0.0, 0.0), user.at(20.0, 0.0));
    assert!(user.is_dirty());
    user.send(touch(1, TouchPhase::Cancel, user.at(20.0, 0.0)));
    user.wait(2);
    assert!(!user.is_dirty());
}

#[test]
fn a_pinch_keeps_what_was_typed_before_it() {
    let mut user = User::in_view(CANVAS, ROCK);
    user.click("World tab");
    user.click("Notes");
    user.send(Event::Text("Mine".into()));
    let spot = user.at(40.0, 20.0);
    user.finger_drag(spot, spot);
    user.finish_as_pinch(spot, true);
    assert_eq!(user.scene().notes, "Mine");
}

#[test]
fn a_typed_floor_carries_the_rock_as_one_undo_step() {
    let mut user = User::opening(ROCK);
    user.click("World tab");
    user.set("Minimum z", "-15");
    assert_eq!(user.object(0).position.z, -15.0);
    user.ctrl(Key::Z);
    assert!(!user.is_dirty());
}

#[test]
fn the_camera_follows_one_of_two_schools() {
    for view in VIEWS {
        let mut user = User::in_view(view, TWO_SCHOOLS);
        assert_eq!(user.fish_in_view(), [0, 30], "{view}");
        user.play_frames(60);
        assert_eq!(user.fish_in_view(), [0, 30], "{view}");
    }
}

#[test]
fn the_camera_stays_with_the_larger_part_of_a_school_that_splits() {
    let scene = "(version: 2, world: (boundary: Open), fish_types: [(count: 3, speed: 60, turn_rate: 0, spawn: Listed([
        (heading: (-1, 0, 0)), (position: (3, 2, 0)), (position: (3, -2, 0))]))])";
    for view in VIEWS {
        let mut user = User::in_view(view, scene);
        user.play_frames(240);
        assert_eq!(user.fish_in_view(), [2], "{view}");
    }
}

#[test]
fn f_finds_fish_in_open_water_that_the_camera_does_not_follow() {
    for view in VIEWS {
        let mut user = User::in_view(view, TWO_SCHOOLS);
        user.menu("View", "Follow the school");
        user.press(Key::Escape);
        assert!(!user.settings().view.follow_school);
        let corner = user.lens().rect.left_top() + vec2(20.0, 20.0);
        user.button(corner, PointerButton::Secondary, true);
        user.send(Event::PointerMoved(corner + vec2(20.0, 0.0)));
        user.button(corner + vec2(700.0, 0.0), PointerButton::Secondary, false);
        assert_eq!(user.fish_in_view(), [0, 0], "{view}");
        user.press(Key::F);
        assert_eq!(user.fish_in_view(), [0, 30], "{view}");
    }
}

#[test]
fn f_on_a_fish_makes_its_school_the_followed_one() {
    let mut user = User::opening(TWO_SCHOOLS);
    user.editor_mut().document.selection = Selection::Fish(0);
    user.press(Key::F);
    user.play_frames(60);
    assert_eq!(user.fish_in_view(), [10, 0]);
}

#[test]
fn f_frames_the_selection_in_a_view_that_is_yet_to_be_shown() {
    let mut user = with_all_selected("(version: 2, world: (dimensions: Two), objects: [Rock(position: (40, 20, 0))])");
    user.press(Key::F);
    user.click(VIEWPORT);
    assert!(user.on_screen(user.pivot()).distance(user.lens().rect.center()) < 1.0);
}

#[test]
fn nothing_takes_the_camera_under_the_floor() {
    let mut user = User::opening(ROCK);
    user.orbit(vec2(0.0, -150.0));
    assert!((0.0..10.0).contains(&user.lens().eye.z), "after an orbit: {}", user.lens().eye);

    user.ctrl(Key::A);
    user.press(Key::F);
    assert!(user.lens().eye.z > user.pivot().z, "F looks down on what is on the floor");
    assert!(user.on_screen(user.pivot()).distance(user.lens().rect.center()) < 1.0);

    user.key(Key::Q, true);
    user.wait(60);
    assert!(user.lens().eye.z > 0.0, "after a flight");
}

#[test]
fn open_water_can_be_seen_from_below() {
    let mut user = User::opening("(version: 2, world: (boundary: Open))");
    user.orbit(vec2(0.0, -150.0));
    assert!(user.lens().eye.z < -50.0);
}

#[test]
fn keys_fly_by_their_place_on_an_azerty_keyboard() {
    let mut user = User::opening(ROCK);
    let eye = user.lens().eye;
    user.key_at(Key::W, Key::Z, true);
    user.key_at(Key::W, Key::Z, false);
    assert!(user.lens().eye.y > eye.y);
    assert!(!user.is_flying());

    user.key_at(Key::Z, Key::W, true);
    assert!(!user.is_flying(), "the letter W lies elsewhere");
}

#[test]
fn no_fly_key_sticks() {
    let mut user = User::opening(ROCK);
    user.key_at(Key::W, Key::Z, true);
    assert!(user.is_flying());
    user.send(Event::WindowFocused(false));
    assert!(!user.is_flying(), "the window lost the keyboard");
    user.send(Event::WindowFocused(true));

    user.key_at(Key::W, Key::Z, true);
    user.click(CANVAS);
    user.key_at(Key::W, Key::Z, false);
    user.click(VIEWPORT);
    assert!(!user.is_flying(), "it was released while the viewport was hidden");

    user.holding(Modifiers::COMMAND, |user| user.key_at(Key::E, Key::E, true));
    user.key_at(Key::E, Key::E, true);
    assert!(!user.is_flying(), "a shortcut's key repeats after Ctrl is released");
}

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
    workspace.files.screenshot = Some(Screenshot::new(".png", Tab::Canvas, rect));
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
