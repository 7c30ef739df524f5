//! Pacing, traces and studies.

use super::support::{editor_of, hash_after, pause, shown_hash};
use crate::editor::playback::{MAX_FISH_SAMPLES, MAX_SCHOOL_SAMPLES};
use crate::editor::{Chart, Document, Edit, SceneFile, Watch, examples};
use crate::scene::Scene;
use crate::study::{Direction, Plan};

#[test]
fn an_unedited_run_has_the_command_lines_hash_at_any_frame_rate_whatever_is_watched() {
    let everything = Watch { fish: Some(3), neighbor_counts: true, plots: true, hash: false };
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
fn traces_are_bounded_sampled_per_step_and_broken_at_a_wrap() {
    let mut scene = Scene::clone(examples::open("boids").scene());
    scene.fish_types[0].count = 3;
    let mut editor = editor_of(Document::new(scene, SceneFile::default()));
    editor.playback.set_watch(Watch { fish: Some(0), plots: true, ..Watch::default() });
    editor.playback.seek(9000);
    editor.playback.paused = true;
    editor.tick(0.0);
    let traces = &editor.playback.traces;
    let frame = editor.playback.frame();

    assert!(traces.schools.len() <= MAX_SCHOOL_SAMPLES);
    assert_eq!(traces.schools[0].step, 0);
    let latest_steps = traces.schools.iter().rev().map(|sample| sample.step).take(1000);
    assert!(latest_steps.eq((8001..=9000).rev()));

    assert_eq!(traces.fish.len(), MAX_FISH_SAMPLES);
    let runs = &Chart::Path.series(traces, frame, Some(0), 0.0)[0].runs;
    assert!(runs.len() > 3);
    for pair in runs.iter().flat_map(|run| run.windows(2)) {
        let distance = (pair[0][0] - pair[1][0]).hypot(pair[0][1] - pair[1][1]);
        assert!(distance < 1.0, "a line crosses the world");
    }
    let csv = String::from_utf8(Chart::Path.csv(traces, frame, Some(0))).unwrap();
    assert_eq!(csv.lines().count(), 1 + MAX_FISH_SAMPLES);
}

#[test]
fn a_clicked_result_of_a_ramp_is_exactly_that_run_also_after_the_scene_was_replaced() {
    let mut editor = editor_of(examples::open("swarm-3d"));
    let axes = vec!["Fish.orientation_radius=1:3:1".parse().unwrap()];
    editor.sweep.start(Plan::new(editor.document.scene().clone(), axes, true, 2, 2).unwrap());
    editor.tick(0.0);
    editor.document.reload(examples::open("swarm-2d")).unwrap();
    editor.restart();
    editor.open_sweep_run(1, Some(Direction::Down), 1).unwrap();
    editor.playback.seek(10);
    pause(&mut editor);
    assert_eq!(&editor.playback.frame().scene, editor.document.scene());
    let sample = editor.playback.traces.schools.last().unwrap();
    let polarization = sample.of_school(editor.document.scene().fish_types[0].id).unwrap().polarization;
    let csv = String::from_utf8(editor.sweep.csv().unwrap()).unwrap();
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
