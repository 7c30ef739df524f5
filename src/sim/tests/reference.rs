//! The rules and measures stated plainly, by brute force in double precision, and the engine held to them.

use std::collections::HashSet;
use std::f64::consts::PI;

use glam::{DQuat, DVec3, Vec3};
use proptest::prelude::*;

use super::support::{Move, dimensions, named_by_index, run, scene, seeded, start, step_and_watch};
use crate::analysis;
use crate::frame::Rule;
use crate::scene::{
    Boids, Boundary, Build, BurstCoast, Couzin, FishType, Model, Object, ObjectKind, Pose, Scene, Spawn, Trait,
    Transform, Variation, Wall, World,
};
use crate::sim::Simulation;
use crate::sim::schools::Fish;

/// Another fish, as one fish finds it.
#[derive(Clone, Copy)]
struct Other {
    direction: DVec3,
    distance: f64,
    heading: DVec3,
    is_mate: bool,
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

/// Whether the line of sight passes through one of the scene's walls, which are not turned, or through an image of one.
fn is_hidden(scene: &Scene, eye: DVec3, offset: DVec3) -> bool {
    /// A wall is solid this far outside what is drawn.
    const SKIN: f64 = 0.01;
    let period = scene.world.flatten(scene.world.period().unwrap_or_default()).as_dvec3();
    let is_crossed = |wall: &Object, laps: DVec3| {
        let half_size = wall.transform.scale.as_dvec3() / 2.0;
        let from_middle = eye + laps * period - (wall.transform.position.as_dvec3() + DVec3::Z * half_size.z);
        let mut inside = [0.0_f64, 1.0];
        for axis in 0..scene.world.axes() {
            let [low, high] =
                [-1.0, 1.0].map(|side| (side * (half_size[axis] + SKIN) - from_middle[axis]) / offset[axis]);
            inside = [inside[0].max(low.min(high)), inside[1].min(low.max(high))];
        }
        inside[0] <= inside[1]
    };
    let images =
        (0..27).map(|index| DVec3::new(f64::from(index % 3), f64::from(index / 3 % 3), f64::from(index / 9)) - 1.0);
    scene.objects.iter().any(|wall| wall.kind.blocks_sight() && images.clone().any(|laps| is_crossed(wall, laps)))
}

/// Everyone that no wall hides, nearest first, as `fish` found them before the step.
fn others(scene: &Scene, fish: &Move, everyone: &[Move]) -> Vec<Other> {
    let half_view_deg = f64::from(scene.fish_types[fish.type_index].field_of_view) / 2.0;
    let mut others = Vec::new();
    for other in everyone {
        let offset = offset(&scene.world, &fish.before, &other.before);
        let [own_type, other_type] = [fish, other].map(|fish| &scene.fish_types[fish.type_index]);
        if offset != DVec3::ZERO && !is_hidden(scene, fish.before.position.as_dvec3(), offset) {
            others.push(Other {
                direction: offset.normalize(),
                distance: offset.length(),
                heading: other.before.heading.as_dvec3(),
                is_mate: other.type_index == fish.type_index
                    || (!own_type.group.is_empty() && own_type.group == other_type.group),
                is_in_view: offset.angle_between(fish.before.heading.as_dvec3()).to_degrees() <= half_view_deg,
            });
        }
    }
    others.sort_by(|one, other| one.distance.total_cmp(&other.distance));
    others
}

/// The `nearest` of `others` that are within `radius` and that `counts` holds for; all such if that is 0.
fn sensed(others: &[Other], nearest: u32, radius: f32, counts: fn(&Other) -> bool) -> Vec<Other> {
    let within = others.iter().copied().filter(|other| other.distance < radius.into() && counts(other));
    within.take(if nearest == 0 { usize::MAX } else { nearest as usize }).collect()
}

fn is_mate_in_view(other: &Other) -> bool {
    other.is_mate && other.is_in_view
}

fn couzin_wish(zones: &Couzin, build: &Build, nearest: u32, others: &[Other]) -> DVec3 {
    let too_close = sensed(others, nearest, zones.repulsion_radius * build[Trait::RepulsionRadius], |_| true);
    if !too_close.is_empty() {
        return too_close.iter().map(|other| -other.direction).sum();
    }
    let orientation_radius = zones.orientation_radius * build[Trait::OrientationRadius];
    let attraction_radius = zones.attraction_radius * build[Trait::AttractionRadius];
    let mates = sensed(others, nearest, orientation_radius.max(attraction_radius), is_mate_in_view);
    let (orienting, attracting): (Vec<Other>, Vec<Other>) =
        mates.iter().partition(|mate| mate.distance < orientation_radius.into());
    let headings: DVec3 = orienting.iter().map(|mate| mate.heading).sum();
    let directions: DVec3 = attracting.iter().map(|mate| mate.direction).sum();
    headings.normalize_or_zero() + directions.normalize_or_zero()
}

fn boids_wish(boids: &Boids, build: &Build, nearest: u32, heading: DVec3, others: &[Other]) -> DVec3 {
    let view_radius = boids.view_radius * build[Trait::ViewRadius];
    let mates = sensed(others, nearest, view_radius, is_mate_in_view);
    let headings: DVec3 = mates.iter().map(|mate| mate.heading).sum();
    let offsets: DVec3 = mates.iter().map(|mate| mate.direction * mate.distance).sum();
    let own_space = (boids.separation_radius * build[Trait::SeparationRadius]).min(view_radius);
    let intruders = sensed(others, nearest, own_space, |other| other.is_in_view);
    let away: DVec3 =
        intruders.iter().map(|other| -other.direction * (1.0 - other.distance / f64::from(own_space))).sum();

    let weight = |is_on: bool, weight: f32| if is_on { f64::from(weight) / 50.0 } else { 0.0 };
    let alignment = headings.normalize_or_zero() * weight(boids.alignment_on, boids.alignment);
    let cohesion = offsets.normalize_or_zero() * weight(boids.cohesion_on, boids.cohesion);
    let separation = away.clamp_length_max(1.0) * 4.0 * weight(boids.separation_on, boids.separation);
    heading + alignment + cohesion + separation
}

/// The angle from one direction to another, as seen from above.
fn bearing(from: DVec3, to: DVec3) -> f64 {
    to.y.atan2(to.x) - from.y.atan2(from.x)
}

/// The turn of a kick without noise, far from walls.
fn kick_turn(kicks: &BurstCoast, build: &Build, nearest: u32, heading: DVec3, others: &[Other]) -> f64 {
    let turn_for = |mate: &Other| {
        let distance = mate.distance;
        let psi = bearing(heading, mate.direction);
        let delta = bearing(heading, mate.heading);
        let attraction = 0.12 * (distance / 3.0 - 1.0) / (1.0 + (distance / 20.0).powi(2))
            * (1.395 * psi.sin() * (1.0 - 0.33 * psi.cos()))
            * (0.9326 * (1.0 - 0.48 * delta.cos() - 0.31 * (2.0 * delta).cos()));
        let alignment = 0.09
            * (distance / 3.0 + 1.0)
            * (-(distance / 20.0).powi(2)).exp()
            * (1.6385 * delta.sin() * (1.0 + 0.3 * (2.0 * delta).cos()))
            * (0.9012 * (1.0 + 0.6 * psi.cos() - 0.32 * (2.0 * psi).cos()));
        attraction + alignment
    };
    let mates = sensed(others, nearest, kicks.view_radius * build[Trait::ViewRadius], |other| other.is_mate);
    let mut turns: Vec<f64> = mates.iter().map(turn_for).collect();
    turns.sort_by(|one, other| other.abs().total_cmp(&one.abs()));
    turns.iter().take(if kicks.most_influential == 0 { usize::MAX } else { kicks.most_influential as usize }).sum()
}

fn turn(heading: DVec3, wish: DVec3, limit_rad: f64) -> DVec3 {
    if heading.angle_between(wish) <= limit_rad {
        return wish;
    }
    let axis = heading.cross(wish).normalize_or_zero();
    DQuat::from_axis_angle(axis, limit_rad) * heading
}

fn turns_by_the_rules(scene: &Scene, fish: &Move, build: &Build, everyone: &[Move]) -> bool {
    let fish_type = &scene.fish_types[fish.type_index];
    let heading = fish.before.heading.as_dvec3();
    let turned = fish.after.heading.as_dvec3();
    let others = others(scene, fish, everyone);
    let wish = match &fish_type.model {
        Model::Couzin(zones) => couzin_wish(zones, build, fish_type.nearest, &others),
        Model::Boids(boids) => boids_wish(boids, build, fish_type.nearest, heading, &others),
        Model::BurstCoast(kicks) => {
            let error = bearing(heading, turned) - kick_turn(kicks, build, fish_type.nearest, heading, &others);
            let glides = heading == turned && (fish.after.speed / fish.before.speed - (-0.125_f32).exp()).abs() < 1e-5;
            return glides || error.cos() > 0.0 && error.sin().abs() < 2e-3;
        }
    };
    let wish = wish.normalize_or(heading);
    let limit_rad = f64::from(fish_type.turn_rate * build[Trait::TurnRate] * scene.time_step).to_radians();
    let is_dead_astern = wish.dot(heading) < -1.0 + 1e-5;
    if is_dead_astern {
        // Rounding picks the side, so only the angle has to agree.
        (heading.angle_between(turned) - limit_rad.min(PI)).abs() <= 5e-3
    } else {
        turn(heading, wish, limit_rad).distance(turned) <= 2e-3
    }
}

fn moves_along_its_new_heading(scene: &Scene, fish: &Move, build: &Build) -> bool {
    /// The default speed times the default time step.
    const STRIDE: f32 = 0.3;
    let swims_steadily = scene.fish_types[fish.type_index].model.swims_steadily();
    let stride = if swims_steadily { STRIDE * build[Trait::Speed] } else { fish.after.speed * scene.time_step };
    offset(&scene.world, &fish.before, &fish.after).distance((fish.after.heading * stride).as_dvec3()) <= 1e-3
}

/// Takes three steps, and counts the fish-steps that differ from the rules. Those that a wall steers are left out.
fn misses_in_three_steps(scene: &Scene) -> usize {
    let mut simulation = start(scene);
    let mut misses = 0;
    for _ in 0..3 {
        let is_free = free_of_walls(&simulation);
        let frame = simulation.frame();
        let everyone = step_and_watch(&mut simulation);
        for (fish, _) in everyone.iter().zip(is_free).filter(|&(_, is_free)| is_free) {
            let build = frame.schools[fish.type_index].builds.of(fish.before.ordinal());
            let is_right =
                turns_by_the_rules(scene, fish, build, &everyone) && moves_along_its_new_heading(scene, fish, build);
            misses += usize::from(!is_right);
        }
    }
    misses
}

/// For each fish in the order of their ids.
fn free_of_walls(simulation: &Simulation) -> Vec<bool> {
    let is_free = |id| {
        let explanation = simulation.explain(id).unwrap();
        explanation.way.is_none_or(|way| way.normal.is_none()) && explanation.decision.terms[Rule::Margin] == Vec3::ZERO
    };
    (0..simulation.alive() as u32).map(|id| simulation.scene().objects.is_empty() || is_free(id)).collect()
}

/// How far a fish counts its neighbors.
fn schooling_radius(model: &Model) -> f64 {
    match model {
        Model::Couzin(zones) => zones.orientation_radius.max(zones.attraction_radius).into(),
        Model::Boids(boids) => boids.view_radius.into(),
        Model::BurstCoast(kicks) => kicks.view_radius.into(),
    }
}

/// How far apart two fish of one group may be.
fn widest_radius(model: &Model) -> f64 {
    match model {
        Model::Couzin(zones) => schooling_radius(model).max(zones.repulsion_radius.into()),
        Model::Boids(_) | Model::BurstCoast(_) => schooling_radius(model),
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
    let ball = (3.0_f32..15.0).prop_map(|radius| Spawn::ball([1.0; 3], radius));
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
        let world = World { dimensions: dimensions(is_flat), min: [-2.0; 3], max, boundary, solid_bodies: false, ..World::default() };
        Scene { seed, world, fish_types: named_by_index(fish_types), ..Scene::default() }
    }
}

prop_compose! {
    fn any_kicks()(view_radius in any_radius(), most_influential in 0_u32..4) -> Model {
        let noiseless = BurstCoast { kick_speed: 3.0, kick_noise: 0.0, kick_interval: 0.15, ..BurstCoast::default() };
        Model::BurstCoast(BurstCoast { view_radius, most_influential, ..noiseless })
    }
}

prop_compose! {
    fn individual_fish_type()(
        fish_type in noiseless_fish_type(),
        kicks in prop::option::weighted(0.3, any_kicks()),
        nearest in prop_oneof![Just(0), 1_u32..9],
        group in prop_oneof![Just(""), Just("G")],
        spread in prop_oneof![Just(0.0), 0.01_f32..0.4],
    ) -> FishType {
        let variation = Variation {
            speed: spread,
            length: spread,
            turn_rate: spread,
            repulsion_radius: spread,
            orientation_radius: spread,
            attraction_radius: spread,
            separation_radius: spread,
            view_radius: spread,
        };
        FishType { model: kicks.unwrap_or(fish_type.model), nearest, group: group.into(), variation, ..fish_type }
    }
}

prop_compose! {
    /// Within a world that reaches from -2 to 40.
    fn any_screen()(
        position in prop::array::uniform3(6.0_f32..24.0),
        scale in prop::array::uniform3(0.1_f32..15.0),
        blocks_sight in prop::bool::weighted(0.8),
    ) -> Object {
        let transform = Transform { position: position.into(), scale: scale.into(), ..Transform::default() };
        Object::new(transform, ObjectKind::Wall(Wall { blocks_sight }))
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_step_on_the_grid_is_the_brute_force_step(scene in open_water()) {
        let misses = misses_in_three_steps(&scene);
        // Single precision may put a neighbor on the other side of a zone's edge.
        prop_assert!(misses <= 1, "{misses} fish-steps differ");
    }

    #[test]
    fn individuals_groups_nearest_neighbors_and_kicks_follow_the_rules(
        mut scene in open_water(),
        fish_types in prop::collection::vec(individual_fish_type(), 1..4),
    ) {
        scene.fish_types = named_by_index(fish_types);
        let misses = misses_in_three_steps(&scene);
        prop_assert!(misses <= 1, "{misses} fish-steps differ");
    }

    #[test]
    fn a_straggler_changes_nothing_for_the_others(mut scene in open_water(), far in prop::array::uniform3(-1e9_f32..1e9)) {
        scene.world.boundary = Boundary::Open;
        let straggler = Pose { position: [far[0].abs() + 1e6, far[1], far[2]], heading: [1.0, 0.0, 0.0] };
        scene.fish_types[0].spawn = Spawn::Listed(vec![straggler].into());
        // Its own stride is lost in rounding, in each step.
        let misses = misses_in_three_steps(&scene);
        prop_assert!(misses <= 3 + 1, "{misses} fish-steps differ");
    }

    #[test]
    fn fish_sense_just_those_that_no_wall_hides(
        mut scene in open_water(),
        nearest in prop_oneof![Just(0), 1_u32..9],
        walls in prop::collection::vec(any_screen(), 1..4),
    ) {
        scene.world.max = [40.0; 3];
        scene.add_objects(walls);
        scene.fish_types[0].nearest = nearest;
        let misses = misses_in_three_steps(&scene);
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

#[test]
fn a_throng_follows_the_rules_and_is_counted_exactly() {
    for dimensions in ["Two", "Three"] {
        let scene = scene(&format!(
            "world: (dimensions: {dimensions}, solid_bodies: false), fish_types: [(count: 5000, noise: 0,
                spawn: Ball(center: (0, 0, 25), radius: 16), model: Couzin(repulsion_radius: 0.1, orientation_radius: 2))]"
        ));
        let mut simulation = start(&scene);
        assert!(simulation.state.schools[0].grid_fit().is_throng);
        let counts = simulation.neighbor_counts(0);
        let fish = &simulation.state.schools[0].fish;
        let count_for =
            |one: &Fish| fish.iter().filter(|other| one.position.distance_squared(other.position) <= 196.0).count();
        assert!(fish.iter().zip(&counts).step_by(7).all(|(one, &count)| count_for(one) == count as usize + 1));
        assert_eq!(simulation.mean_neighbors(), f64::from(counts.iter().sum::<u32>()) / 5000.0);

        let everyone = step_and_watch(&mut simulation);
        let misses =
            everyone.iter().step_by(25).filter(|fish| !turns_by_the_rules(&scene, fish, &Build::TYPICAL, &everyone));
        assert!(misses.count() <= 1);
    }
}
