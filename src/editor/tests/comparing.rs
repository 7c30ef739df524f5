//! Comparisons and fits, while the scene and the recording change under them.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::support::{document, make, pause, paused_editor};
use crate::editor::{Edit, Editor, ImportedTracks, Interest, TracksView};
use crate::platform::Executor;
use crate::scene::Scene;
use crate::study::compare::{Comparing, Comparison};
use crate::study::fit::{Fit, Problem, Wishes};
use crate::tracks::Cleaning;
use crate::tracks::tests::recording_of;

const SCENE: &str = r#"world: (dimensions: Two), fish_types: [(name: "Sardine", count: 2)]"#;
const LONG_REST_SECONDS: f64 = 1.0;
const FIT_SLICE: Duration = Duration::from_millis(3);

/// Two fish go round, one inside the other.
fn circling(frames: u32) -> ImportedTracks {
    let row = |frame: u32, fish: u32| {
        let angle = frame as f32 * 0.05 + fish as f32 * 0.2;
        let radius = 20.0 + 4.0 * fish as f32 + (frame as f32 * 0.13).sin();
        (frame, fish, radius * angle.cos(), radius * angle.sin())
    };
    let rows = (0..frames).flat_map(|frame| [row(frame, 0), row(frame, 1)]);
    ImportedTracks::new(recording_of(20.0, rows), Cleaning::default(), true)
}

fn tiny_wishes() -> Wishes {
    Wishes { models: "couzin".parse().ok(), free: vec!["speed".into()], effort: 0.01, ..Wishes::default() }
}

fn far_off() -> Instant {
    Instant::now() + Duration::from_secs(600)
}

/// Its workers get so little time in each tick that a job takes many.
fn slow_editor(slice: Duration) -> Editor {
    let executor = Executor { wake: Arc::new(|| {}), slice: Some(slice) };
    let mut editor = Editor::new(document(SCENE), &executor);
    editor.import_tracks(circling(300));
    pause(&mut editor);
    editor
}

fn start_fit(editor: &mut Editor) {
    let tracks = editor.tracks().unwrap().clone();
    editor.fit.start(&tracks, tiny_wishes());
}

fn finish_fit(editor: &mut Editor) {
    while editor.fit.underway().is_some() {
        editor.tick(0.0);
    }
}

fn share_of_fit(editor: &Editor) -> f32 {
    editor.fit.underway().unwrap().progress.share
}

fn settled(editor: &mut Editor) -> Arc<Comparison> {
    editor.tick(0.0);
    while editor.compare.progress().is_some() {
        editor.tick(LONG_REST_SECONDS);
    }
    editor.compare.shown().unwrap().comparison.clone().unwrap()
}

fn change(editor: &mut Editor, change: impl FnOnce(&mut Scene)) {
    let mut scene = Scene::clone(editor.document.scene());
    change(&mut scene);
    make(editor, Edit::Replace(Box::new(scene)));
}

#[test]
fn a_fit_that_is_stopped_and_left_by_its_scene_and_recording_gives_the_report_of_an_unbroken_one() {
    let mut editor = slow_editor(FIT_SLICE);
    let first = editor.tracks().unwrap().clone();
    start_fit(&mut editor);
    while share_of_fit(&editor) == 0.0 {
        editor.tick(0.0);
    }
    editor.fit.set_stopped(true);
    let share = share_of_fit(&editor);
    editor.open(document("fish_types: [(count: 7)]"));
    editor.import_tracks(circling(200));
    start_fit(&mut editor);
    for _ in 0..50 {
        pause(&mut editor);
    }
    assert_eq!(share_of_fit(&editor), share);
    assert_eq!(editor.fit.work_so_far().unwrap(), "the fit that was stopped");

    editor.fit.set_stopped(false);
    finish_fit(&mut editor);
    let unbroken = Fit::new(Problem::new(&first.observed(), &tiny_wishes()).unwrap()).work(far_off()).unwrap();
    let [fitted] = editor.fit.fitted() else { panic!("there must be one report") };
    assert_eq!(fitted.report.json(), unbroken.json());
    assert!(fitted.report.scene.has_same_content(&unbroken.scene));
    assert!(fitted.source.is(Some(&first)));
    assert!(!fitted.source.is(editor.tracks()));

    // Ghosts come unasked only if they are of the recording that was fitted.
    editor.show_tracks(TracksView::Hidden);
    let document = editor.fit.document_of(0).unwrap();
    assert!(editor.fit.work_so_far().is_some());
    editor.open(document);
    assert_eq!(editor.fit.work_so_far(), None);
    assert_eq!(editor.tracks_view(), TracksView::Hidden);
}

#[test]
fn a_crash_of_a_fit_is_told_and_makes_way_for_another() {
    let mut editor = slow_editor(FIT_SLICE);
    start_fit(&mut editor);
    editor.fit.crash_for_test();
    editor.tick(0.0);
    assert_eq!(editor.take_failure().unwrap().title, "The fit stopped");
    assert!(editor.fit.underway().is_none());
    assert!(editor.take_failure().is_none());
}

#[test]
fn a_refusal_to_fit_goes_with_its_recording() {
    let mut editor = paused_editor(SCENE);
    editor.import_tracks(circling(30));
    start_fit(&mut editor);
    finish_fit(&mut editor);
    assert!(editor.fit.refusal(editor.tracks()).unwrap().contains("30 frames"));
    assert_eq!(editor.fit.work_so_far(), None);
    editor.import_tracks(circling(300));
    assert_eq!(editor.fit.refusal(editor.tracks()), None);
}

#[test]
fn a_comparison_is_outdated_by_what_a_run_feels_and_is_made_again_once_that_rests() {
    let mut editor = paused_editor(SCENE);
    editor.import_tracks(circling(300));
    editor.compare.interest = Interest::Everything;
    let first = settled(&mut editor);
    change(&mut editor, |scene| scene.name = "Renamed".into());
    assert_eq!(editor.compare.progress(), None);
    assert_eq!(settled(&mut editor).title(), "By hand beside Renamed");

    for speed in [4.0, 5.0, 6.0, 7.0] {
        change(&mut editor, |scene| scene.fish_types[0].speed = speed);
        editor.tick(0.2);
        editor.tick(0.1);
        assert_eq!(editor.compare.progress(), Some(0.0));
    }
    let observed = editor.tracks().unwrap().observed();
    let wanted = Comparing::new(editor.document.scene().clone(), Some(&observed)).unwrap().work(far_off()).unwrap();
    assert_ne!(wanted.distances, first.distances);
    assert_eq!(settled(&mut editor).distances, wanted.distances);

    editor.import_tracks(circling(200));
    editor.tick(0.0);
    assert!(editor.compare.progress().is_some());
}

#[test]
fn nothing_is_compared_unseen_and_a_run_that_was_overtaken_never_shows() {
    let mut editor = slow_editor(Duration::ZERO);
    editor.tick(LONG_REST_SECONDS);
    assert_eq!(editor.compare.progress(), None);
    editor.compare.interest = Interest::Everything;
    while editor.compare.progress().is_none_or(|share| share == 0.0) {
        editor.tick(0.0);
    }
    editor.compare.interest = Interest::Nothing;
    editor.open(document("fish_types: []"));
    editor.tick(LONG_REST_SECONDS);
    assert!(editor.compare.shown().is_none());

    editor.compare.interest = Interest::Everything;
    assert_eq!(settled(&mut editor).title(), "By hand");
    assert_eq!(editor.compare.shown().unwrap().refusal.as_deref(), Some("the scene has no fish"));
}
