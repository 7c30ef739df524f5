use std::fs;

use super::*;
use crate::ui::layout::Tab;
use crate::ui::settings::Settings;

fn edited() -> User {
    let mut user = User::opening(FLAT);
    user.click("Add rock");
    user
}

fn wait_for(user: &mut User, holds: impl Fn(&User) -> bool) {
    for _ in 0..200 {
        std::thread::sleep(Duration::from_millis(50));
        user.wait(2);
        if holds(user) {
            return user.wait(3);
        }
    }
    panic!("it did not happen");
}

#[test]
fn new_asks_first_and_a_saved_scene_reopens_unchanged() {
    let mut user = edited();
    let scene = user.scene();
    user.ctrl(Key::N);
    user.click("Cancel");
    assert_eq!(user.scene(), scene);
    user.holding(Modifiers::COMMAND | Modifiers::SHIFT, |user| user.press(Key::S));
    user.type_path(&user.path("copy"));
    assert!(!user.is_dirty());
    user.ctrl(Key::N);
    user.click("Add wall");
    user.ctrl(Key::O);
    user.type_path(&user.path("copy.ron"));
    user.click("Discard");
    assert_eq!((user.scene(), user.app().settings.recent_files[0].clone()), (scene, user.path("copy.ron")));
}

#[test]
fn a_dropped_file_opens_and_a_bad_one_keeps_the_scene() {
    let mut user = edited();
    let drop_file = |user: &mut User, text: &str| {
        fs::write(user.path("dropped.ron"), text).unwrap();
        let path = Some(user.path("dropped.ron"));
        user.window.input_mut().dropped_files.push(egui::DroppedFile { path, ..Default::default() });
        user.wait(4);
    };
    drop_file(&mut user, "(version: 1,\nsead: 4)");
    assert!(user.sees("dropped.ron:2:") && user.sees("sead: 4") && user.scene().objects.len() == 1);
    user.click("Close");
    drop_file(&mut user, "(version: 1, seed: 4)");
    user.click("Save");
    assert!(user.scene().seed == 4 && fs::read_to_string(user.path("scene.ron")).unwrap().contains("Rock("));
}

#[test]
fn a_failed_save_says_so_and_stays_dirty() {
    let mut user = edited();
    user.menu("File", "Save as");
    user.type_path(&user.path("vanished/scene.ron"));
    assert!(user.sees("was not saved") && user.sees("vanished") && user.is_dirty());
}

#[test]
fn leading_comments_survive_and_others_get_a_backup() {
    let text = format!("// Tank 3\n{}", FLAT.replace("count: 2,", "count: 2, /* a pair */"));
    let mut user = User::opening(&text);
    user.ctrl(Key::S);
    assert_eq!(fs::read_to_string(user.path("scene.ron")).unwrap(), text);
    user.click("Save with a backup");
    assert!(fs::read_to_string(user.path("scene.ron")).unwrap().starts_with("// Tank 3\nScene(\n"));
    assert_eq!(fs::read_to_string(user.path("scene.ron.bak")).unwrap(), text);
}

#[test]
fn a_file_that_changes_on_disk_is_reloaded_or_asked_about() {
    let mut user = User::opening(FLAT);
    fs::write(user.path("scene.ron"), "(version: 1, seed: 55)").unwrap();
    wait_for(&mut user, |user| user.scene().seed == 55);
    assert!(!user.is_dirty());
    user.click("Add rock");
    fs::write(user.path("scene.ron"), "(version: 1, seed: 666)").unwrap();
    wait_for(&mut user, |user| user.sees("Keep my version"));
    user.click("Keep my version");
    assert!(user.scene().seed == 55 && user.scene().objects.len() == 1 && user.is_dirty());
}

#[test]
fn the_scene_camera_and_layout_come_back_until_they_are_reset() {
    let mut user = edited();
    user.click("World tab");
    user.send(Event::PointerMoved(user.at(9.0, 9.0)));
    user.send(Event::Zoom(2.0));
    let (scene, eye) = (user.scene(), user.lens().eye);
    user.ctrl(Key::Q);
    user.click("Keep for next launch");
    let mut user = user.relaunch();
    assert!(
        user.scene() == scene
            && user.is_dirty()
            && user.lens().eye == eye
            && user.app().dock.tabs.visible.contains(&Tab::World)
    );
    user.menu("View", "Reset settings");
    assert_eq!(user.scene(), scene);
    user.click("Reset");
    user.wait(40);
    let user = user.relaunch();
    assert!(
        user.scene().name == "Reef" && user.app().dock.tabs.visible.contains(&Tab::FishTypes) && !user.sees("Recover")
    );
}

#[test]
fn work_that_was_never_closed_is_offered_and_discarded_work_is_not() {
    let mut user = edited();
    user.wait(40);
    let scene = user.scene();
    let mut user = user.relaunch();
    user.click("Decide later");
    let mut user = user.relaunch();
    user.click("Recover");
    assert!(user.scene() == scene && user.is_dirty());
    assert_eq!(fs::read_to_string(user.path("scene.ron")).unwrap(), FLAT);
    user.ctrl(Key::Q);
    user.click("Discard");
    let user = user.relaunch();
    assert!(user.scene().objects.is_empty() && user.scene().fish_count() == 2 && !user.sees("Recover"));
}

#[test]
fn frozen_settings_load_and_damaged_ones_give_a_notice() {
    let frozen = include_str!("../../../tests/fixtures/v1/settings.ron");
    let settings = Settings::parse(frozen).unwrap();
    assert!(
        settings.view.light_theme
            && settings.link_base == "https://example.org/shoal/"
            && settings.view.viewport_camera.unwrap().distance == 150.0
    );
    let folder = Arc::new(tempfile::tempdir().unwrap());
    fs::create_dir(folder.path().join("home")).unwrap();
    for (text, is_damaged) in [
        (frozen.to_owned(), false),
        (frozen[..200].to_owned(), true),
        (frozen.replace("150.0", "NaN"), true),
        (frozen.replace("active: 1", "active: 9"), true),
    ] {
        fs::write(folder.path().join("home/settings.ron"), text).unwrap();
        let user = User::launch(folder.clone(), None);
        assert_eq!(
            (user.sees("settings were damaged"), user.app().settings.view.light_theme),
            (is_damaged, !is_damaged)
        );
        assert!(is_damaged || user.app().dock.tabs.visible.contains(&Tab::Sweep));
    }
}

#[test]
fn a_copied_link_opens_the_same_scene() {
    let mut user = edited();
    user.menu("File", "Copy link");
    let link = user.window.get_by_label("Copied link").value().unwrap();
    let mut other = User::opening("(version: 1)");
    other.menu("File", "Open link");
    other.enter(&link);
    assert!(link.starts_with("http://localhost:8080/#s1.") && other.scene() == user.scene());
}

#[test]
fn a_recording_holds_each_step_once_as_the_command_line_writes_it() {
    let mut user = User::opening(FLAT);
    user.menu("File", "Record run");
    user.type_path(&user.path("run.csv"));
    ["Step", "Step", "Step back", "Step", "Step"].into_iter().for_each(|label| user.click(label));
    user.menu("File", "Stop recording");
    let sink = |name: &str| {
        Some(crate::format::Sink { name: name.into(), stream: Box::new(fs::File::create(user.path(name)).unwrap()) })
    };
    let mut recorder = crate::format::Recorder::new(sink("a.csv"), sink("b.csv")).unwrap();
    let mut simulation = crate::sim::Simulation::new(Arc::new(user.scene()));
    for _ in 0..4 {
        recorder.record(&simulation).unwrap();
        simulation.step();
    }
    recorder.finish().unwrap();
    let read = |name: &str| fs::read_to_string(user.path(name)).unwrap();
    assert_eq!((read("run.csv"), read("run-metrics.csv")), (read("a.csv"), read("b.csv")));
}
