//! Rewinding, and what edits do to a run's past and future.

use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::support::{Tape, add_rock, go_to, hash_after, make, paused_editor, shown_hash};
use crate::editor::playback::Timeline;
use crate::editor::{Edit, examples};
use crate::scene::Scene;

const SCHOOL: &str = "world: (dimensions: Two), fish_types: [(count: 40, spawn: Ball())]";
/// A shark that eats one of ten fish every second step.
const FEEDING_TIME: &str = r#"world: (dimensions: Two, solid_bodies: false),
    fish_types: [(count: 10, speed: 0, burst_speed: 0, spawn: Ball(center: (13.2, 0, 0), radius: 1))],
    objects: [Shark(name: "Bruce", length: 40, speed: 0, turn_rate: 0, eats: true, catch_pause: 0.15)]"#;

#[test]
fn rewinding_gives_the_states_that_were_seen_within_the_budget() {
    const BUDGET_BYTES: usize = 80_000;
    let mut scene = Scene::clone(examples::open("obstacle-course").scene());
    let mut timeline = Timeline::new(Arc::new(scene.clone()), Vec::new(), BUDGET_BYTES);
    let mut seen = vec![timeline.simulation().state_hash()];
    for step in 1..=300 {
        assert!(timeline.step_by(web_time::Instant::now()));
        if step % 32 == 0 || step == 50 {
            scene.objects[0].transform.position = Vec3::X * step as f32 / 10.0;
            scene.fish_types[1].count = 40 + step / 8;
            timeline.edit(Arc::new(scene.clone()));
        }
        seen.push(timeline.simulation().state_hash());
        assert!(timeline.bytes() <= BUDGET_BYTES);
    }
    for step in [299, 0, 64, 63, 128, 50, 300, 31] {
        timeline.approach(step);
        while timeline.simulation().steps() < step {
            assert!(timeline.step_by(web_time::Instant::now()));
        }
        assert_eq!(timeline.simulation().state_hash(), seen[step as usize], "step {step}");
    }
    assert!(timeline.predates_edits());
    timeline.edit(Arc::new(scene.clone()));
    assert_eq!(timeline.span(), 0..=31);
    assert!(!timeline.predates_edits());
    for _ in 0..200 {
        timeline.edit(Arc::new(scene.clone()));
    }
    assert!(timeline.bytes() <= BUDGET_BYTES);
    assert!(*timeline.span().start() > 0);
}

#[test]
fn a_rock_that_is_undone_in_the_past_never_comes() {
    let mut editor = paused_editor(SCHOOL);
    go_to(&mut editor, 100);
    add_rock(&mut editor, Vec2::ZERO);
    go_to(&mut editor, 50);
    editor.document.undo();
    editor.tick(0.0);
    assert_eq!(editor.playback.moment().span, 0..=50);
    go_to(&mut editor, 150);
    assert!(editor.playback.moment().field.solids().is_empty());
    assert_eq!(shown_hash(&editor), hash_after(editor.document.scene(), 150));
}

#[test]
fn the_picture_is_the_past_until_an_edit_is_made_there() {
    let mut editor = paused_editor(SCHOOL);
    go_to(&mut editor, 20);
    let rock = add_rock(&mut editor, Vec2::ZERO);
    go_to(&mut editor, 19);
    assert_eq!(editor.shown_scene().object(rock), None);
    make(&mut editor, Edit::Seed(5));
    assert_eq!(editor.shown_scene(), editor.document.scene());
    assert_eq!(editor.playback.moment().field.solids().len(), 1);
}

#[test]
fn holding_a_rock_in_the_past_costs_the_run_nothing() {
    let mut editor = paused_editor(SCHOOL);
    go_to(&mut editor, 20);
    let rock = add_rock(&mut editor, Vec2::ZERO);
    go_to(&mut editor, 10);
    editor.held = vec![rock];
    editor.tick(0.0);
    assert_eq!(editor.playback.moment().span, 0..=20);
    assert!(editor.playback.predates_edits());
}

#[test]
fn keeping_positions_after_a_meal_keeps_every_living_fish() {
    let mut editor = paused_editor(FEEDING_TIME);
    go_to(&mut editor, 7);
    let before = editor.playback.frame().clone();
    assert_eq!(before.alive(), 6);
    let keep = Edit::keep_positions(editor.document.scene(), &before).unwrap();
    make(&mut editor, keep);
    assert_eq!(editor.document.scene().fish_count(), 6);
    assert!(editor.playback.frame().schools[0].living().eq(before.schools[0].living()));
    editor.restart();
    editor.tick(0.0);
    let places =
        |frame: &crate::frame::Frame| frame.schools[0].living().map(|(_, fish)| fish.position).collect::<Vec<_>>();
    assert_eq!(places(editor.playback.frame()), places(&before));
}

#[test]
fn a_catch_is_known_until_an_edit_undoes_it() {
    let mut editor = paused_editor(FEEDING_TIME);
    go_to(&mut editor, 5);
    let catches = |editor: &crate::editor::Editor| {
        let known = (0..10).filter_map(|fish| editor.playback.traces.catch_of(fish));
        let mut catches: Vec<String> = known.map(|catch| format!("{} {}", catch.time, catch.shark_name)).collect();
        catches.sort();
        catches
    };
    go_to(&mut editor, 2);
    assert_eq!(catches(&editor), ["0.1 Bruce", "0.3 Bruce", "0.5 Bruce"]);
    make(&mut editor, Edit::Seed(5));
    assert_eq!(catches(&editor), ["0.1 Bruce"]);
}

#[test]
fn the_clock_and_a_recording_run_on_through_a_new_time_step() {
    let mut editor = paused_editor(SCHOOL);
    let tape = Tape::default();
    go_to(&mut editor, 52);
    editor.playback.record(Some(tape.metrics_recorder()));
    go_to(&mut editor, 53);
    make(&mut editor, Edit::TimeStep(0.02));
    assert_eq!(editor.playback.seconds(), 5.3);
    go_to(&mut editor, 55);
    go_to(&mut editor, 40);
    assert_eq!(editor.playback.seconds(), 4.0);
    go_to(&mut editor, 56);
    editor.playback.finish_recording();
    assert_eq!(tape.column(1), ["5.2", "5.3", "5.32", "5.34", "5.36"]);
}
