//! How sharks hunt, and how fish flee.

use std::sync::Arc;

use glam::Vec3;
use proptest::prelude::*;

use super::support::{OPEN_PLANE, first_fish_after_a_step, fish_in_order, lone_fish, run, scene, seeded, start};
use crate::frame::Outcome;
use crate::geometry::Bounds;
use crate::scene::{Object, ObjectKind, Scene, Shark, Transform};
use crate::sim::Simulation;

const PREY: usize = 200;

/// Two fast sharks that start at one point. The second never eats.
fn hunt(first_eats: bool) -> Scene {
    let fast = "speed: 12, turn_rate: 200";
    scene(&format!(
        "world: (dimensions: Two), fish_types: [(count: {PREY})],
        objects: [Shark({fast}, eats: {first_eats}, catch_pause: 2), Shark({fast})]"
    ))
}

#[test]
fn sharks_that_do_not_eat_leave_every_fish() {
    assert_eq!(run(&hunt(false), 300).alive(), PREY);
}

#[test]
fn sharks_chase_eat_with_a_pause_and_keep_apart() {
    const STEPS_TO_PART: usize = 5;
    let mut simulation = start(&hunt(true));
    for step in 0..300 {
        simulation.step();
        if step >= STEPS_TO_PART {
            let sharks = &simulation.state.sharks;
            let gap = sharks[0].position.distance(sharks[1].position);
            assert!(gap > 1.9, "the sharks are {gap} apart in step {step}");
        }
    }
    // 30 seconds have room for 15 pauses.
    let eaten = PREY - simulation.alive();
    assert!((8..=15).contains(&eaten), "{eaten} were eaten");
}

#[test]
fn a_shark_neither_sees_nor_bites_through_a_wall() {
    const CRUISING_SPEED: f32 = 4.0 * 0.7;
    let behind_the_wall = lone_fish(Vec3::X * 0.6, Vec3::X);
    let mut scene = scene(&format!(
        "world: (dimensions: Two), fish_types: [({behind_the_wall}, speed: 0, burst_speed: 0)],
        objects: [Wall(scale: (0.1, 200, 9)), Shark(position: (-3, 0, 0), eats: true)]"
    ));
    let blocked = run(&scene, 30);
    assert_eq!(blocked.alive(), 1);
    assert_eq!(blocked.state.sharks[0].speed, CRUISING_SPEED);

    scene.objects.remove(0);
    assert_eq!(run(&scene, 30).alive(), 0);
}

fn center(simulation: &Simulation) -> Vec3 {
    let sum: Vec3 = fish_in_order(simulation).iter().map(|fish| fish.position).sum();
    sum / simulation.alive() as f32
}

/// The mean distance of the fish from their center.
fn spread(simulation: &Simulation) -> f32 {
    let center = center(simulation);
    let sum: f32 = fish_in_order(simulation).iter().map(|fish| fish.position.distance(center)).sum();
    sum / simulation.alive() as f32
}

#[test]
fn a_school_opens_for_a_shark_and_closes_again() {
    let swarming = "model: Couzin(orientation_radius: 1, attraction_radius: 40)";
    let mut scene =
        scene(&format!("{OPEN_PLANE}, fish_types: [(count: 100, turn_rate: 120, spawn: Ball(radius: 7), {swarming})]"));
    let mut simulation = run(&scene, 100);
    let calm = spread(&simulation);

    let aimed_at_the_school = Transform { position: center(&simulation) - Vec3::X * 25.0, ..Transform::default() };
    let unswerving = Shark { speed: 12.0, turn_rate: 0.0, ..Shark::default() };
    scene.add_objects(vec![Object::new(aimed_at_the_school, ObjectKind::Shark(unswerving))]);
    simulation.apply(Arc::new(scene));
    let mut widest = calm;
    for _ in 0..250 {
        simulation.step();
        widest = widest.max(spread(&simulation));
    }
    assert!(widest > 1.5 * calm, "it opened from {calm} to {widest}");
    let last = spread(&simulation);
    assert!(last < 1.3 * calm, "it closed to {last}, from {calm} at first");
}

/// A shark at the origin that lies still along x.
const STILL_SHARK: &str = "Shark(speed: 0)";

/// Checks the next speed of a fish that cruises at 3, flees within 12 and is `distance` along y from the origin.
#[track_caller]
fn assert_speed(fish_fields: &str, sharks: &str, distance: f32, wanted: f32) {
    let position = Vec3::Y * distance;
    let fish_type = format!("{}, speed: 3, flee_radius: 12, {fish_fields}", lone_fish(position, Vec3::X));
    let scene = scene(&format!("{OPEN_PLANE}, fish_types: [({fish_type})], objects: [{sharks}]"));
    let fish = first_fish_after_a_step(&scene);
    assert!((fish.speed - wanted).abs() < 1e-5, "{fish_fields} at {distance}: its speed is {}", fish.speed);
    let true_speed = fish.position.distance(position) / scene.time_step;
    assert!((true_speed - wanted).abs() < 1e-3, "{fish_fields} at {distance}: it moves at {true_speed}");
}

#[test]
fn speed_rises_towards_the_burst_speed_with_the_sharks_field() {
    for fish_fields in ["burst_speed: 7, model: Couzin()", "burst_speed: 7, model: Boids()"] {
        // The field is 0, 1/4, 1/2 and 3/4 at these distances.
        assert_speed(fish_fields, STILL_SHARK, 13.0, 3.0);
        assert_speed(fish_fields, STILL_SHARK, 9.0, 4.0);
        assert_speed(fish_fields, STILL_SHARK, 6.0, 5.0);
        assert_speed(fish_fields, STILL_SHARK, 3.0, 6.0);
    }
}

#[test]
fn no_field_drives_a_fish_past_its_burst_speed() {
    // Their fields add up to 3/4 + 1/2.
    let two_sharks = format!("{STILL_SHARK}, Shark(position: (0, -3, 0), speed: 0)");
    assert_speed("burst_speed: 7, model: Couzin()", &two_sharks, 3.0, 7.0);
    assert_speed("burst_speed: 7, model: Boids()", &two_sharks, 3.0, 7.0);
}

#[test]
fn a_boid_speeds_up_by_as_much_as_it_fears() {
    // A field of 1/2, times the weight over 50.
    assert_speed("burst_speed: 7, model: Boids(shark_avoidance: 25)", STILL_SHARK, 6.0, 4.0);
    assert_speed("burst_speed: 7, model: Boids(shark_avoidance: 75)", STILL_SHARK, 6.0, 6.0);
}

#[test]
fn a_boid_without_fear_does_not_speed_up() {
    assert_speed("burst_speed: 7, model: Boids(shark_avoidance: 0)", STILL_SHARK, 3.0, 3.0);
    assert_speed("burst_speed: 7, model: Boids(shark_avoidance_on: false)", STILL_SHARK, 3.0, 3.0);
}

#[test]
fn a_burst_speed_below_the_cruising_speed_does_nothing() {
    assert_speed("burst_speed: 1, model: Couzin()", STILL_SHARK, 3.0, 3.0);
    assert_speed("burst_speed: 1, model: Boids()", STILL_SHARK, 3.0, 3.0);
}

/// The fields of a type whose fish lie still at these places.
fn decoys(places: &[[f32; 2]]) -> String {
    let poses: Vec<String> = places.iter().map(|[x, y]| format!("(position: ({x}, {y}, 0))")).collect();
    format!("count: {}, speed: 0, burst_speed: 0, spawn: Listed([{}])", places.len(), poses.join(", "))
}

#[test]
fn a_shark_neither_sees_bites_nor_pushes_through_a_wall_across_a_periodic_edge() {
    let mut scene = scene(&format!(
        "world: (dimensions: Two, boundary: Periodic), fish_types: [({})],
        objects: [Wall(position: (-59.7, 0, 0), scale: (0.1, 80, 9)), Shark(position: (58.5, 0, 0), speed: 0.01, eats: true)]",
        decoys(&[[-59.2, 0.0]])
    ));
    let blocked = run(&scene, 3);
    assert_eq!(fish_in_order(&blocked).iter().map(|fish| fish.position).collect::<Vec<_>>(), [Vec3::X * -59.2]);
    assert!(blocked.state.sharks[0].speed < 0.01);

    scene.objects.remove(0);
    assert_eq!(run(&scene, 3).alive(), 0);
}

#[test]
fn each_tactic_picks_its_own_fish() {
    let places =
        [[8.0, 0.0], [20.0, 3.0], [21.0, 0.0], [20.0, -3.0], [23.0, 1.0], [26.0, -20.0], [30.0, 17.0], [30.0, 19.0]];
    for (target, wanted) in [("Nearest", 0), ("Isolated", 5), ("Center", 4)] {
        let scene =
            scene(&format!("{OPEN_PLANE}, fish_types: [({})], objects: [Shark(target: {target})]", decoys(&places)));
        assert_eq!(run(&scene, 1).state.sharks[0].chase.quarry, wanted, "{target}");
    }
}

#[test]
fn a_shark_that_does_not_hunt_only_cruises() {
    let objects = "Shark(eats: true, hunts: false)";
    let scene =
        scene(&format!("{OPEN_PLANE}, fish_types: [({})], objects: [{objects}]", decoys(&[[4.0, 0.0], [9.0, 9.0]])));
    let simulation = run(&scene, 50);
    assert_eq!(simulation.alive(), 2);
    assert!(simulation.state.sharks[0].position.abs_diff_eq(Vec3::X * 14.0, 1e-3));
}

#[test]
fn a_strike_among_n_fish_succeeds_once_in_n_and_a_miss_costs_a_pause() {
    // The first is at its mouth. Three more are within 3 of that one, and the last is not.
    let places = [[4.0, 0.0], [6.0, 0.0], [6.0, 1.0], [6.0, -1.0], [8.0, 0.0]];
    let shark = "Shark(speed: 0, eats: true, confusion_radius: 3)";
    let mut scene = scene(&format!("{OPEN_PLANE}, fish_types: [({})], objects: [{shark}]", decoys(&places)));
    let mut catches = 0;
    for seed in 0..1000 {
        scene.seed = seed;
        let mut simulation = run(&scene, 1);
        let &[strike] = simulation.events() else { panic!("{:?}", simulation.events()) };
        let is_caught = strike.outcome == Outcome::Catch;
        assert_eq!(strike.fish, 0);
        assert_eq!(simulation.fish(0).is_none(), is_caught);
        catches += usize::from(is_caught);
        simulation.step();
        assert_eq!(simulation.events(), []);
    }
    // Three standard deviations are 41.
    assert!((209..=291).contains(&catches), "{catches}");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_shark_that_sees_all_round_catches_still_prey_wherever_it_lies(
        [x, y] in prop::array::uniform2(-12.0_f32..12.0),
        turn_rate in 25.0_f32..200.0,
        target in prop_oneof![Just("Nearest"), Just("Center")],
    ) {
        let shark = format!("Shark(eats: true, field_of_view: 360, turn_rate: {turn_rate}, target: {target})");
        let scene = scene(&format!("{OPEN_PLANE}, fish_types: [({})], objects: [{shark}]", decoys(&[[x, y]])));
        prop_assert_eq!(run(&scene, 600).alive(), 0);
    }

    #[test]
    fn a_shark_takes_still_prey_off_the_glass(
        dimensions in prop_oneof![Just("Two"), Just("Three")],
        shape in prop_oneof![Just("Round"), Just("Box")],
        radius in 15.0_f32..30.0,
        bearing in 0.0_f32..std::f32::consts::TAU,
        gap in 0.1_f32..4.0,
        target in prop_oneof![Just("Nearest"), Just("Isolated")],
    ) {
        let outwards = glam::Vec2::from_angle(bearing);
        let to_glass = if shape == "Round" { radius } else { radius / outwards.abs().max_element() };
        let place = (outwards * (to_glass - gap)).extend(10.0);
        let corners = format!("min: (-{radius}, -{radius}, 0), max: ({radius}, {radius}, 20)");
        let scene = scene(&format!(
            "world: (dimensions: {dimensions}, shape: {shape}, {corners}),
            fish_types: [({}, speed: 0, burst_speed: 0)],
            objects: [Shark(position: (0, 0, 10), eats: true, target: {target})]",
            lone_fish(place, Vec3::X)
        ));
        prop_assert_eq!(run(&scene, 2000).alive(), 0);
    }

    #[test]
    fn the_most_isolated_fish_is_the_brute_force_one(places in prop::collection::vec(prop::array::uniform2(5.0_f32..25.0), 2..60)) {
        let scene = scene(&format!("{OPEN_PLANE}, fish_types: [({})], objects: [Shark(target: Isolated)]", decoys(&places)));
        let gap_of = |index: usize| {
            let others = places.iter().enumerate().filter(|&(other, _)| other != index);
            others.map(|(_, [x, y])| (x - places[index][0]).hypot(y - places[index][1])).fold(f32::MAX, f32::min)
        };
        let widest = (0..places.len()).map(gap_of).fold(0.0, f32::max);
        prop_assert!(gap_of(run(&scene, 1).state.sharks[0].chase.quarry as usize) > widest - 1e-4);
    }
}

#[test]
fn a_shark_with_a_tactic_passes_by_other_fish() {
    let places = [[8.0, 0.0], [8.0, 1.0], [30.0, 0.0]];
    let scene = scene(&format!(
        "{OPEN_PLANE}, fish_types: [({})], objects: [Shark(target: Isolated, eats: true)]",
        decoys(&places)
    ));
    let mut simulation = start(&scene);
    while simulation.alive() == 3 && simulation.steps() < 100 {
        simulation.step();
    }
    assert_eq!(simulation.events().iter().map(|strike| strike.fish).collect::<Vec<_>>(), [2]);
}

#[test]
fn every_tactic_catches_scattered_still_fish() {
    for target in ["Nearest", "Isolated", "Center"] {
        let shark = format!("Shark(position: (0, 0, 25), eats: true, target: {target})");
        let scene = scene(&format!("fish_types: [(count: 30, speed: 0, burst_speed: 0)], objects: [{shark}]"));
        let caught = 30 - run(&scene, 3000).alive();
        assert!(caught >= 12, "{target}: {caught}");
    }
}

#[test]
fn a_shark_is_not_held_in_a_circle_by_a_fish_that_flees_round_it() {
    let fish = "count: 1, spawn: Ball(radius: 5)";
    let mut scene = scene(&format!("{OPEN_PLANE}, fish_types: [({fish})], objects: [Shark(position: (-15, 0, 0))]"));
    for seed in 0..8 {
        scene.seed = seed;
        let mut simulation = run(&scene, 600);
        let mut range = Bounds::EMPTY;
        for _ in 0..600 {
            simulation.step();
            range = range.including(simulation.state.sharks[0].position);
        }
        // Its turning circle is 10 wide.
        assert!(range.size().max_element() > 20.0, "seed {seed}: {range:?}");
    }
}
