//! Edits, undo and the selection.

use glam::Vec3;

use super::support::document;
use crate::editor::{Document, Edit, Placing, Selection, examples};
use crate::scene::{ObjectId, Scene};

const ROCKS: &str = "objects: [Rock(position: (1, 0, 0)), Rock(position: (2, 0, 0)), Rock(position: (3, 0, 0))]";

fn ids(document: &Document) -> Vec<ObjectId> {
    document.scene().objects.iter().map(|object| object.id).collect()
}

fn move_to(id: ObjectId, x: f32) -> Edit {
    Edit::Place(vec![(id, Placing { position: Some(Vec3::X * x), ..Placing::default() })])
}

#[test]
fn a_gesture_is_one_undo_step_and_undo_clears_the_dirty_mark() {
    let mut document = examples::open("reef");
    for seed in 101..=104 {
        document.apply("Seed", Edit::Seed(seed)).unwrap();
    }
    document.commit();
    document.apply("Name", Edit::Name("Mine".into())).unwrap();
    document.cancel();
    assert!(document.apply("Time step", Edit::TimeStep(-1.0)).is_err());
    assert!(document.is_dirty());
    assert_eq!(document.undo_name(), Some("Seed"));
    assert_eq!(document.scene().name, "Reef");
    document.undo();
    assert!(!document.is_dirty());
    assert_eq!(document.undo_name(), None);
    document.redo();
    assert_eq!(document.scene().seed, 104);
}

#[test]
fn undo_and_redo_select_what_they_change_whatever_was_selected() {
    let mut document = document(ROCKS);
    let rocks = ids(&document);
    // A typed value arrives only after the click that took the focus has selected something else.
    document.selection = Selection::of([rocks[2]]);
    document.apply("Move", move_to(rocks[0], 9.0)).unwrap();
    document.undo();
    assert_eq!(document.selection.objects(), [rocks[0]]);
    document.selection = Selection::of([rocks[1]]);
    document.redo();
    assert_eq!(document.selection.objects(), [rocks[0]]);
}

#[test]
fn undoing_what_is_not_about_objects_leaves_the_selection() {
    let mut document = document(ROCKS);
    let rocks = ids(&document);
    document.selection = Selection::of([rocks[0]]);
    document.apply("Seed", Edit::Seed(5)).unwrap();
    document.selection = Selection::of([rocks[1]]);
    document.undo();
    assert_eq!(document.selection.objects(), [rocks[1]]);
}

#[test]
fn the_selection_follows_its_object_through_removals_and_copies() {
    let mut document = document(ROCKS);
    let rocks = ids(&document);
    document.selection = Selection::of([rocks[2]]);
    document.apply("Erase", Edit::RemoveObjects(vec![rocks[0]])).unwrap();
    assert_eq!(document.selected_objects()[0].name, "Rock 3");
    let copy = document.selected_objects()[0].duplicate();
    document.apply("Duplicate", Edit::AddObjects(vec![copy.clone()])).unwrap();
    assert_eq!(document.selection.objects(), [copy.id]);
    document.undo();
    assert_eq!(document.selection.objects(), [rocks[2]]);
    document.undo();
    assert_eq!(ids(&document), rocks);
    assert_eq!(document.selection.objects(), [rocks[0]]);
}

#[test]
fn edits_of_one_name_to_two_objects_are_two_undo_steps() {
    let mut document = document(ROCKS);
    let rocks = ids(&document);
    document.apply("Move", move_to(rocks[0], 8.0)).unwrap();
    document.apply("Move", move_to(rocks[1], 9.0)).unwrap();
    document.undo();
    let places: Vec<f32> = document.scene().objects.iter().map(|rock| rock.transform.position.x).collect();
    assert_eq!(places, [8.0, 2.0, 3.0]);
}

#[test]
fn an_edit_to_an_object_that_is_gone_is_refused_and_touches_no_other() {
    let mut document = document(ROCKS);
    let gone = ids(&document)[0];
    document.apply("Erase", Edit::RemoveObjects(vec![gone])).unwrap();
    let scene = document.scene().clone();
    for edit in [move_to(gone, 9.0), Edit::RemoveObjects(vec![gone])] {
        let refusal = document.apply("Edit", edit).unwrap_err();
        assert!(refusal.contains("was removed"), "{refusal}");
        assert_eq!(document.scene(), &scene);
    }
}

#[test]
fn a_scene_that_is_read_again_keeps_its_ids_and_the_selection() {
    let mut document = document(ROCKS);
    let rocks = ids(&document);
    document.selection = Selection::of([rocks[2]]);
    let on_disk = super::support::document("objects: [Rock(position: (2, 0, 0)), Rock(position: (3, 0, 0))]");
    document.apply("Reload", Edit::Replace(Box::new(Scene::clone(on_disk.scene())))).unwrap();
    assert_eq!(ids(&document), rocks[1..]);
    assert_eq!(document.selection.objects(), [rocks[2]]);
}
