//! A step that breaks off.

use std::sync::Arc;

use web_time::Instant;

use crate::scene::{Object, ObjectKind, Scene, Shark, Transform};
use crate::sim::Simulation;
use crate::sim::tests::support::{directed_scene, lively_scene, run, start};

/// With enough sharks for several chunks.
fn scenes() -> [Scene; 2] {
    let mut lively = lively_scene("Three", 750);
    let shark_at = |x: f32| {
        let transform = Transform { position: [x, 30.0, 20.0].into(), ..Transform::default() };
        Object::new(transform, ObjectKind::Shark(Shark::default()))
    };
    lively.add_objects((-35..35).map(|x| shark_at(x as f32)).collect::<Vec<_>>());
    [lively, directed_scene("Two", 1100)]
}

/// Gives the number of turns that it took.
fn step_in_the_shortest_turns(simulation: &mut Simulation) -> usize {
    let hash_before = simulation.state_hash();
    let mut turns = 1;
    while !simulation.step_by(Instant::now()) {
        assert_eq!(simulation.state_hash(), hash_before);
        turns += 1;
    }
    turns
}

#[test]
fn a_step_in_many_turns_is_the_whole_step() {
    for scene in scenes() {
        let mut simulation = start(&scene);
        for _ in 0..3 {
            assert!(step_in_the_shortest_turns(&mut simulation) > 10);
        }
        assert_eq!(simulation.state_hash(), run(&scene, 3).state_hash());
    }
}

#[test]
fn looking_or_editing_at_any_point_of_a_step_is_as_before_it() {
    let [scene, _] = scenes();
    let mut edited = scene.clone();
    edited.fish_types[0].flee_radius *= 2.0;
    let mut whole = start(&scene);
    let explained = whole.explain(5).unwrap().decision.heading;
    whole.apply(Arc::new(edited.clone()));
    whole.step();
    for turns in [1, 16, 25, 40, 90, 1000] {
        let mut simulation = start(&scene);
        for _ in 0..turns {
            simulation.prepare_step(Instant::now());
        }
        assert!(simulation.is_within_step());
        assert_eq!(simulation.explain(5).unwrap().decision.heading, explained);
        simulation.apply(Arc::new(edited.clone()));
        simulation.step();
        assert_eq!(simulation.state_hash(), whole.state_hash(), "after {turns} turns");
    }
}
