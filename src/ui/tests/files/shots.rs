//! File > Render and File > Export, as far as they go without a graphics driver. tests/window renders for real.

use std::fs;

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
