//! The scenes in which species are tried.

use std::sync::Arc;

use super::Species;
use super::pool::Runner;
use crate::geometry::scramble;
use crate::scene::{Boids, FishType, Model, Scene, Spawn, params};
use crate::sim::Simulation;

/// What a seed is drawn for. Keeping these apart is what makes the verdict's seeds fresh.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Breeding = 1,
    Generation = 2,
    Verdict = 3,
}

pub(super) fn seed(base: &Scene, purpose: Purpose, round: u64, trial: u64) -> u64 {
    [purpose as u64, round, trial].into_iter().fold(scramble(base.seed), |seed, part| scramble(seed ^ part))
}

/// A fish type with the genes of `species` and the body of the scene's first boids type, or else its first type.
pub fn species_type(base: &Scene, species: &Species, name: String) -> FishType {
    let is_boids = |kind: &&FishType| matches!(kind.model, Model::Boids(_));
    let body = base.fish_types.iter().find(is_boids).or(base.fish_types.first()).cloned().unwrap_or_default();
    let mut boids = match body.model {
        Model::Boids(Boids { view_radius, separation_radius, .. }) => {
            Boids { view_radius, separation_radius, ..Boids::default() }
        }
        Model::Couzin(_) => Boids::default(),
    };
    params::genes().iter().zip(species.genes).for_each(|(gene, value)| (gene.set)(&mut boids, value.into()));
    // Listed places would put every species on the same spots.
    let spawn = if let Spawn::Listed(_) = body.spawn { Spawn::Anywhere } else { body.spawn.clone() };
    FishType {
        name,
        color: species.color,
        count: base.evolution.fish_per_species,
        spawn,
        model: Model::Boids(boids),
        ..body
    }
}

pub(super) fn populated(base: &Scene, species: &[Species], seed: u64) -> Scene {
    let fish_types =
        species.iter().zip(1..).map(|(species, n)| species_type(base, species, format!("Species {n}"))).collect();
    Scene { seed, fish_types, ..base.clone() }
}

/// One trial of a generation: the user's world and objects, with these species as its fish.
pub fn arena(base: &Scene, species: &[Species], generation: u32, trial: usize) -> Scene {
    populated(base, species, seed(base, Purpose::Generation, generation.into(), trial as u64))
}

/// The arena with as many fish as a generation has, all of the winning species.
pub fn winner_scene(base: &Scene, winner: &Species) -> Scene {
    let count = base.evolution.species * base.evolution.fish_per_species;
    Scene { fish_types: vec![FishType { count, ..species_type(base, winner, "Winner".into()) }], ..base.clone() }
}

pub fn generation_steps(base: &Scene) -> u64 {
    ((f64::from(base.evolution.generation_time) / f64::from(base.time_step)).round() as u64).max(1)
}

/// Plays an arena, and gives its number with each species' fitness: the seconds that its fish lived.
pub(super) struct Bout {
    number: usize,
    simulation: Simulation,
    steps: u64,
}

impl Bout {
    pub fn new(number: usize, scene: Scene, steps: u64) -> Self {
        Self { number, simulation: Simulation::new(Arc::new(scene)), steps }
    }
}

impl Runner for Bout {
    type Output = (usize, Vec<f64>);

    fn step(&mut self, out: &mut Vec<Self::Output>) -> bool {
        if self.simulation.steps() < self.steps && self.simulation.alive() > 0 {
            self.simulation.step();
            return true;
        }
        out.push((
            self.number,
            (0..self.simulation.scene().fish_types.len()).map(|kind| self.simulation.seconds_lived(kind)).collect(),
        ));
        false
    }
}
