//! How sharks hunt, and how fish flee.

use std::sync::Arc;

use glam::Vec3;

use super::support::{OPEN_PLANE, first_fish_after_a_step, fish_in_order, lone_fish, run, scene, start};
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
