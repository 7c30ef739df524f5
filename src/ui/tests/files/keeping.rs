//! Work outlasts other windows, crashes, wrong clicks and the window's own end.

use std::fs;

use egui::{Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId};
use egui_kittest::kittest::Queryable;

use super::scenes::{UNTIL_AUTOSAVED, edited, read, wait_for, write};
use crate::ui::tests::user::{FLAT, User};

const NEWER: &str = "(version: 1, seed: 4321)";

impl User {
    fn save_as(&mut self, name: &str) {
        self.holding(Modifiers::COMMAND | Modifiers::SHIFT, |user| user.press(Key::S));
        self.type_path(&self.path(name));
    }

    fn count(&self, label: &str) -> usize {
        self.window.query_all_by_label(label).count()
    }

    pub fn is_closing(&self) -> bool {
        self.window.state().as_ref().unwrap().workspace.files.is_closing
    }
}

/// The window after one that crashed with an unsaved rock, whose file was then saved by another.
fn recovered_beside_newer_save() -> User {
    let mut user = edited();
    user.wait(UNTIL_AUTOSAVED);
    write(&user, "scene.ron", NEWER);
    let mut user = user.relaunch();
    user.click("Recover");
    wait_for(&mut user, |user| user.sees("Keep my version"));
    user.click("Keep my version");
    user
}

#[test]
fn a_recovered_scene_is_not_saved_over_a_newer_file_unasked() {
    let mut user = recovered_beside_newer_save();
    user.ctrl(Key::S);
    assert!(user.sees("Save over a newer version?"));
    assert_eq!(read(&user, "scene.ron"), NEWER);

    user.click("Save with a backup");
    assert!(read(&user, "scene.ron").contains("Rock("));
    assert_eq!(read(&user, "scene.ron.bak"), NEWER);
    user.ctrl(Key::S);
    assert!(!user.sees("Save over a newer version?"));
}

#[test]
fn a_newer_file_is_remembered_through_another_crash_and_spared_by_save_as() {
    let mut user = recovered_beside_newer_save();
    user.wait(UNTIL_AUTOSAVED);
    let mut user = user.relaunch();
    user.click("Recover");
    wait_for(&mut user, |user| user.sees("Keep my version"));
    user.press(Key::Escape);
    user.ctrl(Key::N);
    user.click("Save");
    user.click("Save as…");
    user.type_path(&user.path("mine.ron"));
    assert_eq!(read(&user, "scene.ron"), NEWER);
    assert!(read(&user, "mine.ron").contains("Rock("));
    assert_eq!(user.scene().name, "Untitled", "New went on after the save");
}

#[test]
fn a_file_that_is_written_again_unchanged_asks_nothing() {
    let mut user = edited();
    write(&user, "scene.ron", &format!("{FLAT}\n"));
    wait_for(&mut user, |user| !user.editor().document.changed_on_disk());
    user.ctrl(Key::S);
    assert!(read(&user, "scene.ron").contains("Rock("));
}

#[test]
fn a_double_click_discards_one_scene_and_undo_keeps_it() {
    let mut first = edited();
    let mut second = User::launch(first.folder.clone(), Some(first.path("scene.ron")));
    second.click("Add wall");
    first.wait(UNTIL_AUTOSAVED);
    second.wait(UNTIL_AUTOSAVED);
    drop(second);

    let mut user = first.relaunch();
    let top_button = user.window.get_all_by_label("Discard").next().unwrap().rect().center();
    user.click_at(top_button);
    user.click_at(top_button);
    assert_eq!(user.count("Discarded"), 1);
    assert_eq!(user.count("Discard"), 1);

    user.click("Undo");
    assert_eq!(user.relaunch().count("Discard"), 2);
}

#[test]
fn changes_that_were_discarded_can_be_recovered_but_are_not_offered() {
    let mut user = edited();
    let scene = user.scene();
    user.ctrl(Key::N);
    user.click("Discard");
    user.ctrl(Key::Q);

    let mut user = user.relaunch();
    assert!(!user.sees("Recover"));
    user.menu("File", "Recover unsaved scenes");
    user.click("Recover");
    assert!(user.scene().has_same_content(&scene));
    assert!(user.is_dirty());
    user.menu("File", "Recover unsaved scenes");
    assert!(user.sees("There are none."));
}

#[test]
fn the_scene_of_a_window_that_was_killed_is_not_run_unasked() {
    let mut user = User::opening(FLAT).relaunch();
    assert_eq!(user.scene().name, "Reef");
    user.click("Reopen paused");
    user.wait(10);
    assert_eq!(user.scene().fish_count(), 2);
    assert_eq!(user.editor().playback.position(), 0);

    let mut user = user.relaunch();
    user.click("Not now");
    user.ctrl(Key::Q);
    let user = user.relaunch();
    assert!(!user.sees("Reopen"));
    assert_eq!(user.scene().name, "Reef");
}

#[test]
fn a_scene_that_was_closed_in_good_order_is_suspect_once_it_has_been_opened_again() {
    let mut user = User::opening(FLAT);
    user.ctrl(Key::Q);
    let user = user.relaunch();
    assert_eq!(user.scene().fish_count(), 2);
    assert!(user.relaunch().sees("Reopen the last scene?"));
}

#[test]
fn an_end_that_cannot_be_asked_about_keeps_the_scene_and_finishes_the_recording() {
    let mut user = edited();
    user.menu("File", "Record run");
    user.type_path(&user.path("run.csv"));
    user.click("Step");
    user.click("Add wall");
    eframe::App::on_exit(user.window.state_mut().as_mut().unwrap(), None);
    assert_eq!(read(&user, "run.csv").lines().count(), 1 + 2 * 2, "a header, and two fish at two steps");

    let user = user.relaunch();
    assert_eq!(user.scene().objects.len(), 2);
    assert!(user.is_dirty());
}

#[test]
fn closing_an_unseen_window_brings_it_forward_to_ask() {
    let mut user = edited();
    let mut input = egui::RawInput::default();
    input.viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    let app = user.window.state_mut().as_mut().unwrap();
    let output = egui::Context::default().run_ui(input, |ui| app.carry_on_unseen(ui.ctx()));
    let commands = &output.viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&ViewportCommand::CancelClose));
    assert!(commands.contains(&ViewportCommand::Minimized(false)));
    user.wait(3);
    assert!(user.sees("Save your changes?"));
}

#[test]
fn a_scene_is_always_saved_under_a_name_that_open_lists() {
    let mut user = edited();
    for (typed, written) in
        [("speed-0.5", "speed-0.5.ron"), ("v2.final", "v2.final.ron"), ("dot.", "dot.ron"), ("LOUD.RON", "LOUD.RON")]
    {
        user.save_as(typed);
        assert!(read(&user, written).contains("Rock("), "{typed}");
    }
}

#[test]
fn a_completed_name_replaces_no_file_unasked() {
    let mut user = edited();
    write(&user, "other.ron", NEWER);
    user.save_as("other");
    assert_eq!(read(&user, "other.ron"), NEWER);
    user.click("Replace");
    assert!(read(&user, "other.ron").contains("Rock("));
}

#[test]
fn an_export_replaces_no_scene_and_a_foreign_extension_is_named() {
    let mut user = User::opening(FLAT);
    user.menu("File", "Record run");
    user.type_path(&user.path("scene.ron"));
    user.click("Replace the existing file");
    assert!(user.sees("an export never replaces one"));
    assert_eq!(read(&user, "scene.ron"), FLAT);
    user.click("Close");

    user.menu("File", "Record run");
    user.type_path(&user.path("run.glb"));
    assert!(user.sees("but not .glb"));
}

#[test]
fn a_recording_that_cannot_start_leaves_no_trace() {
    let mut user = User::opening(FLAT);
    fs::create_dir(user.path("run.csv")).unwrap();
    user.menu("File", "Record run");
    user.type_path(&user.path("run.csv"));
    user.click("Replace the existing file");
    assert!(user.sees("did not start"));
    assert!(!user.path("run-metrics.csv").exists());
}

#[test]
fn a_doubtful_scene_is_warned_of_until_it_is_mended() {
    let mut user = User::opening(&FLAT.replace("count: 2", "count: 1"));
    assert!(user.sees("Sardine lists 2 fish, but its count is 1"));
    assert!(user.sees("1 warning"));
    user.set("Count value", "2");
    assert!(!user.sees("Sardine lists"));
    assert!(!user.sees("1 warning"));
}

#[test]
fn a_paused_recording_is_on_disk() {
    let mut user = User::opening(FLAT);
    user.menu("File", "Record run");
    user.type_path(&user.path("run.csv"));
    user.click("Step");
    assert_eq!(read(&user, "run.csv").lines().count(), 1 + 2 * 2, "a header, and two fish at two steps");
}

#[test]
fn a_save_that_fails_takes_an_earlier_saved_off_the_screen() {
    let mut user = edited();
    user.ctrl(Key::S);
    assert!(user.sees("Saved "));
    user.save_as("vanished/scene.ron");
    assert!(!user.sees("Saved "));
}
