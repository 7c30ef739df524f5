use std::sync::Arc;
use std::time::Duration;

use glam::Vec3;

use super::timeline::Timeline;
use super::*;
use crate::platform::Store;
use crate::sim::Simulation;

fn editor_of(document: Document) -> Editor {
    Editor::new(document, &Executor { wake: Arc::new(|| {}), slice: Some(Duration::from_secs(60)) })
}

fn hash_after(scene: &Arc<Scene>, steps: u64) -> u64 {
    let mut simulation = Simulation::new(scene.clone());
    (0..steps).for_each(|_| simulation.step());
    simulation.state_hash()
}

fn pause(editor: &mut Editor) -> (u64, u64) {
    editor.playback.paused = true;
    editor.playback.set_watch(Watch::default());
    editor.tick(0.0);
    (editor.playback.frame().step, editor.playback.moment().hash.unwrap())
}

#[test]
fn every_example_loads_and_every_scene_file_is_an_example() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scenes")).unwrap().count();
    assert_eq!(examples::ALL.len(), files);
    assert!(examples::ALL.iter().all(|example| examples::open(example.file).scene().fish_count() > 0));
}

#[test]
fn an_unedited_run_has_the_command_lines_hash_at_any_frame_rate_whatever_is_watched() {
    for (frames_per_second, watch) in
        [(30, Watch::default()), (144, Watch { fish: Some(3), neighbor_counts: true, plots: true, hash: false })]
    {
        let mut editor = editor_of(examples::open("reef"));
        editor.playback.set_watch(watch);
        (0..4 * frames_per_second).for_each(|_| editor.tick(1.0 / f64::from(frames_per_second)));
        let (step, hash) = pause(&mut editor);
        assert!((38..=43).contains(&step), "{step}");
        assert_eq!(hash, hash_after(editor.document.scene(), step));
    }
}

#[test]
fn a_long_gap_between_frames_is_not_made_up_for() {
    let mut editor = editor_of(examples::open("mill-2d"));
    [0.0, 3600.0].into_iter().for_each(|seconds| editor.tick(seconds));
    assert!(pause(&mut editor).0 < 10);
}

#[test]
fn rewinding_gives_the_states_that_were_seen_within_the_budget() {
    let mut scene = Scene::clone(examples::open("obstacle-course").scene());
    let budget = 60_000;
    let mut timeline = Timeline::new(Arc::new(scene.clone()), Vec::new(), budget);
    let mut seen = vec![timeline.simulation.state_hash()];
    for step in 1..=300 {
        timeline.step();
        if step % 32 == 0 || step == 50 {
            scene.objects[0] = scene.objects[0].moved_to(Vec3::new(step as f32 / 10.0, 0.0, 0.0));
            scene.fish_types[1].count = 40 + step / 8;
            timeline.edit(Arc::new(scene.clone()));
        }
        seen.push(timeline.simulation.state_hash());
        assert!(timeline.bytes() <= budget);
    }
    for step in [299, 0, 64, 63, 128, 50, 300, 31] {
        timeline.approach(step);
        (timeline.simulation.steps()..step).for_each(|_| timeline.step());
        assert_eq!(timeline.simulation.state_hash(), seen[step as usize], "step {step}");
    }
    assert!(timeline.predates_edits());
    timeline.edit(Arc::new(scene.clone()));
    assert_eq!((timeline.span(), timeline.predates_edits()), (0..=31, false));
    (0..200).for_each(|_| timeline.edit(Arc::new(scene.clone())));
    assert!(timeline.bytes() <= budget && *timeline.span().start() > 0);
}

#[test]
fn a_gesture_is_one_undo_step_and_undo_clears_the_dirty_mark() {
    let mut document = examples::open("reef");
    (1..5).for_each(|seed| document.apply("Seed", Edit::Seed(seed + 100)).unwrap());
    document.commit();
    document.apply("Name", Edit::Name("Mine".into())).unwrap();
    document.cancel();
    assert!(document.apply("Time step", Edit::TimeStep(-1.0)).is_err());
    assert_eq!(
        (document.is_dirty(), document.undo_name(), document.scene().name.as_str()),
        (true, Some("Seed"), "Reef")
    );
    document.undo();
    assert_eq!((document.is_dirty(), document.undo_name()), (false, None));
    document.redo();
    assert_eq!(document.scene().seed, 104);
}

#[test]
fn traces_are_bounded_sampled_per_step_and_broken_at_a_wrap() {
    let mut scene = Scene::clone(examples::open("boids").scene());
    scene.fish_types[0].count = 3;
    let mut editor = editor_of(Document::new(scene, Origin::default()));
    editor.playback.set_watch(Watch { fish: Some(0), plots: true, ..Watch::default() });
    editor.playback.seek(9000);
    editor.playback.paused = true;
    editor.tick(0.0);
    let (traces, frame) = (&editor.playback.traces, editor.playback.frame());
    assert!(traces.schools.len() <= traces::MAX_SCHOOL_SAMPLES && traces.fish.len() == traces::MAX_FISH_SAMPLES);
    assert!(
        traces.schools[0].step == 0
            && traces.schools.iter().rev().map(|sample| sample.step).take(1000).eq((8001..=9000).rev())
    );
    let runs = &Chart::Path.series(traces, frame, Some(0), 0.0)[0].runs;
    assert!(
        runs.len() > 3
            && runs
                .iter()
                .all(|run| run.windows(2).all(|pair| (pair[0][0] - pair[1][0]).hypot(pair[0][1] - pair[1][1]) < 1.0))
    );
    assert_eq!(
        String::from_utf8(Chart::Path.csv(traces, frame, Some(0))).unwrap().lines().count(),
        1 + traces::MAX_FISH_SAMPLES
    );
}

#[test]
fn a_clicked_result_of_a_ramp_is_exactly_that_run() {
    let mut editor = editor_of(examples::open("swarm-3d"));
    let plan = study::Plan::new(
        editor.document.scene().clone(),
        vec!["Fish.orientation_radius=1:3:1".parse().unwrap()],
        true,
        2,
        2,
    )
    .unwrap();
    editor.sweep.start(plan);
    editor.tick(0.0);
    editor.open_sweep_run(1, Some(Direction::Down), 1).unwrap();
    editor.playback.seek(10);
    editor.playback.set_watch(Watch { plots: true, ..Watch::default() });
    pause(&mut editor);
    let csv = String::from_utf8(editor.sweep.csv().unwrap()).unwrap();
    let polarization = editor.playback.traces.schools.last().unwrap().schools[0].1.polarization;
    assert!(csv.contains(&format!("2,down,1,2,Fish,100,{polarization},")), "{polarization} {csv}");
}

#[test]
fn windows_keep_their_own_sessions_and_damaged_ones_are_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store { folder: folder.path().into() };
    let (first, second) = (Sessions::new(store.clone()), Sessions::new(store.clone()));
    first.keep(&examples::open("reef"), false).unwrap();
    second.keep(&examples::open("boids"), false).unwrap();
    assert!(second.leftovers().0.is_empty(), "an open window's scene is not on offer");
    drop(first);
    store.write("session-1.json", "{\"version\": 1, \"sce").unwrap();
    store.write("session-2.json", include_str!("../../tests/fixtures/v1/session.json")).unwrap();
    let (leftovers, complaints) = second.leftovers();
    let found: Vec<_> =
        leftovers.iter().map(|left| (left.document.scene().name.as_str(), left.document.is_dirty())).collect();
    assert_eq!(found, [("Reef", false), ("Cardume de São João 鰯", true)]);
    assert!(complaints.len() == 1 && store.read("damaged-session-1.json").unwrap().is_some());
}
