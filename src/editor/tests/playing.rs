//! Pacing, traces and studies.

use std::sync::Arc;
use std::time::Duration;

use glam::Vec2;

use super::support::{add_rock, document, editor_of, hash_after, pause, shown_hash};
use crate::editor::playback::MAX_SCHOOL_SAMPLES;
use crate::editor::{Document, Edit, Editor, Origin, SampleRun, SceneFile, Swimmer, Watch, examples};
use crate::platform::Executor;
use crate::scene::Scene;
use crate::study::{Direction, Plan, results_csv};

#[test]
fn an_unedited_run_has_the_command_lines_hash_at_any_frame_rate_whatever_is_watched() {
    let everything = Watch {
        fish: Some(3),
        followed: vec![Swimmer::Fish(3)],
        school_field: true,
        neighbor_counts: true,
        plots: true,
        hash: false,
    };
    for (frames_per_second, watch) in [(30, Watch::default()), (144, everything)] {
        let mut editor = editor_of(examples::open("reef"));
        editor.playback.set_watch(watch);
        for _ in 0..4 * frames_per_second {
            editor.tick(1.0 / f64::from(frames_per_second));
        }
        pause(&mut editor);
        let step = editor.playback.frame().step;
        assert!((38..=43).contains(&step), "{step}");
        assert_eq!(shown_hash(&editor), hash_after(editor.document.scene(), step));
    }
}

#[test]
fn a_long_gap_between_frames_is_not_made_up_for() {
    let mut editor = editor_of(examples::open("mill-2d"));
    editor.tick(0.0);
    editor.tick(3600.0);
    pause(&mut editor);
    assert!(editor.playback.frame().step < 10);
}

#[test]
fn traces_are_bounded_and_sampled_per_step() {
    let mut scene = Scene::clone(examples::open("boids").scene());
    scene.fish_types[0].count = 3;
    let mut editor = editor_of(Document::new(scene, SceneFile::default()));
    editor.playback.set_watch(Watch { plots: true, ..Watch::default() });
    editor.playback.seek(9000);
    editor.playback.paused = true;
    editor.tick(0.0);
    let traces = &editor.playback.traces;

    assert!(traces.schools.len() <= MAX_SCHOOL_SAMPLES);
    assert_eq!(traces.schools[0].step, 0);
    let latest_steps = traces.schools.iter().rev().map(|sample| sample.step).take(1000);
    assert!(latest_steps.eq((8001..=9000).rev()));
}

#[test]
fn a_clicked_result_of_a_ramp_is_exactly_that_run_also_after_the_scene_was_replaced() {
    let mut editor = editor_of(examples::open("swarm-3d"));
    let axes = vec!["Fish.orientation_radius=1:3:1".parse().unwrap()];
    let plan = Plan::new(editor.document.scene().clone(), axes, true, 2, 2).unwrap();
    editor.sweep.start(plan.clone(), Origin::of(&editor.document));
    editor.tick(0.0);
    editor.open(examples::open("swarm-2d"));
    let findings = editor.sweep.shown().unwrap();
    let csv = String::from_utf8(results_csv(&plan, findings.results.starting_at(0))).unwrap();
    editor.show_sample_run(SampleRun::of_sweep(&plan, findings.origin.clone(), 1, Some(Direction::Down), 1).unwrap());
    editor.playback.seek(10);
    pause(&mut editor);
    assert!(editor.document.scene().world.is_flat());
    assert!(!editor.shown_scene().world.is_flat());
    let sample = editor.playback.traces.schools.last().unwrap();
    let polarization = sample.of_school(plan.subjects[0].id).unwrap().polarization;
    assert!(csv.contains(&format!("2,down,1,2,Fish,100,{polarization},")), "{polarization} {csv}");
}

#[test]
fn the_fish_of_a_watched_arena_swim_on_through_an_edit() {
    let mut editor = editor_of(examples::open("evolution"));
    editor.watch_evolution(true);
    editor.playback.seek(5);
    pause(&mut editor);
    let hash = shown_hash(&editor);
    editor.document.apply("Notes", Edit::Notes("Watching".into())).unwrap();
    editor.tick(0.0);
    assert_eq!(editor.playback.frame().scene.notes, "Watching");
    assert_eq!(shown_hash(&editor), hash);
}

#[test]
fn long_steps_take_many_frames_and_neither_starve_in_a_drag_nor_lose_its_edits() {
    let document =
        document("world: (dimensions: Two, boundary: Open, solid_bodies: false), fish_types: [(count: 2100)]");
    let mut editor = Editor::new(document, &Executor { wake: Arc::new(|| {}), slice: Some(Duration::ZERO) });
    editor.playback.paused = true;
    editor.playback.set_watch(Watch::default());
    editor.playback.seek(2);
    let mut frames = 0;
    while editor.playback.frame().step < 2 {
        editor.tick(0.0);
        frames += 1;
    }
    assert!(frames > 10);
    assert_eq!(shown_hash(&editor), hash_after(editor.document.scene(), 2));

    editor.playback.paused = false;
    for frame in 0..200 {
        add_rock(&mut editor, Vec2::new(500.0 + 20.0 * frame as f32, 0.0));
        editor.tick(0.1);
        if editor.playback.frame().step > 4 {
            break;
        }
    }
    assert!(editor.playback.frame().step > 4);
    pause(&mut editor);
    pause(&mut editor);
    assert_eq!(editor.playback.frame().scene.objects.len(), editor.document.scene().objects.len());
}

#[test]
fn a_long_way_to_a_step_is_told_until_it_is_reached() {
    let document = document("world: (dimensions: Two, boundary: Open), fish_types: [(count: 2100)]");
    let mut editor = Editor::new(document, &Executor { wake: Arc::new(|| {}), slice: Some(Duration::ZERO) });
    pause(&mut editor);
    editor.playback.seek(2);
    editor.tick(0.0);
    std::thread::sleep(Duration::from_millis(450));
    assert_eq!(editor.playback.slow_seek_seconds(), Some(0.2));
    while editor.playback.frame().step < 2 {
        editor.tick(0.0);
    }
    assert_eq!(editor.playback.slow_seek_seconds(), None);
}
