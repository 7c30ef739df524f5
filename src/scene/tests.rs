//! Names, ids, keys and the tables that describe parameters and kinds.

use std::collections::HashSet;

use glam::Vec2;

use super::params::{Kind, Parameters, Spec};
use super::*;

fn scene(fields: &str) -> Scene {
    crate::format::read("test", format!("(version: 2, {fields})").as_bytes()).unwrap().0
}

fn names(scene: &Scene) -> Vec<&str> {
    scene.objects.iter().map(|object| object.name.as_str()).collect()
}

fn new_object(tag: KindTag) -> Object {
    Object::placed(tag, &Site { world: World::default(), at: Vec2::new(3.0, 4.0), radius: 5.0, ordinal: 0 })
}

/// For each object of `new`, the index of the one in `old` whose id it inherits.
fn ancestors(old: &str, new: &str) -> Vec<Option<usize>> {
    let old = scene(&format!("objects: [{old}]"));
    let mut new = scene(&format!("objects: [{new}]"));
    new.inherit_ids(&old);
    new.objects.iter().map(|object| old.objects.iter().position(|earlier| earlier.id == object.id)).collect()
}

#[test]
fn added_objects_get_the_lowest_free_names() {
    let mut scene =
        scene(r#"fish_types: [(name: "Rock 3")], objects: [Rock(), Rock(name: "Rock 4"), Shark(name: "Bruce")]"#);
    let copies = scene.objects.iter().map(Object::duplicate).collect();
    scene.add_objects(copies);
    scene.add_objects(vec![new_object(KindTag::Rock), new_object(KindTag::Wall)]);
    assert_eq!(names(&scene), ["Rock 1", "Rock 4", "Bruce", "Rock 2", "Rock 5", "Bruce 2", "Rock 6", "Wall 1"]);
    scene.validate().unwrap();
}

#[test]
fn the_copy_of_an_object_with_the_longest_name_is_valid() {
    let mut scene = scene(&format!(r#"objects: [Rock(name: "{}")]"#, "é".repeat(MAX_NAME_CHARS)));
    scene.add_objects(vec![scene.objects[0].duplicate()]);
    scene.validate().unwrap();
}

#[test]
fn a_new_name_must_be_free_among_types_and_objects() {
    let scene = scene(r#"fish_types: [(name: "Sardine")], objects: [Shark(name: "Bruce")]"#);
    assert_eq!(scene.rename_problem("Bruce", "Bruce"), None);
    assert_eq!(scene.rename_problem("Bruce", "Anchor"), None);
    for (present, wanted, words) in [
        ("Bruce", "Sardine", "taken"),
        ("Sardine", "Bruce", "taken"),
        ("Bruce", " ", "empty"),
        ("Bruce", "shark", "all sharks"),
    ] {
        let problem = scene.rename_problem(present, wanted).unwrap();
        assert!(problem.contains(words), "{wanted}: {problem}");
    }
}

#[test]
fn a_key_names_one_shark_or_all() {
    let mut scene = scene(r#"objects: [Shark(name: "Dr. Bruce"), Shark(), Rock()]"#);
    let speeds = |scene: &Scene| scene.sharks().map(|(_, shark)| shark.speed).collect::<Vec<_>>();
    keys::set(&mut scene, "shark.speed", 5.0).unwrap();
    assert_eq!(speeds(&scene), [5.0, 5.0]);
    keys::set(&mut scene, "Dr. Bruce.speed", 9.0).unwrap();
    assert_eq!(speeds(&scene), [9.0, 5.0]);
    keys::set(&mut scene, "Shark 1.speed", 1.0).unwrap();
    assert_eq!(speeds(&scene), [9.0, 1.0]);
    keys::set(&mut scene, "Rock 1.template", 4.0).unwrap();
    assert_eq!(keys::find(&scene, "Rock 1.template").unwrap().value, 4.0);
    let refusal = keys::set(&mut scene, "Dr. Bruse.speed", 1.0).unwrap_err().to_string();
    assert!(refusal.contains("did you mean `Dr. Bruce.speed`?"), "{refusal}");
}

#[test]
fn a_key_follows_its_owner_when_names_are_swapped() {
    let before = scene(r#"fish_types: [(name: "world")], objects: [Shark(name: "Bruce")]"#);
    let mut after = before.clone();
    after.fish_types[0].name = "Bruce".into();
    after.objects[0].name = "world".into();
    let renamed = |key| keys::renamed(key, &before, &after);
    assert_eq!(renamed("world.orientation_radius").unwrap(), "Bruce.orientation_radius");
    assert_eq!(renamed("Bruce.speed").unwrap(), "world.speed");
    for key in ["world.solid_bodies", "shark.speed", "time_step"] {
        assert_eq!(renamed(key), None, "{key}");
    }
}

#[test]
fn each_key_sets_its_own_value_and_no_other() {
    let original =
        scene(r#"fish_types: [(name: "world"), (name: "a.b", model: Boids())], objects: [Shark(name: "evolution")]"#);
    let keys = keys::all(&original);
    let stands_for_several = |key: &keys::Key| key.name.starts_with("shark.") || key.name == "world.size";
    for key in keys.iter().filter(|key| !stands_for_several(key)) {
        let (low, high) = key.spec.limits.clone().into_inner();
        let value = if key.value == high { low } else { high };
        let mut changed = original.clone();
        keys::set(&mut changed, &key.name, value).unwrap();
        let after = keys::all(&changed);
        let differing = after.iter().zip(&keys).filter(|(new, old)| new.value != old.value && !stands_for_several(new));
        let differing: Vec<_> = differing.map(|(new, _)| (new.name.as_str(), new.value)).collect();
        assert_eq!(differing, [(key.name.as_str(), value)]);
    }
}

#[test]
fn two_readings_of_a_text_have_the_same_content_and_other_ids() {
    let text = "fish_types: [()], objects: [Rock()]";
    let first = scene(text);
    let mut second = scene(text);
    assert_ne!(first, second);
    assert!(first.has_same_content(&second));
    second.inherit_ids(&first);
    assert_eq!(first, second);
    second.objects[0].name = "Boulder".into();
    assert!(!first.has_same_content(&second));
}

#[test]
fn objects_of_a_reread_scene_are_known_by_name_then_place_then_order() {
    let left = "position: (-9, 0, 0)";
    let right = "position: (9, 0, 0)";
    let swapped = ancestors(
        &format!(r#"Shark(name: "A", {left}), Shark(name: "B", {right})"#),
        &format!(r#"Shark(name: "B", {left}), Shark(name: "A", {right})"#),
    );
    assert_eq!(swapped, [Some(1), Some(0)]);
    assert_eq!(ancestors(&format!("Shark({left}), Shark({right})"), &format!("Shark({right})")), [Some(1)]);
    assert_eq!(ancestors(&format!("Rock({left})"), &format!("Wall({left}), Rock({right})")), [None, Some(0)]);
    assert_eq!(ancestors(&format!(r#"Rock(name: "A", {left})"#), &format!(r#"Rock(name: "B", {right})"#)), [Some(0)]);
}

#[test]
fn types_of_a_reread_scene_are_known_by_name_or_renamed_in_place() {
    let old = scene(r#"fish_types: [(name: "A"), (name: "B")]"#);
    let ancestors = |types: &str| {
        let mut new = scene(&format!("fish_types: [{types}]"));
        new.inherit_ids(&old);
        let index_in_old = |fish_type: &FishType| old.fish_types.iter().position(|earlier| earlier.id == fish_type.id);
        new.fish_types.iter().map(index_in_old).collect::<Vec<_>>()
    };
    assert_eq!(ancestors(r#"(name: "B"), (name: "A")"#), [Some(1), Some(0)]);
    assert_eq!(ancestors(r#"(name: "A"), (name: "C")"#), [Some(0), Some(1)]);
    assert_eq!(ancestors(r#"(name: "C")"#), [None]);
}

#[test]
fn every_kind_and_model_is_written_under_its_label_and_read_back() {
    let mut scene = Scene::default();
    scene.add_objects(KindTag::ALL.iter().map(|&tag| new_object(tag)).collect());
    for model in Model::choices(&scene.world) {
        scene.fish_types.push(FishType { name: model.label().into(), model, ..FishType::default() });
    }
    let text = crate::format::write(&scene, "");
    let kinds = KindTag::ALL.iter().map(|tag| tag.descriptor().label);
    for label in kinds.chain(Model::choices(&scene.world).map(|model| model.label())) {
        assert!(text.contains(&format!(" {label}(")), "{label} is not in {text}");
    }
    let (read_back, _) = crate::format::read("test", text.as_bytes()).unwrap();
    assert!(read_back.has_same_content(&scene));
}

#[test]
fn every_table_is_coherent() {
    let scene = Scene::default();
    let mut tables = vec![scene.values(), scene.world.values(), scene.evolution.values()];
    for model in Model::choices(&scene.world) {
        // A type and its model share the type's name in keys.
        tables.push([FishType::default().values(), model.parameters().values()].concat());
    }
    tables.extend(KindTag::ALL.iter().map(|&tag| new_object(tag).kind.parameters().values()));
    for table in tables {
        let specs: Vec<&Spec> = table.iter().map(|(spec, _)| *spec).collect();
        let keys: HashSet<&str> = specs.iter().map(|spec| spec.key).collect();
        assert_eq!(keys.len(), specs.len(), "{keys:?} has a key twice");
        for spec in &specs {
            assert!(!spec.label.is_empty(), "{} has no label", spec.key);
            assert!(spec.help.ends_with('.'), "{} has no sentence of help", spec.key);
            assert!(spec.limits.contains(spec.comfortable.start()), "the slider of {} starts too low", spec.key);
            assert!(spec.limits.contains(spec.comfortable.end()), "the slider of {} ends too high", spec.key);
            if let Some(switch) = spec.switch {
                assert!(
                    specs.iter().any(|other| other.key == switch && other.kind == Kind::Switch),
                    "{switch} is no switch"
                );
            }
        }
    }
}

#[test]
fn a_trait_has_a_key_under_its_type_unless_a_name_has_taken_it() {
    let mut scene = scene(r#"fish_types: [(name: "A"), (name: "B"), (name: "B.variation")]"#);
    keys::set(&mut scene, "A.variation.speed", 0.25).unwrap();
    keys::set(&mut scene, "B.variation.speed", 9.0).unwrap();
    let speeds: Vec<[f32; 2]> = scene.fish_types.iter().map(|fish| [fish.speed, fish.variation.speed]).collect();
    assert_eq!(speeds, [[3.0, 0.25], [3.0, 0.0], [9.0, 0.0]]);
}

#[test]
fn a_tactic_is_set_by_its_name_or_its_number() {
    let mut scene = scene("objects: [Shark()]");
    for (text, wanted) in [("isolated", Target::Isolated), ("2", Target::Center), (" Nearest", Target::Nearest)] {
        keys::set_text(&mut scene, "shark.target", text).unwrap();
        assert_eq!(scene.objects[0].shark().unwrap().target, wanted);
    }
    for text in ["Middle", "3", "0.5"] {
        let refusal = keys::set_text(&mut scene, "shark.target", text).unwrap_err().to_string();
        assert!(refusal.contains("Nearest, Isolated, Center"), "{refusal}");
    }
}

#[test]
fn a_unit_is_a_few_letters_that_stand_for_every_u_of_length() {
    let unit = Unit::named(" µm ").unwrap();
    assert_eq!(
        [" u", " u/s", "u/s²", " °/s", " fish"].map(|plain| unit.spell(plain)),
        [" µm", " µm/s", "µm/s²", " °/s", " fish"]
    );
    for name in ["", "10cm", "c m", "centimeters", "<b>", "=A"] {
        assert!(Unit::named(name).is_err(), "{name}");
    }
}

/// Whether a parameter is felt is held to what the engine does with it.
#[test]
fn a_parameter_that_is_not_felt_changes_no_run() {
    let outcome_of = |scene: &Scene| {
        let mut simulation = crate::sim::Simulation::new(std::sync::Arc::new(scene.clone()));
        for _ in 0..20 {
            simulation.step();
        }
        simulation.fish(0).map(|(_, fish)| (fish.position, simulation.alive()))
    };
    let fish = "count: 20, spawn: Ball(center: (0, 0, 8), radius: 6)";
    for world in ["dimensions: Two, boundary: Open", "max: (9, 9, 16)"] {
        for objects in ["", "Shark(position: (-9, 0, 8))", "Shark(position: (-9, 0, 8), hunts: false, eats: true)"] {
            for model in Model::choices(&World::default()).map(|model| model.label()) {
                let original =
                    scene(&format!("world: ({world}), fish_types: [({fish}, model: {model}())], objects: [{objects}]"));
                for key in keys::all(&original).into_iter().filter(|key| !key.is_felt) {
                    let mut changed = original.clone();
                    let value =
                        if key.value == *key.spec.comfortable.end() { 0.0 } else { *key.spec.comfortable.end() };
                    keys::set(&mut changed, &key.name, value).unwrap();
                    assert_eq!(
                        outcome_of(&changed),
                        outcome_of(&original),
                        "{} with {model}, {world}, {objects}",
                        key.name
                    );
                }
            }
        }
    }
}
