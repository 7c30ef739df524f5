//! The library as another program uses it. Such a program sees no ids, only texts and keys.

use shoal::{Scene, Simulation};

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
