//! Frames that are made by hand, against measures that were worked out on paper.

use std::sync::Arc;

use glam::{Vec3, vec3};

use super::{GroupState, Measures, measures};
use crate::frame::{FishView, Frame, Rule, SchoolView};
use crate::scene::{Boundary, FishType, Scene, World};

fn fish(position: Vec3, heading: Vec3) -> FishView {
    FishView { position, heading, speed: 1.0, neighbors: 0, rule: Rule::Cruise }
}

/// The measures of one school, in which `None` is an eaten fish.
fn measure_in(world: World, fish: Vec<Option<FishView>>, reach: f32) -> Measures {
    let fish_type = FishType::default();
    let school = SchoolView::by_hand(&fish_type, fish, &mut 0, reach);
    let scene = Scene { world, fish_types: vec![fish_type], ..Scene::default() };
    measures(&Frame { scene: Arc::new(scene), schools: vec![school], ..Frame::default() })[0]
}

fn measure(fish: impl IntoIterator<Item = FishView>, reach: f32) -> Measures {
    measure_in(World::default(), fish.into_iter().map(Some).collect(), reach)
}

/// Four fish that circle the origin, 2 away from it.
fn mill() -> [FishView; 4] {
    [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y].map(|outward| fish(outward * 2.0, Vec3::Z.cross(outward)))
}

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-6, "{actual} is not {expected}");
}

#[test]
fn a_ring_mills() {
    let measured = measure(mill(), 3.0);
    assert_close(measured.polarization, 0.0);
    assert_close(measured.rotation, 1.0);
    assert_close(measured.nearest_neighbor.unwrap(), 8.0_f64.sqrt());
    assert_eq!(measured.groups, 1);
    assert_eq!(measured.state, GroupState::Milling);
}

#[test]
fn a_ring_beyond_its_reach_is_scattered() {
    let measured = measure(mill(), 2.8);
    assert_eq!(measured.groups, 4);
    assert_eq!(measured.largest_group, 1);
    assert_eq!(measured.state, GroupState::Scattered);
}

#[test]
fn a_ring_mills_across_the_corner_of_a_periodic_world() {
    let world = World { min: [0.0; 3], max: [20.0; 3], boundary: Boundary::Periodic, ..World::default() };
    let wrapped = mill().map(|fish| Some(FishView { position: fish.position.rem_euclid(Vec3::splat(20.0)), ..fish }));
    let measured = measure_in(world, wrapped.to_vec(), 3.0);
    assert_close(measured.rotation, 1.0);
    assert_close(measured.nearest_neighbor.unwrap(), 8.0_f64.sqrt());
    assert_eq!(measured.groups, 1);
}

#[test]
fn only_the_living_are_measured() {
    // The centroid is at x = 2. The headings add up to (2, 1, 0), and only the last fish turns about it.
    let line = vec![
        Some(fish(Vec3::ZERO, Vec3::X)),
        None,
        Some(fish(vec3(1.0, 0.0, 0.0), Vec3::X)),
        Some(fish(vec3(5.0, 0.0, 0.0), Vec3::Y)),
    ];
    let measured = measure_in(World::default(), line, 1.0);
    assert_eq!(measured.alive, 3);
    assert_close(measured.polarization, 5.0_f64.sqrt() / 3.0);
    assert_close(measured.rotation, 1.0 / 3.0);
    assert_close(measured.nearest_neighbor.unwrap(), (1.0 + 1.0 + 4.0) / 3.0);
    assert_eq!(measured.groups, 2);
    assert_eq!(measured.largest_group, 2);
    assert_eq!(measured.state, GroupState::Polarized);
}

#[test]
fn groups_are_chains_through_many_leaves_of_the_tree() {
    // Three rows, 5 apart, whose fish are 1, 2 and 3 apart.
    let row = |count: u8, spacing: f32, y: f32| {
        (0..count).map(move |place| fish(vec3(f32::from(place) * spacing, y, 0.0), Vec3::X))
    };
    let measured = measure(row(50, 1.0, 0.0).chain(row(30, 2.0, 5.0)).chain(row(20, 3.0, 10.0)), 2.0);
    assert_eq!(measured.groups, 1 + 1 + 20);
    assert_eq!(measured.largest_group, 50);
    assert_close(measured.nearest_neighbor.unwrap(), (50.0 + 60.0 + 60.0) / 100.0);
}

#[test]
fn one_fish_has_no_neighbor() {
    assert_eq!(measure([fish(Vec3::ZERO, Vec3::X)], 1.0).nearest_neighbor, None);
}

#[test]
fn a_school_that_was_eaten_measures_nothing() {
    let nothing = Measures {
        alive: 0,
        polarization: 0.0,
        rotation: 0.0,
        nearest_neighbor: None,
        groups: 0,
        largest_group: 0,
        state: GroupState::Scattered,
    };
    assert_eq!(measure_in(World::default(), vec![None; 3], 1.0), nothing);
}

#[test]
fn the_states_have_tunstroms_thresholds() {
    assert_eq!(GroupState::classify(0.66, 0.34, 1.0), GroupState::Polarized);
    assert_eq!(GroupState::classify(0.34, 0.66, 1.0), GroupState::Milling);
    assert_eq!(GroupState::classify(0.34, 0.34, 0.5), GroupState::Swarm);
    assert_eq!(GroupState::classify(0.64, 0.34, 1.0), GroupState::Transitional);
    assert_eq!(GroupState::classify(0.66, 0.36, 1.0), GroupState::Transitional);
    assert_eq!(GroupState::classify(1.0, 0.0, 0.49), GroupState::Scattered);
}

#[test]
fn an_interval_leaves_out_five_percent_of_students_distribution() {
    use std::f64::consts::FRAC_PI_2;

    // With t = sqrt(degrees) tan(angle), the density is that of cos(angle) to the power of one less than the degrees.
    let area_up_to = |end: f64, degrees: i32| {
        let width = end / 20_000.0;
        (0..20_000).map(|slice| ((f64::from(slice) + 0.5) * width).cos().powi(degrees - 1) * width).sum::<f64>()
    };
    for count in (2..=40).chain([100, 1000]) {
        // Its mean is 1, and so is the standard error of that.
        let mut values = vec![0.0; count];
        values[0] = count as f64;
        let estimate = super::Estimate::of(&values).unwrap();
        assert_eq!(estimate.mean, 1.0);
        let degrees = count as i32 - 1;
        let angle = (estimate.margin.unwrap() / f64::from(degrees).sqrt()).atan();
        let covered = area_up_to(angle, degrees) / area_up_to(FRAC_PI_2, degrees);
        assert!((covered - 0.95).abs() < 2e-5, "{count} values: {covered}");
    }
    assert_eq!(super::Estimate::of(&[3.0]).unwrap().margin, None);
}
