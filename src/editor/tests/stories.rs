//! A swimmer's story is the timeline's, however the playhead and the scene were moved about.

use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::support::{document, editor_of};
use crate::editor::{Edit, Editor, MAX_STORY_STEPS, Selection, Swimmer, SwimmerCharts, Watch, Window};
use crate::figure::Mark;
use crate::platform::Executor;
use crate::scene::{FishType, Scene};
use crate::sim::Simulation;

const HUNT: &str = "world: (dimensions: Two, boundary: Periodic, min: (-20, -20, 0), max: (20, 20, 9)),
    fish_types: [(count: 12, model: Boids())], objects: [Shark(eats: true, speed: 9, turn_rate: 200)]";

#[derive(Clone, Debug)]
enum Act {
    Seek(u64),
    Click(u32),
    ClickShark,
    Pin,
    SetCount(u32),
    /// Turns of the worker, each of which does very little.
    Wait(usize),
}

fn act() -> impl Strategy<Value = Act> {
    prop_oneof![
        3 => (0..150_u64).prop_map(Act::Seek),
        2 => (0..16_u32).prop_map(Act::Click),
        1 => Just(Act::ClickShark),
        1 => Just(Act::Pin),
        2 => (8..16_u32).prop_map(Act::SetCount),
        2 => (1..60_usize).prop_map(Act::Wait),
    ]
}

fn tick(editor: &mut Editor) {
    editor.playback.paused = true;
    editor.playback.set_watch(Watch { followed: editor.followed(), ..Watch::default() });
    editor.tick(0.0);
    for story in editor.followed().into_iter().filter_map(|swimmer| editor.playback.story(swimmer)) {
        assert!(story.entries().windows(2).all(|pair| pair[0].step + 1 == pair[1].step), "there is a hole");
    }
}

fn seek(editor: &mut Editor, step: u64) {
    editor.playback.seek(step);
    while !editor.playback.has_reached(step) {
        tick(editor);
    }
}

fn wait_for_stories(editor: &mut Editor) {
    tick(editor);
    while SwimmerCharts::of(editor).progress().is_some() {
        tick(editor);
    }
}

/// The swimmer's position at each step of one plain run, in which each scene takes over at its step.
fn positions(swimmer: Swimmer, scenes: &[(u64, Arc<Scene>)], last_step: u64) -> Vec<Option<glam::Vec3>> {
    let mut simulation = Simulation::new(scenes[0].1.clone());
    let mut positions = Vec::new();
    for step in 0..=last_step {
        for (_, scene) in scenes.iter().filter(|(at, _)| *at == step) {
            simulation.apply(scene.clone());
        }
        let frame = simulation.frame();
        positions.push(match swimmer {
            Swimmer::Fish(id) => frame
                .locate(id)
                .and_then(|(school, ordinal)| Some(frame.schools[school].fish[ordinal as usize]?.position)),
            Swimmer::Shark(_) => Some(frame.sharks[0].position),
        });
        simulation.step();
    }
    positions
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(2002), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn stories_are_those_of_a_plain_run(acts in prop::collection::vec(act(), 1..16)) {
        let mut editor = Editor::new(document(HUNT), &Executor { wake: Arc::new(|| {}), slice: Some(Duration::ZERO) });
        let mut scenes = vec![(0, editor.document.scene().clone())];
        seek(&mut editor, 70);
        for act in acts {
            let scene = editor.document.scene().clone();
            match act {
                Act::Seek(step) => seek(&mut editor, step),
                Act::Click(id) => editor.document.selection = Selection::Fish(id),
                Act::ClickShark => editor.document.selection = Selection::of([scene.objects[0].id]),
                Act::Pin => editor.toggle_pin(editor.selected_swimmer().unwrap_or(Swimmer::Fish(0))),
                Act::SetCount(count) if count == scene.fish_types[0].count => {}
                Act::SetCount(count) => {
                    editor.document.apply("Count", Edit::SetType(FishType { count, ..scene.fish_types[0].clone() })).unwrap();
                    let now = editor.playback.position();
                    scenes.retain(|(step, _)| *step <= now);
                    scenes.push((now, editor.document.scene().clone()));
                }
                Act::Wait(turns) => {
                    for _ in 0..turns {
                        tick(&mut editor);
                    }
                }
            }
            tick(&mut editor);
        }
        wait_for_stories(&mut editor);
        for swimmer in editor.followed() {
            let entries = editor.playback.story(swimmer).unwrap().entries();
            let told: Vec<_> = entries.iter().map(|entry| entry.motion.map(|motion| motion.position)).collect();
            prop_assert_eq!(told, positions(swimmer, &scenes, *editor.playback.moment().span.end()));
        }
    }
}

/// One fish that swims along x at 10 u/s, round a world of 40 u.
fn lapping_fish(last_step: u64) -> Editor {
    let mut editor = editor_of(document(
        "world: (dimensions: Two, boundary: Periodic, min: (-20, -20, 0), max: (20, 20, 9), solid_bodies: false),
        fish_types: [(count: 1, speed: 10, noise: 0, spawn: Listed([(position: (0.5, 0, 0), heading: (1, 0, 0))]))]",
    ));
    seek(&mut editor, last_step);
    editor.document.selection = Selection::Fish(0);
    wait_for_stories(&mut editor);
    editor
}

#[test]
fn a_line_breaks_at_a_periodic_edge_and_nowhere_else() {
    let editor = lapping_fish(100);
    let figure = SwimmerCharts::of(&editor).over_time(Window { start: 0.0, end: 10.0 }, 0);
    let lengths = |marks: &[Mark]| marks.iter().map(|line| line.points().count()).collect::<Vec<_>>();
    assert_eq!(lengths(&figure.columns[0][0].marks), [20, 40, 40, 1, 101], "x, and then y, which never wraps");
    assert_eq!(lengths(&figure.columns[0][1].marks), [101, 101]);
    assert_eq!(figure.columns[1][2].marks.len(), 1, "it only cruises");
}

#[test]
fn the_story_of_a_very_long_run_has_its_last_steps() {
    let last_step = MAX_STORY_STEPS + 5000;
    let editor = lapping_fish(last_step);
    let entries = editor.playback.story(Swimmer::Fish(0)).unwrap().entries();
    assert!(entries[0].step <= 5001);
    assert_eq!(entries[entries.len() - 1].step, last_step);
}

#[test]
fn a_window_stays_put_while_it_holds_the_playhead() {
    let window = Window { start: 40.0, end: 70.0 };
    assert_eq!(window.following(45.0, 100.0, 30.0), window);
    assert_eq!(window.following(80.0, 100.0, 30.0), Window { start: 50.0, end: 80.0 });
    assert_eq!(window.following(5.0, 100.0, 30.0), Window { start: 5.0, end: 35.0 });
    assert_eq!(window.following(0.0, 0.0, 30.0), Window { start: 0.0, end: 30.0 });
}
