//! The rules and measures stated plainly, by brute force in double precision, and the engine held to them.

use std::collections::HashSet;
use std::f64::consts::PI;

use glam::{DQuat, DVec3};
use proptest::prelude::*;

use super::support::{Move, dimensions, named_by_index, run, seeded, start, step_and_watch};
use crate::analysis;
use crate::scene::{Boids, Boundary, Couzin, FishType, Model, Scene, Spawn, World};
use crate::sim::schools::Fish;

/// Another fish, as one fish finds it.
#[derive(Clone, Copy)]
struct Other {
    direction: DVec3,
    distance: f64,
    heading: DVec3,
    is_same_type: bool,
    is_in_view: bool,
}

/// To the nearest image.
fn offset(world: &World, from: &Fish, to: &Fish) -> DVec3 {
    let offset = to.position.as_dvec3() - from.position.as_dvec3();
    let Some(period) = world.period() else {
        return offset;
    };
    let period = period.as_dvec3();
    offset - period * (offset / period).round()
}

/// Everyone else as `fish` found them before the step.
fn others(scene: &Scene, fish: &Move, everyone: &[Move]) -> Vec<Other> {
    let half_view_deg = f64::from(scene.fish_types[fish.type_index].field_of_view) / 2.0;
    let mut others = Vec::new();
    for other in everyone {
        let offset = offset(&scene.world, &fish.before, &other.before);
        if offset != DVec3::ZERO {
            others.push(Other {
                direction: offset.normalize(),
                distance: offset.length(),
                heading: other.before.heading.as_dvec3(),
                is_same_type: other.type_index == fish.type_index,
                is_in_view: offset.angle_between(fish.before.heading.as_dvec3()).to_degrees() <= half_view_deg,
            });
        }
    }
    others
}

fn within(others: &[Other], radius: f32) -> impl Iterator<Item = &Other> {
    others.iter().filter(move |other| other.distance < radius.into())
}

fn mates_within(others: &[Other], radius: f32) -> impl Iterator<Item = &Other> {
    within(others, radius).filter(|other| other.is_same_type && other.is_in_view)
}

fn couzin_wish(zones: &Couzin, others: &[Other]) -> DVec3 {
    if within(others, zones.repulsion_radius).count() > 0 {
        return within(others, zones.repulsion_radius).map(|other| -other.direction).sum();
    }
    let headings: DVec3 = mates_within(others, zones.orientation_radius).map(|mate| mate.heading).sum();
    let attracting =
        mates_within(others, zones.attraction_radius).filter(|mate| mate.distance >= zones.orientation_radius.into());
    let directions: DVec3 = attracting.map(|mate| mate.direction).sum();
    headings.normalize_or_zero() + directions.normalize_or_zero()
}

fn boids_wish(boids: &Boids, heading: DVec3, others: &[Other]) -> DVec3 {
    let headings: DVec3 = mates_within(others, boids.view_radius).map(|mate| mate.heading).sum();
    let offsets: DVec3 = mates_within(others, boids.view_radius).map(|mate| mate.direction * mate.distance).sum();
    let own_space = boids.separation_radius.min(boids.view_radius);
    let intruders = within(others, own_space).filter(|other| other.is_in_view);
    let away: DVec3 = intruders.map(|other| -other.direction * (1.0 - other.distance / f64::from(own_space))).sum();

    let weight = |is_on: bool, weight: f32| if is_on { f64::from(weight) / 50.0 } else { 0.0 };
    let alignment = headings.normalize_or_zero() * weight(boids.alignment_on, boids.alignment);
    let cohesion = offsets.normalize_or_zero() * weight(boids.cohesion_on, boids.cohesion);
    let separation = away.clamp_length_max(1.0) * 4.0 * weight(boids.separation_on, boids.separation);
    heading + alignment + cohesion + separation
}

fn wish(model: &Model, heading: DVec3, others: &[Other]) -> DVec3 {
    let wish = match model {
        Model::Couzin(zones) => couzin_wish(zones, others),
        Model::Boids(boids) => boids_wish(boids, heading, others),
    };
    wish.normalize_or(heading)
}

fn turn(heading: DVec3, wish: DVec3, limit_rad: f64) -> DVec3 {
    if heading.angle_between(wish) <= limit_rad {
        return wish;
    }
    let axis = heading.cross(wish).normalize_or_zero();
    DQuat::from_axis_angle(axis, limit_rad) * heading
}

fn turns_by_the_rules(scene: &Scene, fish: &Move, everyone: &[Move]) -> bool {
    let fish_type = &scene.fish_types[fish.type_index];
    let heading = fish.before.heading.as_dvec3();
    let turned = fish.after.heading.as_dvec3();
    let wish = wish(&fish_type.model, heading, &others(scene, fish, everyone));
    let limit_rad = f64::from(fish_type.turn_rate * scene.time_step).to_radians();
    let is_dead_astern = wish.dot(heading) < -1.0 + 1e-5;
    if is_dead_astern {
        // Rounding picks the side, so only the angle has to agree.
        (heading.angle_between(turned) - limit_rad.min(PI)).abs() <= 5e-3
    } else {
        turn(heading, wish, limit_rad).distance(turned) <= 2e-3
    }
}

fn moves_along_its_new_heading(world: &World, fish: &Move) -> bool {
    /// The default speed times the default time step.
    const STRIDE: f64 = 0.3;
    let moved = offset(world, &fish.before, &fish.after);
    moved.distance(fish.after.heading.as_dvec3() * STRIDE) <= 1e-3
}

/// How far a fish counts its neighbors.
fn schooling_radius(model: &Model) -> f64 {
    match model {
        Model::Couzin(zones) => zones.orientation_radius.max(zones.attraction_radius).into(),
        Model::Boids(boids) => boids.view_radius.into(),
    }
}

/// How far apart two fish of one group may be.
fn widest_radius(model: &Model) -> f64 {
    match model {
        Model::Couzin(zones) => schooling_radius(model).max(zones.repulsion_radius.into()),
        Model::Boids(_) => schooling_radius(model),
    }
}

/// The fish of one type, to be measured.
struct Census<'a> {
    world: &'a World,
    fish: &'a [Fish],
}

impl Census<'_> {
    fn distance(&self, index: usize, other: usize) -> f64 {
        offset(self.world, &self.fish[index], &self.fish[other]).length()
    }

    /// From one fish to each of the others.
    fn distances_from(&self, index: usize) -> impl Iterator<Item = f64> {
        let others = (0..self.fish.len()).filter(move |&other| other != index);
        others.map(move |other| self.distance(index, other))
    }

    fn neighbor_counts(&self, radius: f64) -> Vec<u32> {
        let count_for = |index| self.distances_from(index).filter(|&distance| distance <= radius).count() as u32;
        (0..self.fish.len()).map(count_for).collect()
    }

    /// Zero with fewer than two fish.
    fn mean_nearest_distance(&self) -> f64 {
        let nearest = (0..self.fish.len()).filter_map(|index| self.distances_from(index).reduce(f64::min));
        nearest.sum::<f64>() / self.fish.len().max(1) as f64
    }

    fn groups(&self, radius: f64) -> usize {
        let mut labels: Vec<usize> = (0..self.fish.len()).collect();
        for index in 0..self.fish.len() {
            for other in (0..index).filter(|&other| self.distance(index, other) <= radius) {
                let old_label = labels[index];
                let new_label = labels[other];
                for label in labels.iter_mut().filter(|label| **label == old_label) {
                    *label = new_label;
                }
            }
        }
        labels.into_iter().collect::<HashSet<_>>().len()
    }
}

fn any_radius() -> impl Strategy<Value = f32> {
    prop_oneof![4 => 0.5_f32..12.0, 1 => 12.0_f32..150.0, 1 => Just(0.0_f32)]
}

prop_compose! {
    fn any_couzin()(
        repulsion_radius in 0.0_f32..2.5,
        orientation_radius in any_radius(),
        attraction_radius in any_radius(),
    ) -> Model {
        Model::Couzin(Couzin { repulsion_radius, orientation_radius, attraction_radius })
    }
}

prop_compose! {
    fn any_boids()(
        view_radius in any_radius(),
        separation_radius in any_radius(),
        [alignment, cohesion, separation] in prop::array::uniform3(0.0_f32..100.0),
        [alignment_on, cohesion_on, separation_on] in any::<[bool; 3]>(),
    ) -> Model {
        Model::Boids(Boids {
            view_radius,
            separation_radius,
            alignment,
            cohesion,
            separation,
            alignment_on,
            cohesion_on,
            separation_on,
            ..Boids::default()
        })
    }
}

fn any_spawn() -> impl Strategy<Value = Spawn> {
    let ball = (3.0_f32..15.0).prop_map(|radius| Spawn::Ball { center: [1.0; 3], radius });
    prop_oneof![Just(Spawn::Anywhere), ball]
}

prop_compose! {
    fn noiseless_fish_type()(
        count in 0_u32..150,
        field_of_view in prop_oneof![30.0_f32..360.0, Just(360.0_f32)],
        turn_rate in 10.0_f32..2000.0,
        model in prop_oneof![any_couzin(), any_boids()],
        spawn in any_spawn(),
    ) -> FishType {
        FishType { count, field_of_view, turn_rate, model, spawn, noise: 0.0, ..FishType::default() }
    }
}

prop_compose! {
    /// Worlds from smaller than a radius to so large that the grid folds many times.
    fn open_water()(
        is_flat in any::<bool>(),
        is_periodic in any::<bool>(),
        seed in any::<u64>(),
        max in prop::array::uniform3(prop_oneof![3 => 4.0_f32..80.0, 1 => 80.0_f32..1500.0]),
        fish_types in prop::collection::vec(noiseless_fish_type(), 1..4),
    ) -> Scene {
        let boundary = if is_periodic { Boundary::Periodic } else { Boundary::Open };
        let world = World { dimensions: dimensions(is_flat), min: [-2.0; 3], max, boundary, solid_bodies: false };
        Scene { seed, world, fish_types: named_by_index(fish_types), ..Scene::default() }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_step_on_the_grid_is_the_brute_force_step(scene in open_water()) {
        let mut simulation = start(&scene);
        let mut misses = 0;
        for _ in 0..3 {
            let everyone = step_and_watch(&mut simulation);
            for fish in &everyone {
                if !turns_by_the_rules(&scene, fish, &everyone) || !moves_along_its_new_heading(&scene.world, fish) {
                    misses += 1;
                }
            }
        }
        // Single precision may put a neighbor on the other side of a zone's edge.
        prop_assert!(misses <= 1, "{misses} fish-steps differ");
    }

    #[test]
    fn measures_and_neighbor_counts_are_the_brute_force_ones(scene in open_water()) {
        let simulation = run(&scene, 1);
        for (type_index, measures) in analysis::measures(&simulation.frame()).into_iter().enumerate() {
            let model = &scene.fish_types[type_index].model;
            let census = Census { world: &scene.world, fish: &simulation.state.schools[type_index].fish };
            prop_assert_eq!(simulation.neighbor_counts(type_index), census.neighbor_counts(schooling_radius(model)));
            let nearest = measures.nearest_neighbor.unwrap_or(0.0);
            prop_assert!((nearest - census.mean_nearest_distance()).abs() < 1e-3);
            prop_assert_eq!(measures.groups, census.groups(widest_radius(model)));
        }
    }
}
