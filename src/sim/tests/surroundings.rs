//! How fish keep clear of each other's bodies, of solids and of the glass.

use fearless_simd::{Level, dispatch};
use glam::Vec3;
use proptest::prelude::*;

use super::support::{all_fish, example, fish_in_order, lone_fish, run, scene, seeded, start, step_and_watch};
use crate::geometry::{Bounds, Placement, Solid, direction_at, jitter, unit};
use crate::scene::{Scene, TankShape, World};
use crate::sim::neighbors::Packed;
use crate::sim::surroundings::{Areas, Obstacles, Vicinity};

#[test]
fn solid_bodies_separate_even_from_one_point() {
    /// Of fish that are 1 and 3 long.
    const BODY_RADII: [f32; 2] = [0.3, 0.9];
    let heap = "speed: 1, model: Couzin(repulsion_radius: 0), spawn: Ball(center: (0, 0, 25), radius: 0)";
    for dimensions in ["Two", "Three"] {
        let scene = scene(&format!(
            r#"world: (dimensions: {dimensions}),
            fish_types: [(name: "a", count: 40, {heap}), (name: "b", count: 20, length: 3, {heap})]"#
        ));
        let all = all_fish(&run(&scene, 80));
        for (index, (type_index, fish)) in all.iter().enumerate() {
            for (other_type_index, other) in &all[..index] {
                let touching = BODY_RADII[*type_index] + BODY_RADII[*other_type_index];
                let share = fish.position.distance(other.position) / touching;
                assert!(share > 0.85, "{dimensions}: two fish are {share} of their touching distance apart");
            }
        }
    }
}

fn is_at_the_glass(world: &World, position: Vec3) -> bool {
    const NEAR: f32 = 1.5;
    let tank = world.bounds();
    let from_center = (position - tank.center()).abs();
    let clear_reach = tank.size() / 2.0 - NEAR;
    (0..world.axes()).any(|axis| from_center[axis] > clear_reach[axis])
}

#[test]
fn schools_flow_round_obstacles_and_stay_off_the_glass() {
    /// A fish has stalled if it covers less than this share of its stride.
    const STALLED_SHARE: f32 = 0.3;
    for name in ["reef", "obstacle-course", "boids-obstacles", "tank"] {
        let scene = example(name);
        let mut simulation = run(&scene, 100);
        let mut samples = 0;
        let mut at_the_glass = 0;
        let mut stalled = 0;
        for _ in 0..500 {
            for fish in step_and_watch(&mut simulation) {
                samples += 1;
                if is_at_the_glass(&scene.world, fish.after.position) {
                    at_the_glass += 1;
                }
                let covered = fish.before.position.distance(fish.after.position);
                if covered < STALLED_SHARE * fish.after.speed * scene.time_step {
                    stalled += 1;
                }
            }
        }
        assert!(at_the_glass * 25 < samples, "{name}: {at_the_glass} of {samples} are at the glass");
        assert!(stalled * 50 < samples, "{name}: {stalled} of {samples} have stalled");
    }
}

/// The fields of fish that take no notice of each other.
const LONERS: &str = "model: Couzin(repulsion_radius: 0, orientation_radius: 0, attraction_radius: 0)";

/// The box that each fish ranges over in `steps` steps, after `warmup`.
fn ranges(scene: &Scene, warmup: usize, steps: usize) -> Vec<Bounds> {
    let mut simulation = run(scene, warmup);
    let mut ranges = vec![Bounds::EMPTY; scene.fish_count()];
    for _ in 0..steps {
        simulation.step();
        for (range, fish) in ranges.iter_mut().zip(fish_in_order(&simulation)) {
            *range = range.including(fish.position);
        }
    }
    ranges
}

#[test]
fn a_fish_passes_a_door_of_six_lengths_and_an_arch() {
    let jambs = "Wall(position: (0, 23, 0), scale: (1, 40, 50)), Wall(position: (0, -23, 0), scale: (1, 40, 50))";
    let arch = format!("{jambs}, Wall(position: (0, 0, 7), scale: (1, 8, 43))");
    for (dimensions, objects) in [("Two", jambs), ("Three", &arch)] {
        let fish = lone_fish(Vec3::new(-8.0, 0.0, 3.5), Vec3::X);
        let mut scene =
            scene(&format!("world: (dimensions: {dimensions}), fish_types: [({fish})], objects: [{objects}]"));
        let mut passed = 0;
        for seed in 0..20 {
            scene.seed = seed;
            passed += usize::from(ranges(&scene, 0, 60)[0].max.x > 1.0);
        }
        assert!(passed >= 18, "{dimensions}: {passed} of 20 pass");
    }
}

#[test]
fn every_fish_leaves_a_wedge_of_any_angle() {
    for (dimensions, model) in
        [("Two", LONERS), ("Three", LONERS), ("Two", "model: Couzin()"), ("Two", "model: BurstCoast()")]
    {
        for angle_deg in [6.0_f32, 12.0, 30.0, 60.0, 100.0] {
            // The two walls meet at the origin, and the fish start 12 from there.
            let wall = |side: f32| {
                let (sin, cos) = (side * angle_deg / 2.0).to_radians().sin_cos();
                let place = format!("position: ({}, {}, -1)", -12.0 * cos, 12.0 * sin);
                format!("Wall({place}, rotation: (0, 0, {}), scale: (25, 0.2, 52))", -side * angle_deg / 2.0)
            };
            let scene = scene(&format!(
                "world: (dimensions: {dimensions}), objects: [{}, {}],
                fish_types: [(count: 12, {model}, spawn: Ball(center: (-12, 0, 20), radius: 0.3))]",
                wall(1.0),
                wall(-1.0)
            ));
            for range in ranges(&scene, 0, 600) {
                assert!(range.min.x < -25.0 || range.size().y > 40.0, "{dimensions}, {model}, {angle_deg}°: {range:?}");
            }
        }
    }
}

#[test]
fn no_fish_dithers_in_a_corner_even_without_noise() {
    for world in ["dimensions: Two", "dimensions: Three", "dimensions: Three, shape: Round"] {
        for limit in [90, 30] {
            let scene = scene(&format!(
                "world: ({world}, min: (0, 0, 0), max: (30, 30, 30), solid_bodies: false),
                fish_types: [(count: 300, noise: 0, max_pitch: {limit}, {LONERS})]"
            ));
            for range in ranges(&scene, 300, 200) {
                assert!(range.size().max_element() > 10.0, "{world}, pitch {limit}: {range:?}");
            }
        }
    }
}

#[test]
fn the_wall_distance_sets_how_near_fish_come_to_the_glass() {
    let median_gap = |model: &str, wall_distance: f32| {
        let scene = scene(&format!(
            "world: (dimensions: Two, shape: Round, solid_bodies: false),
            fish_types: [(count: 101, wall_distance: {wall_distance}, {model})]"
        ));
        let mut gaps: Vec<f32> =
            fish_in_order(&run(&scene, 900)).iter().map(|fish| 40.0 - fish.position.length()).collect();
        gaps.sort_by(f32::total_cmp);
        gaps[50]
    };
    for model in [LONERS, "length: 3, model: BurstCoast(view_radius: 0, kick_noise: 0.2)"] {
        let following = median_gap(model, 0.0);
        assert!(following < 3.0, "{model}: {following}");
        let shy = median_gap(model, 8.0);
        assert!((7.0..13.0).contains(&shy), "{model}: {shy}");
    }
}

#[test]
fn fish_start_all_over_a_round_tank() {
    let fish = fish_in_order(&start(&scene("world: (shape: Round), fish_types: [(count: 4000)]")));
    let share_within =
        |radius: f32| fish.iter().filter(|fish| fish.position.truncate().length() <= radius).count() as f32 / 4000.0;
    assert_eq!(share_within(40.0), 1.0);
    assert!((share_within(20.0) - 0.25).abs() < 0.03);
    assert!((share_within(38.0) - 0.9).abs() < 0.02);
}

#[test]
fn an_ocean_has_a_seabed_and_a_surface_but_no_sides() {
    let ranges =
        ranges(&scene(&format!("world: (boundary: Ocean), fish_types: [(count: 50, speed: 10, {LONERS})]")), 0, 400);
    let all = ranges.into_iter().fold(Bounds::EMPTY, Bounds::union);
    assert!(all.min.z >= 0.0 && all.max.z <= 50.0, "{all:?}");
    assert!(all.min.x < -100.0 && all.max.y > 100.0, "{all:?}");
}

#[test]
fn a_wall_hides_a_shark_only_if_it_blocks_sight() {
    let fish = lone_fish(Vec3::X * -6.0, Vec3::Y);
    let speed_beside = |blocks_sight: bool| {
        let objects = format!("Wall(scale: (1, 100, 1), blocks_sight: {blocks_sight}), Shark(position: (4, 0, 0))");
        let scene = scene(&format!("world: (dimensions: Two), fish_types: [({fish})], objects: [{objects}]"));
        fish_in_order(&run(&scene, 1))[0].speed
    };
    assert_eq!(speed_beside(true), 3.0);
    assert!(speed_beside(false) > 3.5);
}

#[test]
fn no_fish_stays_in_a_crevice_between_rocks_and_the_glass() {
    let rock = |index: u64| {
        let place = direction_at(index as f32 * 0.7).clamp(Vec3::splat(-0.7), Vec3::splat(0.7)) * 36.0;
        let scale = jitter(index) * 3.0 + 9.0;
        format!(
            "Rock(position: {:?}, scale: {:?}, template: {})",
            <(f32, f32, f32)>::from(place),
            <(f32, f32, f32)>::from(scale),
            index % 6
        )
    };
    let rocks = (0..9).map(rock).collect::<Vec<_>>().join(", ");
    for (dimensions, max_pitch) in [("Two", 90), ("Three", 90), ("Three", 30)] {
        let scene = scene(&format!(
            "world: (dimensions: {dimensions}, min: (-30, -30, 0), max: (30, 30, 20), solid_bodies: false), objects: [{rocks}],
            fish_types: [(count: 300, max_pitch: {max_pitch}, spawn: Ball(center: (0, 0, 10), radius: 8), {LONERS})]"
        ));
        for range in ranges(&scene, 1200, 600) {
            assert!(range.size().max_element() > 8.0, "{dimensions}, pitch {max_pitch}: {range:?}");
        }
    }
}

#[test]
fn a_school_does_not_freeze_where_a_wall_meets_the_glass_in_3d() {
    for (angle_deg, model) in [(8, "Couzin()"), (18, "Boids()"), (30, "Couzin()")] {
        let scene = scene(&format!(
            "fish_types: [(count: 20, model: {model}, spawn: Ball(center: (-10, -38, 25), radius: 2))],
            objects: [Wall(position: (40, -40, 0), rotation: (0, 0, -{angle_deg}), scale: (120, 1, 50))]"
        ));
        for range in ranges(&scene, 2400, 600) {
            assert!(range.size().max_element() > 8.0, "{angle_deg}°: {range:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_fishs_own_vicinity_finds_what_testing_every_solid_does(
        rocks in prop_oneof![1_u64..32, 32_u64..200],
        [x, y, z] in [-59.0_f32..59.0, -39.0_f32..39.0, 1.0_f32..49.0],
        radius in 0.5_f32..8.0,
        count in 1_usize..=8,
        spread in prop_oneof![Just(0.5_f32), Just(20.0)],
        shape in prop_oneof![Just(TankShape::Box), Just(TankShape::Round)],
        key in any::<u64>(),
    ) {
        let world = World { shape, ..World::default() };
        let rock = |number: u64| {
            let position = world.bounds().center() + world.bounds().size() / 2.0 * jitter(number);
            Solid::rock(Placement::new(position, Vec3::ZERO, Vec3::splat(5.0)), 0)
        };
        let obstacles = Obstacles::new(world, (0..rocks).map(rock).collect(), 6.0);
        let paths: Vec<[Vec3; 2]> = (0..count as u64)
            .map(|lane| {
                let center = Vec3::new(x, y, z) + jitter(!key ^ lane) * spread;
                let center = world.enclosure().confine(center, 0.1);
                [center, center + unit(jitter(key ^ lane)) * 2.0 * radius]
            })
            .collect();
        let mut ends = [Packed::default(); 2];
        for (lane, &[from, to]) in paths.iter().enumerate() {
            ends[0].set(lane, from);
            ends[1].set(lane, to);
        }
        let mut found = vec![None; count];
        dispatch!(Level::new(), simd => {
            let areas = Areas::about(ends[0].load(simd), ends[1].load(simd), 0.0);
            Vicinity::for_each_unclear(&obstacles, areas, count, |lane, own| {
                found[lane] = own.first_surface(paths[lane][0], paths[lane][1]).map(|hit| hit.fraction);
            });
        });
        for (&[from, to], found) in paths.iter().zip(found) {
            let hits = obstacles.solids.iter().filter_map(|solid| solid.hit(from, to)).chain(world.enclosure().exit(from, to));
            prop_assert_eq!(found, hits.map(|hit| hit.fraction).reduce(f32::min));
        }
    }
}
