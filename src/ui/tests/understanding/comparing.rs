//! The Compare tab: its plots and their exports, and a fit from its button to its scene.

use std::fs;

use egui::{DroppedFile, Key};
use egui_kittest::kittest::Queryable;

use crate::editor::{Edit, TracksView};
use crate::study::compare::Plot;
use crate::study::fit::Wishes;
use crate::ui::tests::panels::click_each;
use crate::ui::tests::user::{FLAT, User};

/// More than a change needs to rest.
const SETTLING_FRAMES: usize = 16;

impl User {
    /// Imports two fish that go round, and pauses them. `rate` may be empty.
    fn import_circlers(&mut self, file: &str, rate: &str) {
        let mut table = String::from("frame,id,x,y\n");
        for (frame, fish) in (0..300).flat_map(|frame| [(frame, 0.0), (frame, 1.0)]) {
            let angle = f64::from(frame) * 0.05 + fish * 0.2;
            let radius = 20.0 + 4.0 * fish + (angle * 2.6).sin();
            table += &format!("{frame},{fish},{},{}\n", radius * angle.cos(), radius * angle.sin());
        }
        let path = self.path(file);
        fs::write(&path, table).unwrap();
        self.window.input_mut().dropped_files.push(DroppedFile { path: Some(path), ..DroppedFile::default() });
        self.wait(5);
        if !rate.is_empty() {
            self.set("Frame rate", rate);
        }
        self.click("Import");
        self.editor_mut().playback.paused = true;
    }

    /// The least effort is not on offer.
    fn go_to_tiny_fit(&mut self) {
        self.window.state_mut().as_mut().unwrap().workspace.dock.tabs.compare.wishes.effort = 0.01;
        click_each(self, &["Compare and fit", "Fit a model"]);
    }

    /// The fish type's panel, on the left, has some of the same labels.
    fn choose_plot(&mut self, label: &str) {
        self.click("Plot shown");
        let places = self.window.query_all_by_label(label).map(|node| node.rect().center());
        self.click_at(places.max_by(|one, other| one.x.total_cmp(&other.x)).unwrap());
    }

    fn exported(&mut self, labels: &[&str], file: &str) -> String {
        click_each(self, labels);
        let path = self.path(file);
        self.type_path(&path);
        fs::read_to_string(path).unwrap()
    }
}

#[test]
fn a_plain_run_is_plotted_and_a_fit_says_what_it_lacks() {
    let mut user = User::opening(FLAT);
    user.click("Compare tab");
    assert!(user.rect("Comparison").height() > 300.0);
    assert!(user.sees("Import tracks…"));
    click_each(&mut user, &["Fit a model", "Fit"]);
    assert!(user.sees("A fit needs a recording"));

    user.import_circlers("tank.csv", "");
    user.click("Fit");
    assert!(user.sees("A fit needs the recording's frame rate"));
    assert_eq!(user.editor().fit.work_so_far(), None);
}

#[test]
fn every_plot_can_be_chosen_and_exported() {
    let mut user = User::opening(FLAT);
    user.import_circlers("tank.csv", "20");
    user.click("Compare and fit");
    let distance = user.editor().compare.shown().unwrap().comparison.as_ref().unwrap().distances.unwrap();
    assert!(user.sees(&format!("Distance {:.2}", distance.score().unwrap())));
    for plot in Plot::all() {
        user.choose_plot(plot.label());
    }
    user.choose_plot("Speed");
    let one = user.exported(&["Export", "This plot as CSV…"], "one.csv");
    assert!(one.contains("\nspeed,recording,") && one.contains("\nspeed,simulation,"));
    assert!(!one.contains("\nturning,"));
    let all = user.exported(&["Export", "All plots as CSV…"], "all.csv");
    assert!(all.contains("\nspeed,") && all.contains("\nneighbors,"));
    click_each(&mut user, &["Export", "Figure…"]);
    assert!(user.sees("Export a figure"));
    user.press(Key::Escape);

    user.click("With my scene");
    assert!(user.sees("Updating"));
    assert!(!user.sees("Distance 0"));
    user.wait(SETTLING_FRAMES);
    assert!(!user.exported(&["Export", "This plot as CSV…"], "alone.csv").contains("simulation"));
}

#[test]
fn an_export_does_not_replace_the_tracks() {
    let mut user = User::opening(FLAT);
    user.import_circlers("tank.csv", "20");
    click_each(&mut user, &["Compare and fit", "Export", "This plot as CSV…"]);
    let path = user.path("tank.csv");
    user.type_path(&path);
    user.click("Replace the existing file");
    assert!(user.sees("holds the imported tracks"));
    assert!(fs::read_to_string(path).unwrap().starts_with("frame,id,x,y"));
}

#[test]
fn a_scene_without_fish_leaves_the_recording_alone_and_says_why() {
    let mut user = User::opening("(version: 2, fish_types: [])");
    user.import_circlers("tank.csv", "");
    user.click("Compare and fit");
    assert!(user.sees("The scene is not plotted: the scene has no fish."));
    assert!(user.sees("The frame rate is only assumed"));
    assert!(user.exported(&["Export", "Figure…", "Save as SVG…"], "guess.svg").contains("30 fps is assumed."));
}

#[test]
fn a_fit_of_ticked_parameters_is_reported_and_opens_beside_its_ghosts() {
    let mut user = User::opening(FLAT);
    user.editor_mut().document.apply("Seed", Edit::Seed(9)).unwrap();
    user.import_circlers("tank.csv", "20");
    user.go_to_tiny_fit();
    click_each(&mut user, &["Model to fit", "This scene", "Free parameters"]);
    user.activate("Fit Sardine.speed");
    user.click("Fit");
    let report = user.editor().fit.fitted()[0].report.clone();
    assert!(user.sees("The fit has ended"));
    assert!(user.sees(&report.headline()));
    assert!(user.sees(&report.parameters[0].range_in_words()));
    let table = user.exported(&["Parameters as CSV…"], "parameters.csv");
    assert_eq!(table.lines().count(), 2);
    assert!(table.contains("\nSardine.speed,"));

    click_each(&mut user, &["My scene only", "Open fitted scene", "Cancel"]);
    assert_eq!(user.scene().seed, 9);
    user.ctrl(Key::Q);
    assert!(user.sees("a fit whose scene you have not opened"));
    click_each(&mut user, &["Cancel", "Open fitted scene", "Discard"]);
    assert_eq!(user.scene(), report.documented_scene());
    assert!(user.is_dirty());
    assert_eq!(user.editor().tracks_view(), TracksView::Ghosts);
    user.wait(SETTLING_FRAMES);
    assert!(user.sees("Distance 0."));

    user.click("Fit a model");
    assert!(!user.sees("have since been closed"));
    user.import_circlers("other.csv", "20");
    assert!(user.sees("Fitted to tank"));
    assert!(user.sees("have since been closed"));
    click_each(&mut user, &["Open fitted scene", "Discard"]);
    assert_eq!(user.editor().tracks_view(), TracksView::Hidden);
    user.click("See plots");
    user.wait(SETTLING_FRAMES);
    assert!(user.sees("fitted to an earlier import, tank,"));
}

#[test]
fn a_stopped_fit_can_be_discarded_or_resumed_and_a_refusal_is_shown() {
    let mut user = User::opening(FLAT);
    user.import_circlers("tank.csv", "20");
    user.go_to_tiny_fit();
    // Here a fit ends within a frame, so no click could stop it.
    let start_and_stop = |user: &mut User| {
        let editor = user.editor_mut();
        let wishes = Wishes { free: vec!["count".into()], ..Wishes::default() };
        editor.fit.start(&editor.tracks().unwrap().clone(), wishes);
        editor.fit.set_stopped(true);
        user.wait(2);
    };
    start_and_stop(&mut user);
    user.click("Discard fit");
    assert_eq!(user.editor().fit.work_so_far(), None);
    start_and_stop(&mut user);
    user.click("Resume");
    assert!(user.sees("The last fit did not start: `count` follows from the recording"));
}
