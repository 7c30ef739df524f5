//! What the models do in open water.

use std::f32::consts::TAU;

use glam::Vec3;

use super::support::{
    OBEDIENT, OPEN_PLANE, OPEN_SPACE, assert_near, example, first_fish_after_a_step, fish_in_order, lone_fish, run,
    scene, start, step_and_watch,
};
use crate::analysis::{GroupState, measures};
use crate::geometry::{direction_at, unit};

#[test]
fn the_seven_examples_reach_their_states() {
    const STEPS: usize = 600;
    for (name, state) in [
        ("swarm-3d", GroupState::Swarm),
        ("torus-3d", GroupState::Milling),
        ("dynamic-parallel-3d", GroupState::Polarized),
        ("highly-parallel-3d", GroupState::Polarized),
        ("swarm-2d", GroupState::Swarm),
        ("mill-2d", GroupState::Milling),
        ("parallel-2d", GroupState::Polarized),
    ] {
        let mut simulation = run(&example(name), STEPS);
        let mut steps_in_state = 0;
        for _ in 0..STEPS {
            simulation.step();
            if measures(&simulation.frame())[0].state == state {
                steps_in_state += 1;
            }
        }
        assert!(steps_in_state > STEPS * 3 / 4, "{name} is in its state for {steps_in_state} of {STEPS} steps");
    }
}

/// The axis of a turn, times its angle in degrees.
fn turn_between(before: Vec3, after: Vec3) -> Vec3 {
    unit(before.cross(after)) * before.angle_between(after).to_degrees()
}

#[test]
fn noise_is_a_gaussian_angle_of_the_set_deviation() {
    const COUNT: usize = 20_000;
    const NOISE_DEG: f32 = 10.0;
    const GAUSSIAN_SHARE_WITHIN_ONE_DEVIATION: f32 = 0.683;
    let unsociable = "model: Couzin(repulsion_radius: 0, orientation_radius: 0, attraction_radius: 0)";
    for world in [OPEN_PLANE, OPEN_SPACE] {
        let fish_type = format!("count: {COUNT}, noise: {NOISE_DEG}, turn_rate: 2000, {unsociable}");
        let mut simulation = start(&scene(&format!("{world}, fish_types: [({fish_type})]")));
        let moves = step_and_watch(&mut simulation);
        let turns: Vec<Vec3> = moves.iter().map(|fish| turn_between(fish.before.heading, fish.after.heading)).collect();

        let variance = turns.iter().map(|turn| turn.length_squared()).sum::<f32>() / COUNT as f32;
        let deviation = variance.sqrt();
        assert!((deviation - NOISE_DEG).abs() < 0.2, "{world}: {deviation}");
        let small_turns = turns.iter().filter(|turn| turn.length() < NOISE_DEG).count();
        let small_share = small_turns as f32 / COUNT as f32;
        assert!((small_share - GAUSSIAN_SHARE_WITHIN_ONE_DEVIATION).abs() < 0.015, "{world}: {small_share}");
        let bias = turns.iter().sum::<Vec3>() / COUNT as f32;
        assert!(bias.length() < 0.25, "{world}: {bias}");
    }
}

#[test]
fn two_fish_head_on_make_their_full_turn() {
    let head_on = "spawn: Listed([(position: (0, 0, 9)), (position: (0.5, 0, 9), heading: (-1, 0, 0))])";
    for world in [OPEN_PLANE, OPEN_SPACE] {
        let scene = scene(&format!("{world}, fish_types: [(count: 2, noise: 0, {head_on})]"));
        let turn_deg = first_fish_after_a_step(&scene).heading.angle_between(Vec3::X).to_degrees();
        // 40° a second, for a tenth of a second.
        assert!((turn_deg - 4.0).abs() < 0.01, "{world}: {turn_deg}");
    }
}

#[test]
fn a_lone_boid_swims_straight() {
    let fish = lone_fish(Vec3::ZERO, Vec3::X);
    let scene = scene(&format!("{OPEN_PLANE}, fish_types: [({fish}, noise: 20, model: Boids())]"));
    assert_eq!(fish_in_order(&run(&scene, 50))[0].heading, Vec3::X);
}

#[test]
fn two_aligning_boids_settle_halfway_between_their_headings() {
    let model = "model: Boids(alignment: 100, cohesion_on: false, separation_on: false)";
    let pair = "count: 2, spawn: Listed([(), (position: (0, 2, 0), heading: (0, 1, 0))])";
    let scene = scene(&format!("{OPEN_PLANE}, fish_types: [({pair}, {OBEDIENT}, field_of_view: 360, {model})]"));
    for fish in fish_in_order(&run(&scene, 20)) {
        assert_near(fish.heading, unit(Vec3::new(1.0, 1.0, 0.0)), 1e-3);
    }
}

#[test]
fn a_mill_across_the_periodic_edge_is_measured_whole() {
    const COUNT: usize = 20;
    const RADIUS: f32 = 5.0;
    const WORLD_CORNER: Vec3 = Vec3::new(60.0, 40.0, 0.0);
    let mut poses = String::new();
    for ordinal in 0..COUNT {
        let outward = direction_at(ordinal as f32 * TAU / COUNT as f32);
        let Vec3 { x, y, .. } = WORLD_CORNER + outward * RADIUS;
        poses += &format!("(position: ({x}, {y}, 0), heading: ({}, {}, 0)),", -outward.y, outward.x);
    }
    let scene = scene(&format!(
        "world: (dimensions: Two, boundary: Periodic), fish_types: [(count: {COUNT}, spawn: Listed([{poses}]))]"
    ));
    let mill = measures(&start(&scene).frame())[0];
    assert!(mill.rotation > 0.999, "{}", mill.rotation);
    assert!(mill.polarization < 1e-3, "{}", mill.polarization);
    assert_eq!(mill.groups, 1);
    assert_eq!(mill.state, GroupState::Milling);
}

#[test]
fn leveling_scales_the_climb_of_a_fish_that_would_swim_straight_on() {
    let climbing = lone_fish(Vec3::ZERO, Vec3::new(3.0, 0.0, 4.0));
    for model in ["Couzin()", "Boids()"] {
        for (leveling, wish) in [
            (0.0, Vec3::new(3.0, 0.0, 4.0)),
            (0.25, Vec3::new(3.0, 0.0, 3.0)),
            (0.75, Vec3::new(3.0, 0.0, 1.0)),
            (1.0, Vec3::new(3.0, 0.0, 0.0)),
        ] {
            let fish_type = format!("{climbing}, {OBEDIENT}, leveling: {leveling}, model: {model}");
            let scene = scene(&format!("{OPEN_SPACE}, fish_types: [({fish_type})]"));
            assert_near(first_fish_after_a_step(&scene).heading, unit(wish), 1e-5);
        }
    }
}

#[test]
fn leveling_scales_the_dive_towards_a_mate() {
    // The first fish heads along x, and the way to its mate is (0.6, 0, -0.8).
    let pair = "count: 2, spawn: Listed([(), (position: (6, 0, -8))])";
    for (model, wish) in [
        // Attraction alone, with a quarter of its height.
        ("Couzin()", Vec3::new(0.6, 0.0, -0.2)),
        // Its own heading plus cohesion, with a quarter of their height.
        ("Boids(view_radius: 12, alignment_on: false)", Vec3::new(1.6, 0.0, -0.2)),
    ] {
        let scene = scene(&format!("{OPEN_SPACE}, fish_types: [({pair}, {OBEDIENT}, leveling: 0.75, model: {model})]"));
        assert_near(first_fish_after_a_step(&scene).heading, unit(wish), 1e-5);
    }
}

#[test]
fn leveling_does_nothing_in_a_plane() {
    for model in ["Couzin()", "Boids()"] {
        let hash_with = |leveling: f32| {
            let fish_type = format!("spawn: Ball(radius: 15), leveling: {leveling}, model: {model}");
            run(&scene(&format!("{OPEN_PLANE}, fish_types: [({fish_type})]")), 20).state_hash()
        };
        assert_eq!(hash_with(0.75), hash_with(0.0), "{model}");
    }
}
