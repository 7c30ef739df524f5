//! The library as another program uses it. Such a program sees no ids, only texts and keys.

use std::time::Duration;

use shoal::{
    Column, ErrorKind, Record, RunTable, Scene, Setting, Simulation, Steering, Study, Sweep, SweepOptions, Table,
};

const FISH: &str = r#"fish_types: [(name: "Sardine", count: 20), (name: "Boid", count: 10, model: Boids())]"#;

fn scene(fields: &str) -> Scene {
    Scene::from_ron(format!("Scene(version: 1, {fields})")).unwrap()
}

fn run(scene: &Scene, steps: usize) -> Simulation {
    let mut simulation = Simulation::new(scene);
    for _ in 0..steps {
        simulation.step();
    }
    simulation
}

#[test]
fn scenes_are_equal_when_their_texts_are() {
    let fields = format!("{FISH}, objects: [Rock(), Shark()]");
    let original = scene(&fields);
    assert_eq!(original, scene(&fields));
    assert_eq!(original, Scene::from_ron(original.to_ron()).unwrap());
    let mut changed = original.clone();
    changed.set("Shark 1.speed", 9.0).unwrap();
    assert_ne!(original, changed);
}

#[test]
fn applying_the_same_text_again_changes_nothing() {
    let fields = format!("{FISH}, objects: [Rock(scale: (9, 9, 9)), Shark(position: (20, 0, 20))]");
    let mut simulation = run(&scene(&fields), 5);
    simulation.apply(&scene(&fields));
    simulation.step();
    assert_eq!(simulation.state_hash(), run(&scene(&fields), 6).state_hash());
}

#[test]
fn a_type_of_another_text_keeps_its_fish_by_its_name() {
    let mut simulation = run(&scene(FISH), 5);
    let boids: Vec<_> = simulation.fish().into_iter().filter(|fish| fish.type_index == 1).collect();
    simulation.apply(&scene(r#"fish_types: [(name: "Boid", count: 10, model: Boids())]"#));
    let places = |fish: &[shoal::Fish]| fish.iter().map(|fish| (fish.id, fish.position)).collect::<Vec<_>>();
    assert_eq!(places(&simulation.fish()), places(&boids));
}

fn column<'a>(table: &'a Table, name: &str) -> &'a Column {
    table.columns().find(|(own, _)| *own == name).unwrap().1
}

#[test]
fn parts_from_json_are_those_of_the_file() {
    let mut built = Scene::default();
    built.update(r#"{"seed": 4, "world": {"boundary": "Open"}}"#).unwrap();
    let names = built.add(r#"{"fish_types": [{"name": "A"}], "objects": [{"Rock": {}}, {"Shark": {}}]}"#).unwrap();
    built.update_part("Shark 1", r#"{"name": "Bruce", "target": "Center"}"#).unwrap();
    built.remove("Rock 1").unwrap();
    let written = r#"seed: 4, world: (boundary: Open), fish_types: [(name: "A")], objects: [Shark(name: "Bruce", target: Center)]"#;
    assert_eq!(names, ["A", "Rock 1", "Shark 1"]);
    assert_eq!(built, scene(written));
    assert_eq!(built.get("Bruce.target").unwrap(), Setting::Choice("Center"));
}

#[test]
fn errors_tell_their_kind() {
    let mut scene = scene(FISH);
    assert_eq!(scene.set("Sardine.sped", 1.0).unwrap_err().kind(), ErrorKind::Unknown);
    assert_eq!(scene.update("[").unwrap_err().kind(), ErrorKind::Invalid);
    assert_eq!(scene.update(r#"{"version": 1}"#).unwrap_err().kind(), ErrorKind::Invalid);
    assert_eq!(Scene::load("no such file.ron").unwrap_err().kind(), ErrorKind::Io(std::io::ErrorKind::NotFound));
}

#[test]
fn a_rule_sees_pairs_and_turns_fish() {
    let listed = "Listed([(position: (0, 0, 9)), (position: (0, 4, 9))])";
    let mut simulation = run(&scene(&format!("fish_types: [(count: 2, turn_rate: 9000, spawn: {listed})]")), 0);
    let offsets: Vec<[f32; 3]> = simulation.pairs(Some(5.0)).unwrap().iter().map(|pair| pair.offset).collect();
    assert_eq!(offsets, [[0.0, 4.0, 0.0], [0.0, -4.0, 0.0]]);
    simulation.step_with(Steering::Headings(&offsets), None).unwrap();
    let headings: Vec<[f32; 3]> = simulation.fish_by_id().iter().map(|fish| fish.heading).collect();
    assert_eq!(headings, [[0.0, 1.0, 0.0], [0.0, -1.0, 0.0]]);
    assert!(simulation.step_with(Steering::Terms(&[[f32::NAN; 3]; 2]), None).is_err());
    assert_eq!(simulation.steps(), 1);
}

#[test]
fn a_record_has_the_moments_that_it_was_given() {
    let mut simulation = run(&scene(FISH), 3);
    let snapshot = simulation.snapshot();
    let mut record = Record::new(RunTable::Metrics);
    simulation.step();
    record.add(&simulation);
    record.add(&Simulation::restore(&snapshot));
    assert_eq!(column(record.table(), "frame"), &Column::Unsigned(vec![4, 4, 3, 3]));
    assert_eq!(column(record.table(), "alive"), &Column::Signed(vec![20, 10, 20, 10]));
}

#[test]
fn a_study_takes_any_slice_of_time() {
    let mut options = SweepOptions::new(4);
    options.vary.push("Boid.count=1,2".into());
    for slice in [Duration::ZERO, Duration::MAX] {
        let mut sweep = Sweep::new(&scene(FISH), &options).unwrap();
        while !sweep.work(slice) {}
        assert_eq!(column(&sweep.results(), "survivors"), &Column::Signed(vec![20, 1, 20, 2]));
    }
}
