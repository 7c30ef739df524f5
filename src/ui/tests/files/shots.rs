//! File > Render and File > Export, as far as they go without a graphics driver. tests/window renders for real.

use std::fs;

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::ui::tests::user::{FLAT, User};

const SHOT: &str = r#"(version: 2, duration: 2, fish_types: [(count: 3)], objects: [Camera(name: "Main")])"#;

fn text_of(user: &User, field: &str) -> String {
    user.window.get_all_by_label(field).last().unwrap().value().unwrap()
}

fn can_click(user: &User, label: &str) -> bool {
    !user.window.get_by_label(label).accesskit_node().is_disabled()
}

fn rendering(scene: &str, format: &str) -> User {
    let mut user = User::opening(scene);
    user.menu("File", "Render…");
    user.click(format);
    user
}

#[test]
fn a_film_is_of_the_whole_shot_through_its_camera_unless_told_otherwise() {
    let mut user = rendering(SHOT, "GIF");
    assert_eq!(text_of(&user, "Camera"), "Main");
    assert_eq!(text_of(&user, "Size"), "640x360");
    assert!(user.sees("50 frames"));
    user.set("From", "0,5");
    user.set("Frame rate", "10");
    assert!(user.sees("15 frames"));
}

#[test]
fn a_flat_scene_is_filmed_from_above_as_the_canvas_shows_it() {
    assert_eq!(text_of(&rendering(FLAT, "GIF"), "Camera"), "From above");
}

#[test]
fn escape_closes_the_list_of_cameras_before_the_dialog() {
    let mut user = rendering(SHOT, "GIF");
    user.window.get_all_by_label("Camera").last().unwrap().click();
    user.wait(3);
    assert!(user.sees("From above"));
    user.press(Key::Escape);
    assert!(!user.sees("From above"));
    assert!(user.sees("50 frames"));
    user.press(Key::Escape);
    assert!(!user.sees("50 frames"));
}

#[test]
fn a_still_is_of_the_playhead() {
    let mut user = User::opening(FLAT);
    for _ in 0..3 {
        user.click("Step");
    }
    user.menu("File", "Render…");
    user.click("Still");
    assert_eq!(text_of(&user, "Time"), "0.3");
}

#[test]
fn a_size_that_was_chosen_outlasts_a_change_of_format() {
    let mut user = rendering(SHOT, "Frames");
    user.click("720p");
    user.click("GIF");
    assert_eq!(text_of(&user, "Size"), "1280x720");
}

#[test]
fn what_makes_no_film_is_named_and_cannot_be_started() {
    for (field, text, words) in
        [("Size", "big", "as in 1920x1080"), ("Length", "long", "Length must be"), ("Frame rate", "60", "at most 50")]
    {
        let mut user = rendering(SHOT, "GIF");
        assert!(can_click(&user, "Render"));
        user.set(field, text);
        assert!(user.sees(words), "{words}");
        assert!(!can_click(&user, "Render"));
    }
}

#[test]
fn a_render_that_cannot_be_written_says_so_and_claims_no_success() {
    let mut user = rendering(SHOT, "GIF");
    user.click("Render");
    user.type_path(&user.path("nowhere/shot"));
    user.wait(3);
    assert!(user.sees("Nothing was rendered"));
    assert!(user.sees("shot.gif"));
    assert!(!user.sees("Rendered"));
}

#[test]
fn a_render_never_replaces_a_scene() {
    let mut user = rendering(SHOT, "Still");
    fs::write(user.path("scene.png"), SHOT).unwrap();
    user.click("Render");
    user.type_path(&user.path("scene.png"));
    user.click("Replace the existing file");
    assert!(user.sees("is a scene"));
    assert_eq!(fs::read_to_string(user.path("scene.png")).unwrap(), SHOT);
}

/// One that is still under way when this returns: its task has had no turn yet.
fn exporting(scene: &str, name: &str) -> User {
    let mut user = User::opening(scene);
    start_export(&mut user, name);
    user
}

fn start_export(user: &mut User, name: &str) {
    user.menu("File", "Export…");
    user.click("Export");
    user.ctrl(Key::A);
    user.send(Event::Text(user.path(name).to_str().unwrap().into()));
    user.key(Key::Enter, true);
}

fn files_of(user: &User) -> Vec<String> {
    let entries = fs::read_dir(user.path("")).unwrap();
    let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| name != "home");
    names.sort();
    names
}

fn holds(user: &User, name: &str, text: &str) -> bool {
    String::from_utf8_lossy(&fs::read(user.path(name)).unwrap()).contains(text)
}

#[test]
fn an_export_is_announced_only_once_it_is_written() {
    let mut user = exporting(SHOT, "shot");
    assert!(user.sees("Exporting shot.glb"));
    assert!(!user.sees("Exported"));
    user.wait(3);
    assert!(user.sees("Exported"));
    assert!(fs::read(user.path("shot.glb")).unwrap().starts_with(b"glTF"));
}

#[test]
fn an_export_has_what_was_being_typed_and_no_later_change() {
    let mut user = User::opening(SHOT);
    user.click("Type name");
    user.ctrl(Key::A);
    user.send(Event::Text("Herring".into()));
    start_export(&mut user, "shot.glb");
    user.editor_mut().undo();
    user.wait(3);
    assert_eq!(user.scene().fish_types[0].name, "Fish");
    assert!(holds(&user, "shot.glb", "Herring"));
}

#[test]
fn a_school_too_large_for_gltf_is_pointed_to_usd() {
    let mut user = User::opening("(version: 2, fish_types: [(count: 500)])");
    user.menu("File", "Export…");
    user.set("Length", "80000");
    assert!(!can_click(&user, "Export"));
    user.click("USD");
    assert!(can_click(&user, "Export"));
}

#[test]
fn a_cancelled_export_leaves_nothing() {
    let mut user = exporting(SHOT, "shot.glb");
    user.window.get_by_label("Cancel the shot").click_accesskit();
    user.wait(3);
    assert!(user.sees("Cancelled. Nothing was written"));
    assert_eq!(files_of(&user), ["scene.ron"]);
}

#[test]
fn quitting_during_an_export_asks_first() {
    let mut user = exporting(SHOT, "shot.glb");
    user.holding(Modifiers::COMMAND, |user| user.key(Key::Q, true));
    assert!(user.sees("nothing is written to shot.glb"));
}

#[test]
fn an_export_outlasts_its_scene() {
    let mut user = exporting(SHOT, "shot.glb");
    user.ctrl(Key::N);
    assert_eq!(user.scene().duration, 0.0);
    assert!(holds(&user, "shot.glb", "Main"));
}
