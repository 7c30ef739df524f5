mod behavior;
mod containment;
mod determinism;
mod hostile;
mod reference;

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Simulation;
use super::school::Fish;
use crate::scene::{Boundary, Dimensions, Scene, World};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2002),
        failure_persistence: None,
        max_shrink_iters: 40,
        ..ProptestConfig::default()
    }
}

fn scene(fields: &str) -> Scene {
    crate::format::read("test", format!("(version: 1, {fields})").as_bytes()).unwrap().0
}

fn start(scene: &Scene) -> Simulation {
    scene.validate().unwrap();
    Simulation::new(Arc::new(scene.clone()))
}

fn run(scene: &Scene, steps: usize) -> Simulation {
    let mut simulation = start(scene);
    (0..steps).for_each(|_| simulation.step());
    simulation
}

fn world(flat: bool, boundary: Boundary, min: [f32; 3], max: [f32; 3], solid_bodies: bool) -> World {
    World { dimensions: if flat { Dimensions::Two } else { Dimensions::Three }, min, max, boundary, solid_bodies }
}

/// Every fish with its type, in the order of their ids.
fn all_fish(simulation: &Simulation) -> Vec<(usize, Fish)> {
    let mut fish: Vec<_> = simulation
        .schools
        .iter()
        .enumerate()
        .flat_map(|(kind, school)| school.fish.iter().map(move |fish| (kind, *fish)))
        .collect();
    fish.sort_by_key(|(kind, fish)| (*kind, fish.ordinal()));
    fish
}
