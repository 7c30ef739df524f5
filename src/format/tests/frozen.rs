//! What the files of each version mean. The fixtures are never edited, and a new field with a default breaks no test here.

use std::collections::HashSet;

use glam::vec3;

use super::meaning::lost;
use super::samples::{EVERY_FIELD, assert_same_content, load, object_names};
use crate::format::{read, write};
use crate::scene::{Boundary, Color, Model, Spawn, VERSION, keys};

const DEFAULTS: &str = include_str!("../../../tests/fixtures/v1/defaults.ron");
const DEFAULTS_SAVED: &str = include_str!("../../../tests/fixtures/v1/defaults-saved.ron");
const NAMES: &str = include_str!("../../../tests/fixtures/v2/names.ron");
const EVERY_FIELD_2: &str = include_str!("../../../tests/fixtures/v2/every-field.ron");
const DEFAULTS_2: &str = include_str!("../../../tests/fixtures/v2/defaults.ron");
const DEFAULTS_SAVED_2: &str = include_str!("../../../tests/fixtures/v2/defaults-saved.ron");
const NOTHING: [&str; 0] = [];

fn resaved(text: &str) -> String {
    write(&load(text).unwrap(), "")
}

#[test]
fn a_save_keeps_every_field_of_version_1() {
    assert_eq!(lost(EVERY_FIELD, &resaved(EVERY_FIELD)), NOTHING);
}

#[test]
fn the_defaults_of_version_1_never_change() {
    assert_eq!(lost(DEFAULTS_SAVED, &resaved(DEFAULTS)), NOTHING);
    assert_same_content(&load(DEFAULTS).unwrap(), &load(DEFAULTS_SAVED).unwrap());
}

#[test]
fn the_scene_of_version_1_is_read_as_it_was_meant() {
    let scene = load(EVERY_FIELD).unwrap();
    assert_eq!(scene.version, VERSION);
    assert_eq!(scene.name, "Cardume de São João 鰯");
    assert_eq!(scene.notes, "Two lines,\nand \"quotes\".");
    assert_eq!(scene.seed, u64::MAX);
    assert!(scene.world.is_flat());
    assert_eq!(scene.world.boundary, Boundary::Periodic);
    assert_eq!(scene.evolution.crossover, 0.25);
}

#[test]
fn the_fish_of_version_1_are_read_as_they_were_meant() {
    let scene = load(EVERY_FIELD).unwrap();
    assert_eq!(scene.fish_count(), 43);
    assert_eq!(scene.fish_types[0].color, Color([0x0a, 0x1b, 0x2c]));
    assert_eq!(scene.fish_types[0].spawn, Spawn::ball([1.0, 2.0, 3.0], 8.0));
    assert!(matches!(&scene.fish_types[1].spawn, Spawn::Listed(poses) if poses.len() == 2));
    assert!(matches!(scene.fish_types[1].model, Model::Boids(boids) if boids.cohesion == 22.0));
}

#[test]
fn the_objects_of_version_1_are_read_as_they_were_meant() {
    let scene = load(EVERY_FIELD).unwrap();
    assert_eq!(object_names(&scene), ["Rock 1", "Wall 1", "Seaweed 1", "Shark 1"]);
    let rock = scene.objects[0].transform;
    assert_eq!(rock.position, vec3(20.0, 5.0, 1.0));
    assert_eq!(rock.rotation, vec3(1.0, 2.0, 30.0));
    assert_eq!(rock.scale, vec3(6.0, 4.0, 5.0));
    let shark = scene.objects[3].shark().unwrap();
    assert_eq!(shark.length, 9.0);
    assert!(shark.eats);
}

#[test]
fn a_save_keeps_the_comments_above_a_scene() {
    let (scene, comments) = read("fixture", EVERY_FIELD.as_bytes()).unwrap();
    assert!(!comments.others);
    let (heading, _) = EVERY_FIELD.split_once("    version").unwrap();
    assert!(write(&scene, &comments.leading).starts_with(heading));
}

#[test]
fn a_fish_type_of_version_1_keeps_a_name_that_an_object_would_get() {
    let scene = load(r#"(version: 1, fish_types: [(name: "Rock 1")], objects: [Rock(), Rock()])"#).unwrap();
    assert_eq!(scene.fish_types[0].name, "Rock 1");
    assert_eq!(object_names(&scene), ["Rock 2", "Rock 3"]);
}

#[test]
fn a_save_keeps_every_field_of_version_2() {
    assert_eq!(lost(NAMES, &resaved(NAMES)), NOTHING);
    assert_eq!(lost(EVERY_FIELD_2, &resaved(EVERY_FIELD_2)), NOTHING);
}

#[test]
fn the_defaults_of_version_2_never_change() {
    assert_eq!(lost(DEFAULTS_SAVED_2, &resaved(DEFAULTS_2)), NOTHING);
    assert_same_content(&load(DEFAULTS_2).unwrap(), &load(DEFAULTS_SAVED_2).unwrap());
}

#[test]
fn the_scene_of_version_2_gives_every_parameter_a_value_of_its_own() {
    let scene = load(EVERY_FIELD_2).unwrap();
    let defaults = load(DEFAULTS_2).unwrap();
    let owners = [
        ("Fish.", "Tetra, néon."),
        ("Boid.", "=1+1."),
        ("Kicker.", "Сардина."),
        ("Rock 1.", "Arch."),
        ("Wall 1.", "Mur d'été, no. 2."),
        ("Seaweed 1.", "Kelp."),
        ("Shark 1.", "Bruce."),
        ("Goal 1.", "Ball."),
        ("Path 1.", "Approach."),
        ("Current 1.", "Tide."),
        ("Camera 1.", "Main."),
        ("evolution.", "evolution."),
    ];
    let mut seen = HashSet::new();
    let mut compared = 0;
    for (default_owner, owner) in owners {
        let is_fish = defaults.fish_types.iter().any(|fish_type| default_owner == format!("{}.", fish_type.name));
        for default in keys::all(&defaults) {
            let Some(field) = default.name.strip_prefix(default_owner) else { continue };
            // What all types have is given once. A later version's new fields are not given at all.
            let is_repeated = is_fish && (field.starts_with("spawn.") || !seen.insert(field.to_owned()));
            if is_repeated || !DEFAULTS_SAVED_2.contains(&format!("{}: ", field.split('.').next().unwrap())) {
                continue;
            }
            assert_ne!(keys::find(&scene, &format!("{owner}{field}")).unwrap().value, default.value, "{owner}{field}");
            compared += 1;
        }
    }
    assert!(compared > 80, "{compared}");
}

#[test]
fn the_scene_of_version_2_is_read_as_it_was_meant() {
    let scene = load(EVERY_FIELD_2).unwrap();
    assert_eq!(scene.world.boundary, Boundary::Ocean);
    assert_eq!(scene.fish_types[0].group, "Small fry");
    assert_eq!(scene.objects[5].kind.guided_types().unwrap(), ["Tetra, néon", "=1+1"]);
    let posed = crate::scene::Script::new(scene.into()).pose(5.0);
    for (key, value) in [
        ("Tetra, néon.nearest", 7.0),
        ("Tetra, néon.variation.turn_rate", 0.13),
        ("Сардина.kick_interval", 0.4),
        ("Сардина.spawn.rate", 40.0),
        ("Arch.blocks_sight", 1.0),
        ("Bruce.target", 1.0),
        ("Chum.target", 2.0),
        ("Bruce.hunts", 0.0),
        ("Main.position.x", 2.5),
        ("Ball.radius", 6.0),
        ("Tide.speed", -1.5),
    ] {
        assert_eq!(keys::find(&posed, key).unwrap().value, value, "{key}");
    }
}

#[test]
fn unnamed_objects_of_version_2_get_names_that_nothing_else_has() {
    let scene = load(NAMES).unwrap();
    assert_eq!(object_names(&scene), ["Rock 2", "Rock 1", "Mur d'été, no. 2", "Seaweed 2", "Bruce", "Shark 1"]);
    assert_eq!(keys::find(&scene, "Bruce.speed").unwrap().value, 7.5);
    assert_eq!(keys::find(&scene, "Shark 1.speed").unwrap().value, 5.5);
}

#[test]
fn fish_of_version_1_keep_off_walls_by_their_length_and_see_through_them() {
    let scene = load("(version: 1, fish_types: [(length: 0.04)], objects: [Wall(), Rock()])").unwrap();
    assert_eq!(scene.fish_types[0].wall_distance, 0.06);
    assert!(!scene.objects.iter().any(|object| object.kind.blocks_sight()));
}

#[test]
fn a_directed_scene_keeps_its_meaning() {
    let first = load(include_str!("../../../tests/fixtures/v2/directed.ron")).unwrap();
    let scene = load(crate::format::write(&first, "")).unwrap();
    assert!(scene.has_same_content(&first));
    assert_eq!((scene.duration, scene.loops), (12.5, true));
    let posed = crate::scene::Script::new(scene.clone().into()).pose(7.5);
    for (key, value) in [
        ("Sardine.spawn.rate", 40.0),
        ("Sardine.spawn.heading.y", 0.5),
        ("Tang.spawn.heading.y", -1.0),
        ("Approach.closed", 1.0),
        ("Approach.position.z", 3.0),
        ("Ball.strength", -2.0),
        ("Ball.height", 7.0),
        ("Tide.rheotaxis", 0.25),
        ("Bruce.hunts", 0.0),
        ("Main.target.y", 1.0),
        ("Main.travels", 1.0),
        ("Main.position.x", 13.825),
    ] {
        assert_eq!(keys::find(&posed, key).unwrap().value, value, "{key}");
    }
    assert_eq!(scene.objects[0].path().unwrap().points[1], [-10.0, 0.0, 8.0]);
    assert_eq!(scene.objects[1].kind.guided_types().unwrap(), ["Sardine", "Tang"]);
    assert_eq!((scene.objects[2].hidden, scene.objects[3].locked), (true, true));
    assert_eq!(scene.objects[4].camera().unwrap().follow, "Bruce");
}
