//! An evolution says what it has come to, and is not lost.

use std::fs;

use egui::Key;

use crate::study::Population;
use crate::ui::tests::panels::click_each;
use crate::ui::tests::user::{FLAT, User};

impl User {
    fn in_small_arena() -> Self {
        let settings = "evolution: (species: 4, fish_per_species: 3, generation_time: 2, trials: 1), fish_types";
        let mut user = Self::opening(&FLAT.replace("fish_types", settings));
        click_each(&mut user, &["Evolution tab", "Add 5 eating sharks"]);
        user.press(Key::Escape);
        user.ctrl(Key::S);
        user
    }

    fn fast_forward(&mut self, generations: usize) {
        self.set("Generations to skip", &generations.to_string());
        self.click("Fast-forward");
        self.wait(generations + 2);
    }

    fn population(&self) -> Option<Population> {
        self.editor().evolution.lineage().map(|lineage| lineage.population.clone())
    }

    fn quit_and_relaunch(mut self) -> Self {
        self.ctrl(Key::Q);
        assert!(self.is_closing());
        self.relaunch()
    }
}

#[test]
fn evolution_is_watched_skipped_told_and_adopted() {
    let mut user = User::in_small_arena();
    user.click("Watch live");
    assert_eq!(user.editor().playback.frame().schools.len(), 4);
    user.wait(70);
    assert!(user.sees("Generation 2"));
    user.click("Evolve now");
    let history = user.population().unwrap().history;
    assert_eq!(history[0].seconds, 2.0);
    assert!(history[1].is_cut_short);

    user.click("Watch live");
    user.fast_forward(3);
    click_each(&mut user, &["Winner", "Genes", "Species"]);
    for words in ["Generation 6", "the first generation", "In generation 1 the average fish lived", "★ leader"] {
        assert!(user.sees(words), "{words}");
    }
    user.click("Watch both");
    assert!(user.sees("First generation: "));
    assert!(user.sees("Winner: "));
    assert!(!user.is_dirty());

    user.click("Adopt the winner");
    assert_eq!(user.scene().fish_types[1].name, "Evolved");
    assert!(user.sees("Added the fish type Evolved."));
    user.ctrl(Key::Z);
    assert_eq!(user.scene().fish_types.len(), 1);
}

#[test]
fn a_verdict_is_stale_while_the_scene_differs_and_the_change_is_marked() {
    let mut user = User::in_small_arena();
    user.fast_forward(2);
    user.click("Judge the winner");
    assert!(user.sees("95% interval"));
    user.set("Count value", "7");
    assert!(!user.sees("stale"), "the arena has its own count");
    user.set("Speed value", "9");
    assert!(user.sees("This verdict is stale"));
    user.ctrl(Key::Z);
    assert!(!user.sees("stale"));

    user.set("Speed value", "9");
    user.fast_forward(2);
    let marks: Vec<bool> = user.population().unwrap().history.iter().map(|record| record.follows_change).collect();
    assert_eq!(marks, [false, false, true, false]);
}

#[test]
fn a_population_survives_reset_another_scene_and_a_restart() {
    let mut user = User::in_small_arena();
    user.fast_forward(3);
    let first = user.population();
    user.click("Reset");
    assert_eq!(user.population(), None);
    assert!(!user.is_dirty());
    user.fast_forward(1);
    let second = user.population();
    user.ctrl(Key::Z);
    assert_eq!(user.population(), first);

    user.ctrl(Key::N);
    assert!(user.sees("Bred in another scene: scene.ron."));
    let mut user = user.quit_and_relaunch();
    assert_eq!(user.population(), first);
    click_each(&mut user, &["Earlier", "scene.ron, after generation 1"]);
    assert_eq!(user.population(), second);
    assert_eq!(user.quit_and_relaunch().population(), second);
}

#[test]
fn two_windows_keep_their_own_populations() {
    let mut first = User::in_small_arena();
    first.fast_forward(1);
    let mut second = User::launch(first.folder.clone(), Some(first.path("scene.ron")));
    assert_eq!(second.population(), None);
    second.click("Evolution tab");
    second.fast_forward(2);
    second.ctrl(Key::Q);
    drop(second);
    // The first window is killed.
    let user = first.relaunch();
    let shelf = &user.editor().evolution.shelf;
    let generations: Vec<u32> = shelf.all().map(|(lineage, _)| lineage.population.generations()).collect();
    assert_eq!(generations, [2, 1]);
}

#[test]
fn a_population_that_cannot_be_stored_is_asked_about() {
    let mut user = User::in_small_arena();
    fs::remove_dir_all(user.path("home")).unwrap();
    fs::write(user.path("home"), "").unwrap();
    user.fast_forward(1);
    assert!(user.sees("cannot store the evolution"));
    user.ctrl(Key::Q);
    assert!(user.sees("Quitting ends the evolution"));
}

#[test]
fn the_frozen_population_opens_beside_a_damaged_and_a_newer_one() {
    let user = User::opening(FLAT);
    let frozen = include_str!("../../../../tests/fixtures/v1/population.json");
    fs::write(user.path("home/population-1.json"), frozen).unwrap();
    fs::write(user.path("home/population-2.json"), &frozen[..100]).unwrap();
    fs::write(user.path("home/population-3.json"), r#"{"version": 2}"#).unwrap();
    let user = user.quit_and_relaunch();
    let lineage = user.editor().evolution.lineage().unwrap();
    assert_eq!(lineage.population.generations(), 3);
    assert_eq!(lineage.home.title, "arena.ron");
    assert_eq!(lineage.judgement.as_ref().unwrap().verdict.seeds, 30);
    assert!(user.sees("is kept as damaged-population-2.json"));
    assert!(user.path("home/population-3.json").exists());
}

#[test]
fn a_copy_is_kept_before_a_population_breeds_in_another_scene() {
    let mut user = User::in_small_arena();
    user.fast_forward(2);
    let bred_at_home = user.population();
    user.ctrl(Key::N);
    user.fast_forward(2);
    assert_eq!(user.editor().evolution.shelf.earlier().len(), 1);
    click_each(&mut user, &["Earlier", "scene.ron, after generation 2"]);
    assert_eq!(user.population(), bred_at_home);
}
