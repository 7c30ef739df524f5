//! The examples, and the scenes that windows leave in the app's storage.

use std::fs;

use super::examples;
use super::session::Sessions;
use crate::editor::{Document, Edit};
use crate::format;
use crate::platform::Store;

const FROZEN_SESSION: &str = include_str!("../../../tests/fixtures/v1/session.json");
/// The scene that the frozen session holds.
const FROZEN_SCENE: &str = include_str!("../../../tests/fixtures/v1/every-field.ron");
const CUT_OFF_SESSION: &str = "{\"version\": 1, \"sce";
const ONE_OF_EACH: &str = r#"(version: 1, seed: 3, fish_types: [(name: "Sardine")], objects: [Rock()])"#;

fn store_in(folder: &tempfile::TempDir) -> Store {
    Store { folder: folder.path().into() }
}

#[test]
fn every_example_loads_and_every_scene_file_is_an_example() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scenes")).unwrap().count();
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
    first.keep(&examples::open("reef"), false).unwrap();
    second.keep(&examples::open("boids"), false).unwrap();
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
    assert!(!leftover.was_closed);
}

#[test]
fn a_stored_scene_that_its_file_has_caught_up_with_is_not_dirty() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.ron");
    fs::write(&path, ONE_OF_EACH).unwrap();
    let mut document = Document::open(&path, None).unwrap();
    document.apply("Seed", Edit::Seed(4)).unwrap();
    Sessions::new(store_in(&folder)).keep(&document, false).unwrap();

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
    for adopt in [false, true] {
        document.reread(adopt).unwrap();
        assert!(!document.is_dirty());
        assert_eq!(document.undo_name(), None);
    }
}

#[test]
fn a_scene_without_a_file_cannot_be_reread() {
    assert!(examples::open("reef").reread(true).is_err());
}
