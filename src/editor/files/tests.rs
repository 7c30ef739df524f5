//! The examples, and the scenes that windows leave in the app's storage.

use std::fs;

use super::examples;
use super::session::{DocumentCopy, Sessions};
use crate::editor::{Document, Edit};
use crate::format;
use crate::platform::Store;

const FROZEN_SESSION: &str = include_str!("../../../tests/fixtures/v1/session.json");
const FROZEN_STAMPED_SESSION: &str = include_str!("../../../tests/fixtures/v1/session-stamped.json");
/// The scene that the frozen session holds.
const FROZEN_SCENE: &str = include_str!("../../../tests/fixtures/v1/every-field.ron");
const CUT_OFF_SESSION: &str = "{\"version\": 1, \"sce";
const ONE_OF_EACH: &str = r#"(version: 1, seed: 3, fish_types: [(name: "Sardine")], objects: [Rock()])"#;

fn store_in(folder: &tempfile::TempDir) -> Store {
    Store { folder: folder.path().into() }
}

fn keep(sessions: &Sessions, document: &Document) {
    sessions.writing(DocumentCopy::of(document), false)().unwrap();
}

#[test]
fn every_example_loads_and_every_scene_file_is_an_example() {
    let entries = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scenes")).unwrap().flatten();
    let files = entries.filter(|entry| entry.path().extension() == Some("ron".as_ref())).count();
    assert_eq!(examples::ALL.len(), files);
    for example in examples::ALL {
        let document = examples::open(example.file);
        assert!(document.scene().fish_count() > 0, "{}", example.file);
    }
}

#[test]
fn windows_keep_their_own_sessions_and_damaged_ones_are_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let store = store_in(&folder);
    let first = Sessions::new(store.clone());
    let second = Sessions::new(store.clone());
    keep(&first, &examples::open("reef"));
    keep(&second, &examples::open("boids"));
    assert!(second.leftovers().0.is_empty(), "an open window's scene is not on offer");

    drop(first);
    store.write("session-1.json", CUT_OFF_SESSION).unwrap();
    store.write("session-2.json", FROZEN_SESSION).unwrap();
    let (leftovers, complaints) = second.leftovers();
    let names: Vec<&str> = leftovers.iter().map(|leftover| leftover.document.scene().name.as_str()).collect();
    assert_eq!(names, ["Reef", "Cardume de São João 鰯"]);
    assert!(!leftovers[0].document.is_dirty());
    assert!(leftovers[1].document.is_dirty());
    assert_eq!(complaints.len(), 1);
    assert!(complaints[0].contains("set aside as damaged-session-1.json"), "{complaints:?}");
    assert_eq!(store.read("damaged-session-1.json").unwrap().as_deref(), Some(CUT_OFF_SESSION));
}

#[test]
fn a_damaged_session_that_cannot_be_set_aside_is_not_said_to_be() {
    let folder = tempfile::tempdir().unwrap();
    let store = store_in(&folder);
    store.write("session-1.json", CUT_OFF_SESSION).unwrap();
    fs::create_dir(folder.path().join("damaged-session-1.json")).unwrap();
    let (_, complaints) = Sessions::new(store.clone()).leftovers();
    assert!(complaints[0].contains("left as session-1.json"), "{complaints:?}");
    assert_eq!(store.read("session-1.json").unwrap().as_deref(), Some(CUT_OFF_SESSION));
}

#[test]
fn the_frozen_session_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let store = store_in(&folder);
    store.write("session-1.json", FROZEN_SESSION).unwrap();
    let (leftovers, _) = Sessions::new(store).leftovers();
    let leftover = &leftovers[0];
    let (scene, _) = format::read("every-field.ron", FROZEN_SCENE.as_bytes()).unwrap();
    assert!(leftover.document.scene().has_same_content(&scene));
    assert_eq!(leftover.document.file.path, Some("gone/scene.ron".into()));
    assert!(leftover.document.file.comments.leading.starts_with("// Frozen"));
    assert!(!leftover.was_closed());
}

#[test]
fn a_stored_scene_that_its_file_has_caught_up_with_is_not_dirty() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.ron");
    fs::write(&path, ONE_OF_EACH).unwrap();
    let mut document = Document::open(&path, None).unwrap();
    document.apply("Seed", Edit::Seed(4)).unwrap();
    keep(&Sessions::new(store_in(&folder)), &document);

    fs::write(&path, ONE_OF_EACH.replace("seed: 3", "seed: 4")).unwrap();
    let (leftovers, _) = Sessions::new(store_in(&folder)).leftovers();
    assert!(!leftovers[0].document.is_dirty());
}

#[test]
fn rereading_an_unchanged_file_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.ron");
    fs::write(&path, ONE_OF_EACH).unwrap();
    let mut document = Document::open(&path, None).unwrap();
    assert!(document.has_seen(&document.read_again().unwrap()));
    document.reload(document.read_again().unwrap()).unwrap();
    assert!(!document.is_dirty());
    assert_eq!(document.undo_name(), None);
}

#[test]
fn a_scene_without_a_file_cannot_be_reread() {
    assert!(examples::open("reef").read_again().is_err());
}

#[test]
fn an_entry_without_a_stamp_is_older_than_a_file_that_was_written_after_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.ron");
    fs::write(&path, ONE_OF_EACH).unwrap();
    let store = store_in(&folder);
    for (written_at, is_older) in [(1_000_u64, true), (9_000_000_000_000, false)] {
        let entry = serde_json::json!({
            "version": 1, "scene": "(version: 1)", "path": path, "unsaved": true, "closed": false, "written_at": written_at,
        });
        store.write("session-1.json", &entry.to_string()).unwrap();
        let (leftovers, _) = Sessions::new(store.clone()).leftovers();
        assert_eq!(leftovers[0].document.changed_on_disk(), is_older);
    }
}

#[test]
fn the_frozen_session_with_a_stamp_and_the_frozen_name_of_a_discarded_one_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let store = store_in(&folder);
    store.write("discarded-9000000000000-session-1-2-0.json", FROZEN_STAMPED_SESSION).unwrap();
    let discarded = Sessions::new(store).discarded();
    assert_eq!(discarded[0].document.scene().seed, 12);
    assert!(discarded[0].document.file.stamp.is_some());
}

#[test]
fn only_the_last_ten_discarded_scenes_of_a_week_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let store = store_in(&folder);
    let sessions = Sessions::new(store.clone());
    store.write("discarded-1000-session-1.json", FROZEN_SESSION).unwrap();
    sessions.leftovers();
    assert!(sessions.discarded().is_empty(), "one from 1970 is gone");

    for number in 10..22 {
        let mut document = examples::open("boids");
        document.apply("Seed", Edit::Seed(number)).unwrap();
        let window = Sessions::new(store.clone());
        keep(&window, &document);
        window.discard_own().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    sessions.leftovers();
    let seeds: Vec<u64> = sessions.discarded().iter().map(|leftover| leftover.document.scene().seed).collect();
    assert_eq!(seeds, [21, 20, 19, 18, 17, 16, 15, 14, 13, 12]);
}
