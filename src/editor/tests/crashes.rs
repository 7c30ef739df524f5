//! A panic on the run's worker.

use std::sync::Arc;

use super::support::{Tape, document, go_to, hash_after, pause, paused_editor, shown_hash};
use crate::editor::{Edit, Editor};
use crate::platform::Executor;

const SCHOOL: &str = "fish_types: [(count: 5)]";

#[test]
fn a_crash_is_told_once_ends_the_recording_and_a_restart_runs_the_edited_scene() {
    let mut editor = paused_editor(SCHOOL);
    let tape = Tape::default();
    editor.playback.record(Some(tape.metrics_recorder()));
    go_to(&mut editor, 2);
    editor.playback.crash_for_test();
    editor.tick(0.0);
    let failure = editor.take_failure().unwrap();
    assert!(failure.message.contains("a test asked for this"), "{failure:?}");
    assert!(editor.take_failure().is_none());
    assert!(!editor.playback.is_recording);
    assert!(matches!(editor.playback.recording_ended, Some(Err(_))));
    assert_eq!(tape.column(0), ["0", "1", "2"]);

    editor.document.apply("Seed", Edit::Seed(9)).unwrap();
    go_to(&mut editor, 7);
    assert!(editor.playback.has_crashed());
    assert_eq!(editor.playback.position(), 2);
    editor.restart();
    go_to(&mut editor, 7);
    assert_eq!(shown_hash(&editor), hash_after(editor.document.scene(), 7));
}

#[test]
fn a_crash_on_a_thread_is_told_too() {
    let mut editor = Editor::new(document(SCHOOL), &Executor { wake: Arc::new(|| {}), slice: None });
    editor.playback.crash_for_test();
    while !editor.playback.has_crashed() {
        pause(&mut editor);
        std::thread::yield_now();
    }
    assert_eq!(editor.take_failure().unwrap().title, "The run stopped");
}
