//! Results say what they are of, and watching one touches nothing.

use std::collections::BTreeSet;
use std::fs;

use egui::{Key, OutputCommand, vec2};

use crate::editor::Swimmer;
use crate::scene::keys;
use crate::ui::tests::panels::click_each;
use crate::ui::tests::user::{FLAT, User};

impl User {
    fn after_sweep_of(scene: &str) -> Self {
        let mut user = Self::opening(scene);
        user.click("Sweep tab");
        user.set("Sweep steps", "4");
        user.click("Run sweep");
        user
    }

    /// With the highest values of both keys.
    fn watch_last_cell(&mut self) {
        self.click_at(self.rect("Sweep results").right_top() + vec2(-95.0, 38.0));
        assert!(self.sees("Watching a run of the sweep"));
    }

    fn copied_command(&mut self) -> String {
        let at = self.rect("Copy command").center();
        self.button(at, egui::PointerButton::Primary, true);
        self.button(at, egui::PointerButton::Primary, false);
        match &self.window.output().platform_output.commands[..] {
            [OutputCommand::CopyText(text)] => text.clone(),
            others => panic!("{others:?}"),
        }
    }

    fn steps_of_results(&self) -> u64 {
        self.editor().sweep.shown().unwrap().results.plan.steps
    }
}

#[test]
fn watching_a_result_leaves_the_document_alone_until_it_is_adopted() {
    let mut user = User::after_sweep_of(&FLAT.replace("fish_types", "objects: [Rock(scale: (8, 8, 8))], fish_types"));
    let own = user.scene();
    let command = user.copied_command();
    user.set("Replicate to watch", "2");
    user.watch_last_cell();
    let watched = user.editor().playback.frame().scene.clone();
    assert_eq!(keys::find(&watched, "Sardine.orientation_radius").unwrap().value, 5.0);
    assert_eq!(keys::find(&watched, "Sardine.attraction_radius").unwrap().value, 26.0);
    assert_eq!(watched.seed, own.seed + 2);

    user.drag(user.at(0.0, 0.0), user.at(20.0, 0.0));
    assert_eq!(user.scene(), own);
    assert_eq!(user.editor().document.undo_name(), None);
    assert_eq!(user.copied_command(), command);
    user.click("Back to my scene");
    assert_eq!(*user.editor().playback.frame().scene, own);

    user.watch_last_cell();
    user.click("Adopt");
    assert_eq!(user.scene(), *watched);
    assert!(user.sees("The scene has changed since this sweep."));
    user.ctrl(Key::Z);
    assert_eq!(user.scene(), own);
    assert!(!user.sees("The scene has changed"));
}

#[test]
fn an_edit_or_a_tool_brings_the_own_scene_back_into_the_view() {
    let mut user = User::after_sweep_of(FLAT);
    user.watch_last_cell();
    user.set("Count value", "5");
    assert_eq!(*user.editor().playback.frame().scene, user.scene());
    assert_eq!(user.scene().seed, 1);
    user.watch_last_cell();
    user.click("Rock");
    assert!(!user.sees("Watching a run"));
}

#[test]
fn results_outlast_their_scene_under_its_name() {
    let mut user = User::after_sweep_of(FLAT);
    user.ctrl(Key::N);
    let new = user.scene();
    assert!(user.sees("These results are of another scene: scene.ron."));
    click_each(&mut user, &["Export", "Runs as CSV…"]);
    user.press(Key::Enter);
    let csv = fs::read_to_string(user.path("scene-sweep.csv")).unwrap();
    assert_eq!(csv.lines().count(), 1 + 9 * 6 * 3, "a header, and 9 by 6 cells of 3 replicates");

    user.watch_last_cell();
    assert_eq!(user.scene(), new);
    user.click("Adopt");
    assert_eq!(user.scene().fish_types[0].name, "Sardine");
    assert_eq!(user.editor().document.file.path, None, "no file is saved over with it");

    user.ctrl(Key::Q);
    assert!(user.sees("Quitting ends the sweep"));
}

#[test]
fn a_new_sweep_keeps_those_before_it() {
    let mut user = User::after_sweep_of(FLAT);
    assert!(!user.sees("Previous"));
    for steps in ["6", "8"] {
        user.set("Sweep steps", steps);
        user.click("Run sweep");
    }
    for steps in [6, 4, 8] {
        user.click("Previous");
        assert_eq!(user.steps_of_results(), steps);
    }
}

#[test]
fn many_small_sweeps_do_not_push_out_a_large_one() {
    let mut user = User::after_sweep_of(FLAT);
    user.click("No key");
    for _ in 0..13 {
        user.click("Run sweep");
    }
    let mut sizes = Vec::new();
    for _ in 0..11 {
        user.click("Previous");
        sizes.push(user.editor().sweep.shown().unwrap().results.finished());
    }
    assert_eq!(sizes, [3, 3, 3, 3, 3, 3, 3, 3, 3, 162, 3]);
}

#[test]
fn a_stopped_sweep_says_so_and_can_be_continued() {
    let mut user = User::after_sweep_of(FLAT);
    let editor = user.editor_mut();
    let findings = editor.sweep.shown().unwrap();
    editor.sweep.start((*findings.results.plan).clone(), findings.origin.clone());
    editor.sweep.cancel();
    user.wait(2);
    assert!(user.sees("Stopped at 0 of 162 results."));
    click_each(&mut user, &["Export", "Means as CSV…"]);
    assert!(user.sees("Nothing was exported"));
    user.click("Continue");
    assert_eq!(user.editor().sweep.shown().unwrap().results.finished(), 162);
}

#[test]
fn a_sweep_takes_a_typed_list_or_no_key() {
    let mut user = User::opening(FLAT);
    click_each(&mut user, &["Sweep tab", "One key", "First as a list"]);
    user.set("First values", "1, 2, 2");
    assert!(user.sees("2 is listed twice"));
    user.set("First values", "8, 1, 2");
    assert!(user.copied_command().contains("Sardine.orientation_radius=1,2,8"));
    user.set("Sweep steps", "4");
    click_each(&mut user, &["No key", "Run sweep"]);
    assert_eq!(user.editor().sweep.shown().unwrap().results.finished(), 3);
    assert!(!user.copied_command().contains("--vary"));
}

#[test]
fn the_own_run_waits_with_its_past_and_its_pins_while_a_result_is_watched() {
    let mut user = User::after_sweep_of(FLAT);
    user.editor_mut().playback.seek(50);
    user.set("Speed value", "7");
    user.editor_mut().playback.seek(20);
    user.editor_mut().toggle_pin(Swimmer::Fish(1));
    user.wait(3);
    let hash = user.editor().playback.moment().hash;
    user.watch_last_cell();
    user.watch_last_cell();
    assert!(user.editor().pinned().is_empty());
    user.click("Back to my scene");
    assert_eq!(user.editor().playback.moment().hash, hash);
    assert_eq!(user.editor().playback.moment().span, 0..=50);
    assert_eq!(user.editor().pinned(), [Swimmer::Fish(1)]);
    assert!(user.sees("Replaying from before your last edits"));
}

#[test]
fn a_refused_value_keeps_the_sweep_from_starting() {
    let mut user = User::opening(FLAT);
    click_each(&mut user, &["Sweep tab", "Sweep steps"]);
    user.send(egui::Event::Text("many".into()));
    user.click("Run sweep");
    assert!(user.sees("The sweep was not started."));
    assert!(user.editor().sweep.shown().is_none());
}

#[test]
fn a_click_on_a_single_runs_dot_plays_that_run() {
    let mut user = User::opening(FLAT);
    click_each(&mut user, &["Sweep tab", "No key"]);
    user.set("Sweep steps", "4");
    user.click("Run sweep");
    let plot = user.rect("Sweep results");
    let mut seeds = BTreeSet::new();
    for column in 4..14 {
        user.click_at(plot.lerp_inside([column as f32 / 20.0, 0.5]));
        seeds.insert(user.editor().sample_run().unwrap().scene().seed);
    }
    assert_eq!(seeds, [1, 2, 3].into());
}

#[test]
fn adopting_says_when_it_takes_back_later_edits() {
    let mut user = User::after_sweep_of(FLAT);
    user.watch_last_cell();
    user.click("Adopt");
    assert!(!user.sees("without what you changed"));
    user.ctrl(Key::Z);
    user.click("Add rock");
    user.watch_last_cell();
    user.click("Adopt");
    assert!(user.sees("without what you changed since the sweep"));
    assert!(!user.sees("no longer in the scene"));
    user.ctrl(Key::Z);
    assert_eq!(user.scene().objects.len(), 1);
}

#[test]
fn a_recording_that_watching_ends_says_why() {
    let mut user = User::after_sweep_of(FLAT);
    user.menu("File", "Record run");
    user.type_path(&user.path("run.csv"));
    user.watch_last_cell();
    assert!(user.sees("Showing another run ends a recording."));
}
