use super::*;
use crate::render::{HeatMap, Slice};

const ROCK_AND_WEED: &str = "(version: 1, objects: [Rock(scale: (12, 12, 12), template: 1), Seaweed(position: (35, -20, 0), scale: (2, 2, 2))])";

#[test]
fn each_canvas_tool_places_its_object_as_one_undo_step() {
    let mut user = User::opening(FLAT);
    for (tool, x) in [("Rock", -30.0), ("Seaweed", 0.0), ("Shark", 30.0)] {
        user.click(tool);
        user.click_at(user.at(x, 10.0));
        assert_eq!(user.scene().objects.last().unwrap().kind_name(), tool);
        assert_near(user.scene().objects.last().unwrap().position(), [x, 10.0, 0.0]);
    }
    user.press(Key::Num3);
    user.drag(user.at(-20.0, -30.0), user.at(-20.0, -10.0));
    assert_near(user.object(3)[0], [-20.0, -20.0, 0.0]);
    assert_near(user.object(3)[2], [20.0, 1.0, 25.0]);
    user.click("Erase");
    user.click_at(user.at(-30.0, 10.0));
    assert_eq!(user.scene().objects.iter().map(Object::kind_name).collect::<Vec<_>>(), ["Seaweed", "Shark", "Wall"]);
    user.click("Clear all placed items");
    assert!(user.scene().objects.is_empty());
    (0..6).for_each(|_| user.ctrl(Key::Z));
    assert!(!user.is_dirty() && user.app().editor.document.undo_name().is_none());
}

#[test]
fn canvas_drags_move_resize_snap_and_can_be_cancelled() {
    let mut user = User::opening(
        "(version: 1, world: (dimensions: Two), objects: [Rock(scale: (8, 8, 8)), Wall(position: (-30, -25, 0), scale: (20, 1, 9))])",
    );
    user.holding(Modifiers::COMMAND, |user| user.drag(user.at(1.0, 1.0), user.at(21.3, 10.8)));
    assert_eq!(user.object(0)[0], Vec3::new(20.0, 10.0, 0.0));
    user.drag(user.at(28.0, 10.0), user.at(33.0, 10.0));
    assert_near(user.object(0)[2], [13.0; 3]);
    user.drag(user.at(-20.0, -25.0), user.at(-40.0, 5.0));
    assert_near(user.object(1)[0], [-40.0, -10.0, 0.0]);
    user.drag(user.at(60.0, -20.0), user.at(50.0, -20.0));
    assert_near(user.scene().world.max.into(), [50.0, 40.0, 50.0]);

    let before = user.scene();
    user.start_drag(user.at(20.0, 10.0), user.at(0.0, 0.0));
    user.press(Key::X);
    assert!(user.scene() != before && user.scene().objects.len() == 2);
    user.press(Key::Escape);
    user.button(user.at(-5.0, 0.0), PointerButton::Primary, false);
    assert_eq!((user.scene(), user.app().editor.document.undo_name()), (before, Some("Move tank side")));
}

#[test]
fn box_select_outliner_duplicate_and_delete_agree() {
    let mut user = User::opening(
        "(version: 1, world: (dimensions: Two), objects: [Rock(), Seaweed(position: (10, 0, 0)), Rock(position: (40, 20, 0), scale: (4, 4, 4))])",
    );
    user.drag(user.at(-15.0, -15.0), user.at(20.0, 15.0));
    assert_eq!(user.selected(), [0, 1]);
    user.holding(Modifiers::SHIFT, |user| {
        user.click_at(user.at(40.0, 20.0));
        user.click("Rock 1");
    });
    assert_eq!(user.selected(), [1, 2]);
    user.ctrl(Key::D);
    assert_eq!(user.selected(), [3, 4]);
    user.click("Remove selection");
    user.click("Seaweed 1");
    user.set("Position x", "12.5");
    assert_eq!((user.scene().objects.len(), user.object(1)[0].x), (3, 12.5));
    user.press(Key::Delete);
    assert_eq!(user.scene().objects.len(), 2);
}

#[test]
fn a_swimming_shark_is_dragged_from_where_it_is_and_waits_in_the_hand() {
    let mut user =
        User::opening("(version: 1, world: (dimensions: Two), objects: [Shark(position: (-30, 0, 0), length: 14)])");
    user.press(Key::Space);
    user.wait(90);
    let shark = |user: &User| user.app().editor.playback.frame().sharks()[0].position;
    assert!(shark(&user).x > -24.0 && !user.is_dirty());
    user.start_drag(user.at(shark(&user).x, 0.0), user.at(10.0, 20.0));
    user.wait(60);
    assert!(shark(&user).distance(Vec3::new(10.0, 20.0, 0.0)) < 1.0);
    user.button(user.at(10.0, 20.0), PointerButton::Primary, false);
    user.wait(60);
    assert!(shark(&user).distance(user.object(0)[0]) > 3.0);
}

/// The point on screen `points` from the gizmo's middle along `direction` in the world.
fn handle(user: &User, direction: Vec3, points: impl Fn(f32) -> f32) -> Pos2 {
    let (pivot, size) = (
        crate::ui::views::selection_sphere(&user.app().editor).unwrap().center,
        user.app().dock.tabs.viewport.manipulator.drawn.unwrap().1,
    );
    user.lens().project(pivot + direction * points(size) * user.lens().units_per_point(pivot)).unwrap()
}

#[test]
fn the_gizmo_moves_lifts_scales_and_rotates() {
    let mut user = User::opening(ROCK_AND_WEED);
    user.click_at(user.lens().project(Vec3::Z * 4.0).unwrap());
    assert_eq!(user.selected(), [0]);
    let camera = user.lens().eye;
    for (axis, direction) in [(0, Vec3::X), (2, Vec3::Z)] {
        let before = user.object(0)[0];
        user.drag(
            handle(&user, direction, |size| size * 1.1 + 10.0),
            handle(&user, direction, |size| size * 1.1 + 40.0),
        );
        let moved = user.object(0)[0] - before;
        assert!(moved[axis] > 4.0 && moved.length() == moved[axis], "{moved}");
    }
    user.drag(handle(&user, Vec3::X, |size| size * 0.8), handle(&user, Vec3::X, |size| size * 1.2));
    assert!((user.object(0)[2].x - 18.0).abs() < 1.0 && user.object(0)[2].y == 12.0, "{}", user.object(0)[2]);
    let (gold, middle) = (user.rect("Scale all axes").center(), handle(&user, Vec3::ZERO, |_| 0.0));
    user.drag(gold, middle.lerp(gold, 0.75));
    assert!(
        (user.object(0)[2].y - 9.0).abs() < 0.6 && user.object(0)[2].y == user.object(0)[2].z,
        "{}",
        user.object(0)[2]
    );
    let on_ring =
        |user: &User, degrees: f32| handle(user, crate::geometry::direction_at(degrees.to_radians()), |size| size);
    user.holding(Modifiers::COMMAND, |user| user.drag(on_ring(user, -50.0), on_ring(user, -20.0)));
    assert!(
        [15.0, 30.0, 45.0, 60.0].contains(&user.object(0)[1].z) && user.object(0)[1].x == 0.0,
        "{}",
        user.object(0)[1]
    );
    assert_eq!(user.lens().eye, camera);
    (0..5).for_each(|_| user.ctrl(Key::Z));
    assert!(!user.is_dirty());
}

#[test]
fn the_camera_orbits_with_a_selection_and_the_gizmo_ignores_other_panels() {
    let mut user = User::opening(ROCK_AND_WEED);
    user.click("Seaweed 1");
    let (camera, corner) = (user.lens().eye, user.lens().rect.left_top() + vec2(30.0, 30.0));
    user.drag(corner, corner + vec2(60.0, 10.0));
    assert!(user.lens().eye.distance(camera) > 20.0 && user.selected() == [1]);
    user.drag(handle(&user, Vec3::Z, |size| size * 0.8), handle(&user, Vec3::Z, |size| size * 1.3));
    assert!(!user.is_dirty(), "seaweed cannot be lifted");

    user.click("Rock 1");
    let arrow = |user: &User| handle(user, Vec3::Z, |size| size * 0.6);
    user.press(Key::F1);
    user.drag(arrow(&user), arrow(&user) - vec2(0.0, 40.0));
    user.press(Key::Escape);
    assert!(!user.is_dirty());
    user.drag(arrow(&user), arrow(&user) - vec2(0.0, 40.0));
    assert!(user.is_dirty());
}

#[test]
fn tools_and_buttons_place_on_the_floor_in_3d() {
    let mut user = User::opening("(version: 1)");
    user.click("Rock");
    user.click_at(user.at(20.0, -10.0));
    user.click("Wall");
    user.drag(user.at(-40.0, -20.0), user.at(-10.0, -20.0));
    user.click("Add shark");
    assert_near(user.object(0)[0], [20.0, -10.0, 0.0]);
    assert_near(user.object(1)[0], [-25.0, -20.0, 0.0]);
    assert!(user.selected() == [2] && user.object(2)[0].z == 25.0);
}

#[test]
fn typing_in_a_field_neither_flies_nor_deletes() {
    let mut user = User::opening("(version: 1, fish_types: [()], objects: [Rock()])");
    user.click("Rock 1");
    let camera = user.lens().eye;
    user.click("Type name");
    user.press(Key::End);
    for (key, text) in [(Key::W, "w"), (Key::A, "a"), (Key::S, "s"), (Key::D, "d"), (Key::X, "x")] {
        user.press(key);
        user.send(Event::Text(text.into()));
    }
    user.press(Key::Delete);
    user.press(Key::Enter);
    assert_eq!(
        (user.scene().fish_types[0].name.as_str(), user.scene().objects.len(), user.lens().eye),
        ("Fishwasdx", 1, camera)
    );
    user.key(Key::W, true);
    user.press(Key::X);
    user.key(Key::W, false);
    assert!(user.scene().objects.len() == 1 && user.lens().eye.y > camera.y && user.lens().eye.z == camera.z);
    user.ctrl(Key::Z);
    assert!(!user.is_dirty());
}

#[test]
fn the_wheel_zooms_at_the_pointer_and_two_fingers_pinch() {
    let mut user = User::opening(FLAT);
    let (spot, scale) = (user.at(30.0, 20.0), user.lens().units_per_point(Vec3::ZERO));
    user.send(Event::PointerMoved(spot));
    user.send(Event::Zoom(2.0));
    assert!(
        user.at(30.0, 20.0).distance(spot) < 0.5
            && (scale / user.lens().units_per_point(Vec3::ZERO) - 2.0).abs() < 0.01
    );
    let touch = |id: u64, phase, pos| Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: egui::TouchId(id),
        phase,
        pos,
        force: None,
    };
    user.send(touch(1, egui::TouchPhase::Start, spot));
    user.send(touch(2, egui::TouchPhase::Start, spot - vec2(100.0, 0.0)));
    user.send(touch(2, egui::TouchPhase::Move, spot - vec2(50.0, 0.0)));
    assert!((user.lens().units_per_point(Vec3::ZERO) / scale - 1.0).abs() < 0.01);
}

#[test]
fn a_clicked_fish_is_explained_with_the_engines_terms() {
    let mut user = User::opening(&FLAT.replace("Two", "Two, solid_bodies: false"));
    user.click_at(user.at(39.5, -30.0));
    assert!(user.sees("Sardine, id 0") && user.sees("Avoiding 1 fish that is too close"));
    let explanation = user.app().editor.playback.explanation(0).unwrap();
    assert_eq!(
        crate::render::overlay::rule_arrows(explanation).next(),
        Some((crate::sim::Rule::Repulsion, Vec3::NEG_X))
    );
    user.click("Follow with the camera");
    (0..5).for_each(|_| user.press(Key::Period));
    let fish = user.app().editor.playback.frame().schools[0].fish[0].unwrap().position;
    assert!(user.at(fish.x, fish.y).distance(user.lens().rect.center()) < 1.0);
}

#[test]
fn clicking_a_fish_brings_up_its_type_once() {
    let mut user = User::opening(&FLAT.replace("fish_types: [", r#"fish_types: [(name: "Other", count: 0), "#));
    user.click_at(user.at(39.5, -30.0));
    user.set("Count value", "7");
    user.click("Other");
    user.set("Count value", "3");
    assert_eq!(user.scene().fish_types.iter().map(|kind| kind.count).collect::<Vec<_>>(), [3, 7]);
}

#[test]
fn an_eaten_fish_is_reported_and_comes_back_on_a_rewind() {
    let mut user = User::opening(
        "(version: 1, world: (dimensions: Two), fish_types: [(count: 1, speed: 0, burst_speed: 0, spawn: Listed([()]))], objects: [Shark(position: (-9, 0, 0), speed: 20, eats: true)])",
    );
    user.click_at(user.at(0.0, 0.0));
    (0..4).for_each(|_| user.click("Step"));
    assert!(user.sees("was eaten") && !user.is_dirty());
    user.click_at(user.rect("Timeline").left_center() + vec2(2.0, 0.0));
    assert!(user.sees("Fleeing from a shark"));
}

#[test]
fn the_heat_map_is_the_engines_field_and_follows_a_drag() {
    let mut user = User::opening(&FLAT.replace("fish_types", "objects: [Rock(scale: (8, 8, 8))], fish_types"));
    user.click("Force field");
    user.start_drag(user.at(0.0, 0.0), user.at(-30.0, 0.0));
    user.wait(2);
    let frame = user.app().editor.playback.frame();
    let map = HeatMap::sample(&frame.field, 0, frame.scene.world.bounds(), Slice { axis: 2, share: 0.0 });
    assert!(user.sees("for any heading") && map.samples.iter().all(|&(point, push)| push == frame.field.at(0, point)));
    assert!(frame.field.at(0, Vec3::X * -20.0).unwrap().x > 0.5 && frame.field.at(0, Vec3::ZERO) == Some(Vec3::ZERO));
}
