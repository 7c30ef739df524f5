//! Opening, saving, recovering, sharing and recording.

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use egui::{DroppedFile, Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::export::{Recorder, Sink};
use crate::platform::Store;
use crate::sim::Simulation;
use crate::ui::settings::Settings;
use crate::ui::tab::Tab;
use crate::ui::tests::user::{FLAT, User};

const FROZEN_SETTINGS: &str = include_str!("../../../../tests/fixtures/v1/settings.ron");
const FROZEN_LINK: &str = include_str!("../../../../tests/fixtures/v1/link.txt");
/// More frames than the autosave waits.
pub(super) const UNTIL_AUTOSAVED: usize = 40;

/// A user with one unsaved rock.
pub(super) fn edited() -> User {
    let mut user = User::opening(FLAT);
    user.click("Add rock");
    user
}

pub(super) fn read(user: &User, name: &str) -> String {
    fs::read_to_string(user.path(name)).unwrap()
}

pub(super) fn write(user: &User, name: &str, text: &str) {
    fs::write(user.path(name), text).unwrap();
}

fn drop_file(user: &mut User, text: &str) {
    write(user, "dropped.ron", text);
    let file = DroppedFile { path: Some(user.path("dropped.ron")), ..Default::default() };
    user.window.input_mut().dropped_files.push(file);
    user.wait(4);
}

/// Waits in real time, since the file's watcher has a thread of its own.
pub(super) fn wait_for(user: &mut User, holds: impl Fn(&User) -> bool) {
    for _ in 0..200 {
        std::thread::sleep(Duration::from_millis(50));
        user.wait(2);
        if holds(user) {
            user.wait(3);
            return;
        }
    }
    panic!("it did not happen");
}

fn launch_with_settings(text: &str) -> User {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    fs::create_dir(folder.path().join("home")).unwrap();
    fs::write(folder.path().join("home/settings.ron"), text).unwrap();
    User::launch(folder, None)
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
    assert!(user.scene().has_same_content(&scene));
    assert_eq!(user.settings().recent_files[0], user.path("copy.ron"));
}

#[test]
fn a_dropped_file_opens_and_a_bad_one_keeps_the_scene() {
    let mut user = edited();
    drop_file(&mut user, "(version: 1,\nsead: 4)");
    assert!(user.sees("dropped.ron:2:"));
    assert!(user.sees("sead: 4"));
    assert_eq!(user.scene().objects.len(), 1);
    user.click("Close");

    drop_file(&mut user, "(version: 1, seed: 4)");
    user.click("Save");
    assert_eq!(user.scene().seed, 4);
    assert!(read(&user, "scene.ron").contains("Rock("));
}

#[test]
fn a_failed_save_says_so_and_stays_dirty() {
    let mut user = edited();
    user.menu("File", "Save as");
    user.type_path(&user.path("vanished/scene.ron"));
    assert!(user.sees("was not saved"));
    assert!(user.sees("vanished"));
    assert!(user.is_dirty());
}

#[test]
fn leading_comments_survive_and_others_get_a_backup() {
    let text = format!("// Tank 3\n{}", FLAT.replace("count: 2,", "count: 2, /* a pair */"));
    let mut user = User::opening(&text);
    user.ctrl(Key::S);
    assert_eq!(read(&user, "scene.ron"), text);
    user.click("Save with a backup");
    assert!(read(&user, "scene.ron").starts_with("// Tank 3\nScene(\n"));
    assert_eq!(read(&user, "scene.ron.bak"), text);
}

#[test]
fn a_question_about_one_file_does_not_outlast_its_scene() {
    let mut user = User::opening(&FLAT.replace("count: 2,", "count: 2, /* a pair */"));
    user.ctrl(Key::S);
    assert!(user.sees("Save with a backup"));
    drop_file(&mut user, "(version: 1, seed: 4)");
    assert_eq!(user.scene().seed, 4);
    assert!(!user.sees("Save with a backup"));
}

#[test]
fn a_name_field_that_has_the_keyboard_takes_the_name_of_a_reloaded_file() {
    let mut user = User::opening(r#"(version: 2, objects: [Rock(name: "Old")])"#);
    user.click("Old");
    user.click("Object name");
    write(&user, "scene.ron", r#"(version: 2, objects: [Rock(name: "From disk")])"#);
    wait_for(&mut user, |user| user.scene().objects[0].name == "From disk");
    user.press(Key::End);
    user.send(Event::Text("!".into()));
    user.press(Key::Enter);
    assert_eq!(user.scene().objects[0].name, "From disk!");
}

#[test]
fn a_file_that_changes_on_disk_is_reloaded_or_asked_about() {
    let mut user = User::opening(FLAT);
    write(&user, "scene.ron", "(version: 1, seed: 55)");
    wait_for(&mut user, |user| user.scene().seed == 55);
    assert!(!user.is_dirty());

    user.click("Add rock");
    write(&user, "scene.ron", "(version: 1, seed: 666)");
    wait_for(&mut user, |user| user.sees("Keep my version"));
    user.click("Keep my version");
    assert_eq!(user.scene().seed, 55);
    assert_eq!(user.scene().objects.len(), 1);
    assert!(user.is_dirty());
}

#[test]
fn the_scene_camera_and_layout_come_back_until_they_are_reset() {
    let mut user = edited();
    user.click("World tab");
    user.send(Event::PointerMoved(user.at(9.0, 9.0)));
    user.send(Event::Zoom(2.0));
    let scene = user.scene();
    let eye = user.lens().eye;
    user.ctrl(Key::Q);
    user.click("Keep for next launch");

    let mut user = user.relaunch();
    assert!(user.scene().has_same_content(&scene));
    assert!(user.is_dirty());
    assert_eq!(user.lens().eye, eye);
    assert!(user.tabs().visible.contains(&Tab::World));

    user.menu("View", "Reset settings");
    assert!(user.scene().has_same_content(&scene));
    user.click("Reset");
    user.wait(UNTIL_AUTOSAVED);

    let user = user.relaunch();
    assert_eq!(user.scene().name, "Reef");
    assert!(user.tabs().visible.contains(&Tab::FishTypes));
    assert!(!user.sees("Recover"));
}

#[test]
fn work_that_was_never_closed_is_offered_and_discarded_work_is_not() {
    let mut user = edited();
    user.wait(UNTIL_AUTOSAVED);
    let scene = user.scene();
    let mut user = user.relaunch();
    user.click("Decide later");

    let mut user = user.relaunch();
    user.click("Recover");
    assert!(user.scene().has_same_content(&scene));
    assert!(user.is_dirty());
    assert_eq!(read(&user, "scene.ron"), FLAT);
    user.ctrl(Key::Q);
    user.click("Discard");

    let user = user.relaunch();
    assert!(user.scene().objects.is_empty());
    assert_eq!(user.scene().fish_count(), 2);
    assert!(!user.sees("Recover"));
}

#[test]
fn frozen_settings_load() {
    let settings = Settings::parse(FROZEN_SETTINGS).unwrap();
    assert!(settings.view.light_theme);
    assert_eq!(settings.link_base, "https://example.org/shoal/");
    assert_eq!(settings.view.viewport_camera.unwrap().distance, 150.0);

    let user = launch_with_settings(FROZEN_SETTINGS);
    assert!(!user.sees("settings were damaged"));
    assert!(user.settings().view.light_theme);
    assert!(user.tabs().visible.contains(&Tab::Sweep));
}

#[test]
fn frozen_settings_are_read_whole_and_written_in_the_same_form() {
    let bare = |text: &str| text.replace(|letter: char| letter.is_whitespace() || letter == ',', "");
    let written = |text: &str| bare(&ron::to_string(&Settings::parse(text).unwrap()).unwrap());
    let without = |fields: &[&str], text: String| fields.iter().fold(text, |text, field| text.replace(field, ""));
    let with_figures = include_str!("../../../../tests/fixtures/v1/settings-figures.ron");
    let since_figures = [
        "field_heading:0.0",
        "grid:trueguides:truegizmo_mode:Movelocal_axes:false",
        "is_parallel:false",
        "is_folded:false",
    ];
    assert_eq!(without(&since_figures, written(with_figures)), bare(with_figures));

    let until_figures = ["text_scale:1.0", "field_of:Dangers", r#"figure:(size:"180x110mm"dpi:300)"#];
    assert_eq!(without(&until_figures, without(&since_figures, written(FROZEN_SETTINGS))), bare(FROZEN_SETTINGS));
}

#[test]
fn damaged_settings_give_a_notice_and_are_kept() {
    let cut_off = FROZEN_SETTINGS[..200].to_owned();
    let lost_camera = FROZEN_SETTINGS.replace("150.0", "NaN");
    let missing_tab = FROZEN_SETTINGS.replace("active: 1", "active: 9");
    for text in [cut_off, lost_camera, missing_tab] {
        let user = launch_with_settings(&text);
        assert!(user.sees("settings were damaged"), "{text}");
        assert!(!user.settings().view.light_theme, "{text}");
        assert!(user.sees("kept as damaged-settings.ron"), "{text}");
        assert_eq!(read(&user, "home/damaged-settings.ron"), text);
    }
}

#[test]
fn damaged_settings_that_cannot_be_kept_are_not_said_to_be() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.ron"), "(version").unwrap();
    fs::create_dir(folder.path().join("damaged-settings.ron")).unwrap();
    let (_, notice) = Settings::load(&Store { folder: folder.path().into() });
    assert_eq!(notice.as_deref(), Some("The settings were damaged, so the defaults are in use."));
}

#[test]
fn a_copied_link_opens_the_same_scene() {
    let mut user = edited();
    user.menu("File", "Copy link");
    let link = user.window.get_by_label("Copied link").value().unwrap();
    assert!(link.starts_with("http://localhost:8080/#s1."), "{link}");

    let mut other = User::opening("(version: 1)");
    other.menu("File", "Open link");
    other.enter(&link);
    assert!(other.scene().has_same_content(&user.scene()));
}

#[test]
fn a_link_opens_as_the_argument_with_or_without_an_address() {
    for address in ["", "https://example.org/shoal/"] {
        let link = crate::Scene::example("tetras").unwrap().to_link(address).unwrap();
        let user = User::opening(FLAT).relaunch_with(Some(link.into()));
        assert_eq!(user.scene().name, "Five tetras", "{address}");
    }
}

#[test]
fn the_frozen_link_opens() {
    let mut user = User::opening(FLAT);
    user.menu("File", "Open link");
    user.enter(FROZEN_LINK.trim());
    assert_eq!(user.scene().name, "Cardume de São João 鰯");
}

#[test]
fn a_recording_holds_each_step_once_as_the_command_line_writes_it() {
    let mut user = User::opening(FLAT);
    user.menu("File", "Record run");
    user.type_path(&user.path("run.csv"));
    for label in ["Step", "Step", "Step back", "Step", "Step"] {
        user.click(label);
    }
    user.menu("File", "Stop recording");

    let sink = |name: &str| Sink { name: name.into(), stream: Box::new(fs::File::create(user.path(name)).unwrap()) };
    let mut recorder = Recorder::new(Some(sink("wanted.csv")), Some(sink("wanted-metrics.csv"))).unwrap();
    let mut simulation = Simulation::new(Arc::new(user.scene()));
    for _ in 0..4 {
        recorder.record(&simulation.frame()).unwrap();
        simulation.step();
    }
    recorder.finish().unwrap();
    assert_eq!(read(&user, "run.csv"), read(&user, "wanted.csv"));
    assert_eq!(read(&user, "run-metrics.csv"), read(&user, "wanted-metrics.csv"));
}
