//! A recording of real fish, and where it meets the document and the studies.

use std::collections::HashSet;
use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::support::{add_rock, document, go_to, hash_after, make, pause, paused_editor, shown_hash};
use crate::analysis::Order;
use crate::editor::{Editor, ImportedTracks, Origin, SampleRun, Selection, Swimmer, SwimmerCharts, Tape, TracksView};
use crate::frame::{FishView, Frame};
use crate::geometry::{direction_at, jitter};
use crate::scene::{Model, Scene, Spawn, SubjectId};
use crate::tracks::tests::recording_of;
use crate::tracks::{Cleaning, Facts, Recording};

const SCENE: &str = r#"world: (dimensions: Two), fish_types: [(name: "Sardine", count: 20)]"#;
const RATE: f64 = 20.0;
const FRAMES: u32 = 100;
const LENGTH: f32 = 50.0;

fn tracks_of(rows: impl IntoIterator<Item = (u32, u32, f32, f32)>) -> ImportedTracks {
    let recording = recording_of(RATE, rows);
    let facts = Facts { body_length: Some(LENGTH), ..recording.facts().clone() };
    ImportedTracks::new(Recording::new(facts, recording.sightings().to_vec()), Cleaning::default(), true)
}

/// Three fish swim along x at 200 a second, at y = 100, 400 and 700. The last is lost in frames 40 to 49.
fn lanes() -> ImportedTracks {
    let rows = (0..FRAMES).flat_map(|frame| (0..3).map(move |fish| (frame, fish)));
    let seen = rows.filter(|&(frame, fish)| fish < 2 || !(40..50).contains(&frame));
    tracks_of(seen.map(|(frame, fish)| (frame, fish, 10.0 * frame as f32, 100.0 + 300.0 * fish as f32)))
}

fn alone() -> Editor {
    let mut editor = paused_editor(SCENE);
    go_to(&mut editor, 7);
    editor.import_tracks(lanes());
    pause(&mut editor);
    editor
}

fn fish_in(frame: &Frame) -> Vec<FishView> {
    frame.schools[0].fish.iter().flatten().copied().collect()
}

fn real_frame(editor: &Editor) -> Arc<Frame> {
    editor.real_moment().unwrap().now.clone()
}

fn select_real(editor: &mut Editor, ordinal: u32) -> Swimmer {
    let id = real_frame(editor).schools[0].ids.id(ordinal);
    editor.document.selection = Selection::Fish(id);
    pause(editor);
    Swimmer::Fish(id)
}

#[test]
fn the_scene_and_its_run_wait_untouched_while_the_recording_plays() {
    let mut editor = alone();
    let scene = editor.document.scene().clone();
    go_to(&mut editor, 60);
    editor.close_tracks();
    pause(&mut editor);
    assert!(Arc::ptr_eq(editor.document.scene(), &scene));
    assert_eq!(editor.document.undo_name(), None);
    assert_eq!(shown_hash(&editor), hash_after(&scene, 7));
}

#[test]
fn scrubbing_shows_the_fish_of_each_frame_and_stops_at_the_last() {
    let mut editor = alone();
    for (sought, step, fish) in [(80, 80, 3), (45, 45, 2), (3, 3, 3), (5000, 99, 3)] {
        go_to(&mut editor, sought);
        let seen = fish_in(&real_frame(&editor));
        assert_eq!(editor.playback.position(), step);
        assert_eq!(seen.len(), fish);
        assert_eq!(seen[0].position, Vec3::new(10.0 * step as f32, 100.0, 0.0));
        assert_eq!(seen[0].velocity(), Vec3::new(200.0, 0.0, 0.0));
    }
}

#[test]
fn playing_goes_between_frames_and_loops_or_stops_at_the_end() {
    let mut editor = alone();
    editor.playback.paused = false;
    editor.tick(0.125);
    let moment = editor.real_moment().unwrap();
    assert_eq!([moment.before.step, moment.now.step], [2, 3]);
    assert!((moment.blend - 0.5).abs() < 1e-4);

    for (stops, is_at_end) in [(false, false), (true, true)] {
        editor.real.stops_at_end = stops;
        editor.playback.seek(97);
        for _ in 0..5 {
            editor.tick(0.1);
        }
        assert_eq!(editor.playback.paused, stops);
        assert_eq!(editor.playback.position() == 99, is_at_end);
    }
}

#[test]
fn no_ordinal_goes_straight_from_one_fish_to_another_and_few_are_used() {
    // Ten fish, which the tracker loses now and then and finds again, mostly under a new id.
    let mut ids: Vec<u32> = (0..10).collect();
    let mut rows = Vec::new();
    for (frame, fish) in (0..400).flat_map(|frame| (0..10).map(move |fish| (frame, fish))) {
        let luck = jitter(u64::from(frame * 10 + fish));
        if luck.x > 0.5 {
            ids[fish as usize] = frame * 10 + fish;
        }
        if luck.y < 0.6 {
            rows.push((frame, ids[fish as usize], fish as f32, frame as f32));
        }
    }
    let tape = tracks_of(rows).tape;
    assert!(tape.recording.fish() > 1000);
    for step in 1..400 {
        let [before, now] = [step - 1, step].map(|step| tape.frame(step, false).schools.remove(0));
        assert!(now.fish.len() <= 20);
        let shown: HashSet<u32> = now.living().map(|(ordinal, _)| tape.fish_of(now.ids.id(ordinal)).unwrap()).collect();
        assert_eq!(shown, tape.sightings(step).iter().map(|sighting| sighting.fish).collect());
        for (ordinal, _) in before.living() {
            let id = before.ids.id(ordinal);
            let is_in_use = now.fish.get(ordinal as usize).is_some_and(Option::is_some);
            assert_eq!(now.ids.ordinal(id), is_in_use.then_some(ordinal));
        }
    }
}

#[test]
fn a_fish_that_rests_keeps_its_heading_through_the_jitter_and_turns_when_it_swims_back() {
    let place = |frame: u32| {
        let along = 10.0 * (frame.min(20) as f32 - frame.saturating_sub(60) as f32);
        Vec2::new(0.0, along) + jitter(frame.into()).truncate()
    };
    let tape = tracks_of((0..80).map(|frame| (frame, 0, place(frame).x, place(frame).y))).tape;
    let heading = |tape: &Tape, step| fish_in(&tape.frame(step, false))[0].heading;
    assert!((0..=60).all(|step| heading(&tape, step).y > 0.97));
    assert!(heading(&tape, 70).y < -0.97);
}

#[test]
fn neighbors_are_counted_as_by_looking_at_every_pair() {
    let places = (0..200).map(|fish| (fish, 600.0 * jitter(fish.into())));
    let fish = fish_in(&tracks_of(places.map(|(fish, at)| (0, fish, at.x, at.y))).tape.frame(0, true));
    for one in &fish {
        let near = fish.iter().filter(|other| other.position.distance(one.position) <= 4.0 * LENGTH);
        assert_eq!(usize::from(one.neighbors), near.count() - 1);
    }
}

#[test]
fn the_plots_have_the_whole_recording_with_the_order_that_is_measured_of_it() {
    let at = |frame: u32, fish: u32| 300.0 * direction_at(0.05 * frame as f32 + fish as f32);
    let rows =
        (0..FRAMES).flat_map(|frame| (0..6).map(move |fish| (frame, fish, at(frame, fish).x, at(frame, fish).y)));
    let mut editor = paused_editor(SCENE);
    editor.import_tracks(tracks_of(rows));
    pause(&mut editor);
    let tape = &editor.tracks().unwrap().tape;
    let samples = &editor.playback.traces.schools;
    assert_eq!(samples.iter().map(|sample| sample.step).collect::<Vec<_>>(), Vec::from_iter(1..99));
    let order = Order::of(&tape.scene.world, tape.sightings(31)).unwrap();
    assert!(order.rotation > 0.95);
    assert_eq!(samples[30].of_school(SubjectId::Type(tape.fish_type().id)).unwrap().rotation, order.rotation);
}

#[test]
fn a_real_fish_has_a_story_under_its_own_id_alone_and_as_a_ghost() {
    let mut editor = alone();
    let fish = select_real(&mut editor, 2);
    let story = editor.story(fish).unwrap();
    assert_eq!(SwimmerCharts::name_of(story), "Real fish 3");
    let unseen = story.entries().iter().filter(|entry| entry.motion.is_none());
    assert_eq!(unseen.map(|entry| entry.step).collect::<Vec<_>>(), Vec::from_iter(40..50));
    let csv = String::from_utf8(SwimmerCharts::of(&editor).csv().unwrap()).unwrap();
    assert_eq!(csv.lines().nth(2), Some("1,0.05,3,10,700,0,200,0,0,0,0,0,Real fish,200,0,"));

    editor.real.first_ghost_frame = 10;
    editor.show_tracks(TracksView::Ghosts);
    pause(&mut editor);
    assert_eq!(editor.selected_swimmer(), Some(fish));
    // A step of the scene is two frames.
    let entry = editor.story(fish).unwrap().entries()[5];
    assert_eq!((entry.step, entry.time, entry.motion.unwrap().position.x), (5, 0.5, 200.0));
    assert_eq!(real_frame(&editor).step, 24);
    assert_eq!(SwimmerCharts::of(&editor).progress(), None);
}

#[test]
fn closing_or_hiding_the_recording_lets_go_of_its_fish() {
    for leave in [Editor::close_tracks, |editor: &mut Editor| editor.show_tracks(TracksView::Hidden)] {
        let mut editor = alone();
        let fish = select_real(&mut editor, 0);
        editor.toggle_pin(fish);
        leave(&mut editor);
        assert_eq!(editor.followed(), []);
        assert!(editor.real_moment().is_none());
    }
}

#[test]
fn an_undo_while_alone_brings_the_scene_back_into_sight() {
    let mut editor = paused_editor(SCENE);
    add_rock(&mut editor, Vec2::ZERO);
    editor.import_tracks(lanes());
    pause(&mut editor);
    editor.undo();
    pause(&mut editor);
    assert_eq!(editor.tracks_view(), TracksView::Ghosts);
    assert_eq!(editor.playback.frame().scene, *editor.document.scene());
}

#[test]
fn another_scene_opens_beside_the_recording() {
    let mut editor = alone();
    let revision = editor.tracks().unwrap().revision;
    editor.real.first_ghost_frame = 30;
    editor.open(document(r#"name: "Fitted""#));
    pause(&mut editor);
    assert_eq!(editor.tracks().unwrap().revision, revision);
    assert_eq!(editor.shown_scene().name, "Fitted");
    assert_eq!(real_frame(&editor).step, 0);
}

#[test]
fn other_settings_keep_the_frame_and_the_selected_fish() {
    let mut editor = alone();
    let fish = select_real(&mut editor, 2);
    go_to(&mut editor, 45);
    let old = editor.tracks().unwrap().clone();
    let cleaning = Cleaning { fill_seconds: 1.0, smooth_seconds: 0.0 };
    editor.revise_tracks(ImportedTracks::new(Recording::clone(&old.raw), cleaning, true));
    pause(&mut editor);
    assert_ne!(editor.tracks().unwrap().revision, old.revision);
    assert_eq!((real_frame(&editor).step, real_frame(&editor).alive()), (45, 3));
    assert_eq!(editor.selected_swimmer(), Some(fish));
}

#[test]
fn a_study_takes_the_views_from_the_recording_and_gives_them_back() {
    let watch_sweep = |editor: &mut Editor| {
        editor.show_sample_run(SampleRun::of_scene("Sweep", Scene::default(), Origin::of(&editor.document)));
    };
    for watch in [watch_sweep, |editor: &mut Editor| editor.watch_evolution(true)] {
        for view in [TracksView::Alone, TracksView::Ghosts] {
            let mut editor = alone();
            select_real(&mut editor, 0);
            watch(&mut editor);
            pause(&mut editor);
            assert!(editor.real_moment().is_none());
            assert_eq!(editor.followed(), []);
            editor.show_tracks(view);
            pause(&mut editor);
            assert_eq!(editor.tracks_view(), view);
            assert_eq!(real_frame(&editor).alive(), 3);
        }
    }
}

fn start_from_here(editor: &mut Editor) {
    let frame = real_frame(editor);
    let (edit, _) = editor.tracks().unwrap().start_from(editor.document.scene(), &frame).unwrap();
    make(editor, edit);
    editor.start_beside_ghosts(frame.step);
    pause(editor);
}

#[test]
fn starting_from_here_takes_the_tank_and_scales_the_fish_in_one_undo_step() {
    let mut editor = alone();
    let before = editor.document.scene().clone();
    go_to(&mut editor, 45);
    start_from_here(&mut editor);
    let poses = |frame: &Frame| Vec::from_iter(fish_in(frame).iter().map(|fish| (fish.position, fish.heading)));
    assert_eq!(real_frame(&editor).step, 45);
    assert_eq!(poses(editor.playback.frame()).len(), 2);
    for (simulated, real) in poses(editor.playback.frame()).into_iter().zip(poses(&real_frame(&editor))) {
        // One that touches the glass is moved clear of it.
        assert!(simulated.0.distance(real.0) < LENGTH / 2.0);
        assert_eq!(simulated.1, real.1);
    }
    let scene = editor.document.scene();
    let fish_type = &scene.fish_types[0];
    assert_eq!(scene.world, editor.tracks().unwrap().clean.facts().world);
    // It swam three lengths a second, and now four.
    assert_eq!([fish_type.length, fish_type.speed, fish_type.turn_rate, scene.time_step], [50.0, 200.0, 53.3, 0.075]);
    assert!(matches!(fish_type.model, Model::Couzin(zones) if zones.repulsion_radius == 50.0));
    editor.undo();
    assert_eq!(*editor.document.scene(), before);
}

#[test]
fn a_scene_that_holds_the_real_fish_gets_only_their_places() {
    let mut editor = paused_editor(
        r#"world: (dimensions: Two, min: (0, 0, 0), max: (1000, 1000, 9)), fish_types: [(name: "A"), (name: "B")]"#,
    );
    let mut wanted = Scene::clone(editor.document.scene());
    editor.import_tracks(lanes());
    pause(&mut editor);
    start_from_here(&mut editor);
    let started = &editor.document.scene().fish_types[0];
    assert!(matches!(&started.spawn, Spawn::Listed(poses) if poses[2].position == [0.0, 700.0, 0.0]));
    wanted.fish_types[0].count = 3;
    wanted.fish_types[0].spawn = started.spawn.clone();
    assert_eq!(**editor.document.scene(), wanted);
}
