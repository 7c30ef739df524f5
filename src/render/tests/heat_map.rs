//! The heat map, against the formulas of docs/model.md.
//!
//! A surface at `distance` pushes along its normal with `1 - distance / margin`, and in these scenes the margin is 10.

use std::sync::Arc;

use glam::{Vec3, vec3};

use super::by_hand::{orbit_lens, picture, rock, shark, wall};
use crate::render::{HeatMap, Slice};
use crate::scene::{Dimensions, FishType, Object, Scene, World};
use crate::sim::Simulation;

const ACROSS_X: Slice = Slice { axis: 0, share: 0.25 };
const ACROSS_Y: Slice = Slice { axis: 1, share: 0.75 };
const ACROSS_Z: Slice = Slice { axis: 2, share: 0.5 };

/// It leaves room for the skin of 0.01 units that a solid has.
const TOLERANCE: f32 = 0.002;

/// A tank of 120 by 60 by 30.
fn tank(objects: &[Object]) -> Scene {
    // The margin takes in a body radius of 0.6.
    let nimble = FishType { count: 1, wall_distance: 9.4, length: 2.0, ..FishType::default() };
    // It would keep farther off than 35% of the shortest side, which is 10.5.
    let shy = FishType { count: 1, wall_distance: 50.0, ..FishType::default() };
    Scene {
        world: World { min: [-60.0, -30.0, 0.0], max: [60.0, 30.0, 30.0], ..World::default() },
        fish_types: vec![nimble, shy],
        objects: objects.to_vec(),
        ..Scene::default()
    }
}

/// It fills x from 18 to 22 and y from -10 to 10, from the floor to the surface.
fn partition() -> Object {
    let mut partition = wall(20.0, 0.0);
    partition.transform.scale = vec3(4.0, 20.0, 30.0);
    partition
}

fn map_for_type(scene: &Scene, type_index: usize, slice: Slice) -> HeatMap {
    let field = Simulation::new(Arc::new(scene.clone())).field();
    HeatMap::sample(|point| field.at(type_index, point), scene.world.bounds(), slice)
}

fn map(scene: &Scene, slice: Slice) -> HeatMap {
    map_for_type(scene, 0, slice)
}

#[track_caller]
fn assert_near(found: Vec3, expected: Vec3) {
    assert!(found.abs_diff_eq(expected, TOLERANCE), "found {found}, expected {expected}");
}

#[track_caller]
fn push_at(map: &HeatMap, point: Vec3) -> Option<Vec3> {
    let sample = map.samples.iter().find(|sample| sample.point.abs_diff_eq(point, TOLERANCE));
    sample.expect("no sample lies there").push
}

#[track_caller]
fn assert_push(map: &HeatMap, point: Vec3, expected: Vec3) {
    assert_near(push_at(map, point).expect("it lies in a solid"), expected);
}

/// The samples of an even grid, row by row.
struct Grid {
    first: Vec3,
    column_step: Vec3,
    columns: usize,
    row_step: Vec3,
    rows: usize,
}

#[track_caller]
fn assert_grid(slice: Slice, grid: Grid) {
    let map = map(&tank(&[]), slice);
    assert_eq!(map.samples.len(), grid.columns * grid.rows);
    for (index, sample) in map.samples.iter().enumerate() {
        let column = (index % grid.columns) as f32;
        let row = (index / grid.columns) as f32;
        assert_near(sample.point, grid.first + grid.column_step * column + grid.row_step * row);
    }
}

#[test]
fn a_slice_across_x_is_sampled_from_edge_to_edge() {
    let first = vec3(-30.0, -30.0, 0.0);
    assert_grid(ACROSS_X, Grid { first, column_step: Vec3::Y * 0.5, columns: 121, row_step: Vec3::Z * 0.5, rows: 61 });
}

#[test]
fn a_slice_across_y_is_sampled_from_edge_to_edge() {
    let first = vec3(-60.0, 15.0, 0.0);
    assert_grid(ACROSS_Y, Grid { first, column_step: Vec3::Z, columns: 31, row_step: Vec3::X, rows: 121 });
}

#[test]
fn a_slice_across_z_is_sampled_from_edge_to_edge() {
    let first = vec3(-60.0, -30.0, 15.0);
    assert_grid(ACROSS_Z, Grid { first, column_step: Vec3::X, columns: 121, row_step: Vec3::Y, rows: 61 });
}

#[test]
fn the_sides_of_a_tank_push_inwards_on_every_slice() {
    let across_x = map(&tank(&[]), ACROSS_X);
    assert_push(&across_x, vec3(-30.0, 0.0, 2.0), vec3(0.0, 0.0, 0.8));
    assert_push(&across_x, vec3(-30.0, -27.5, 27.0), vec3(0.0, 0.75, -0.7));

    let across_y = map(&tank(&[]), ACROSS_Y);
    assert_push(&across_y, vec3(58.0, 15.0, 15.0), vec3(-0.8, 0.0, 0.0));
    assert_push(&across_y, vec3(0.0, 15.0, 30.0), vec3(0.0, 0.0, -1.0));

    let across_z = map(&tank(&[]), ACROSS_Z);
    assert_push(&across_z, vec3(-55.0, 0.0, 15.0), vec3(0.5, 0.0, 0.0));
    assert_push(&across_z, vec3(-58.0, 26.0, 15.0), vec3(0.8, -0.6, 0.0));
    assert_push(&across_z, vec3(-50.0, 0.0, 15.0), Vec3::ZERO);
}

#[test]
fn the_map_is_of_the_fish_type_that_is_asked_for() {
    // 1 - 7 / 10.5, where the first type feels 1 - 7 / 10.
    assert_push(&map_for_type(&tank(&[]), 1, ACROSS_Z), vec3(-53.0, 0.0, 15.0), Vec3::X / 3.0);
}

#[test]
fn a_wall_pushes_away_from_its_faces_and_corners() {
    let map = map(&tank(&[partition()]), ACROSS_Z);
    assert_push(&map, vec3(27.0, 0.0, 15.0), vec3(0.5, 0.0, 0.0));
    assert_push(&map, vec3(14.0, 3.0, 15.0), vec3(-0.6, 0.0, 0.0));
    assert_push(&map, vec3(25.0, 14.0, 15.0), vec3(0.6, 0.8, 0.0) * 0.5);
}

#[test]
fn exactly_the_samples_inside_a_wall_have_no_push() {
    for sample in map(&tank(&[partition()]), ACROSS_Z).samples {
        let point = sample.point.round();
        let is_inside = (18.0..=22.0).contains(&point.x) && (-10.0..=10.0).contains(&point.y);
        assert_eq!(sample.push.is_none(), is_inside, "at {point}");
    }
}

#[test]
fn a_rock_in_a_flat_world_is_a_disc_that_pushes_outwards() {
    let mut scene = tank(&[rock(0.0, 0.0)]);
    scene.world.dimensions = Dimensions::Two;
    let map = map(&scene, ACROSS_Z);
    assert_eq!(push_at(&map, vec3(3.0, -4.0, 0.0)), None);
    assert_push(&map, vec3(6.0, -8.0, 0.0), vec3(0.6, -0.8, 0.0) * 0.6);
    assert_push(&map, vec3(-17.0, 0.0, 0.0), Vec3::ZERO);
}

#[test]
fn a_shark_pushes_from_one_on_its_axis_to_nothing_at_the_flee_radius_of_12() {
    let map = map(&tank(&[shark(vec3(0.0, 0.0, 15.0))]), ACROSS_Z);
    assert_push(&map, vec3(0.0, 3.0, 15.0), vec3(0.0, 0.75, 0.0));
    assert_push(&map, vec3(-1.0, -6.0, 15.0), vec3(0.0, -0.5, 0.0));
    assert_push(&map, vec3(0.0, 12.0, 15.0), Vec3::ZERO);
}

#[test]
fn the_level_rises_by_a_half_for_each_power_of_ten() {
    for (strength, level) in [(0.0, 0.0), (0.001, 0.0), (0.01, 0.0), (0.1, 0.5), (0.25, 0.699), (1.0, 1.0), (3.0, 1.0)]
    {
        let found = HeatMap::level(vec3(0.6, 0.0, -0.8) * strength);
        assert!((found - level).abs() < TOLERANCE, "a push of {strength} has the level {found}");
    }
}

#[test]
fn the_sheet_is_faint_purple_in_calm_water_yellow_at_contact_and_clear_in_a_solid() {
    let scene = tank(&[partition()]);
    let mut picture = picture(&scene, orbit_lens(&scene));
    map(&scene, ACROSS_Z).add_to(&mut picture);
    let color_at = |point: Vec3| {
        let mut positions = picture.sheet.corners.iter().map(|corner| corner.position);
        let index = positions.position(|position| position.abs_diff_eq(point, TOLERANCE)).unwrap();
        picture.sheet.corners[index].paint
    };

    // The two ends of viridis.
    let calm = color_at(vec3(-30.0, 0.0, 15.0));
    assert_near(calm.truncate(), vec3(68.0, 1.0, 84.0) / 255.0);
    assert_eq!(calm.w, 0.25);
    let contact = color_at(vec3(-60.0, 0.0, 15.0));
    assert_near(contact.truncate(), vec3(253.0, 231.0, 37.0) / 255.0);
    assert_eq!(contact.w, 0.8);
    assert_eq!(color_at(vec3(20.0, 0.0, 15.0)).w, 0.0);
}
