//! Any scene that validates runs.

use glam::Vec3;
use proptest::array::uniform3;
use proptest::prelude::*;

use super::support::{dimensions, fish_in_order, is_in_the_water, named_by_index, run, scene, seeded};
use crate::analysis;
use crate::scene::{
    Boids, Boundary, BurstCoast, Couzin, FishType, Model, Object, ObjectKind, Rock, Scene, Shark, Spawn, TankShape,
    Target, Transform, Variation, Wall, World,
};

fn assert_runs(scene: &Scene) {
    let simulation = run(scene, 6);
    for fish in fish_in_order(&simulation) {
        assert!(fish.position.is_finite(), "{fish:?}");
        assert!((fish.heading.length() - 1.0).abs() < 1e-3, "{fish:?}");
        assert!(fish.speed.is_finite(), "{fish:?}");
        assert!(is_in_the_water(&scene.world, fish.position), "{fish:?}");
    }
    for shark in &simulation.state.sharks {
        assert!(shark.position.is_finite());
        assert!(shark.heading.is_finite());
    }
    let frame = simulation.frame_counting_neighbors();
    assert_eq!(frame.alive(), simulation.alive());
    for measures in analysis::measures(&frame) {
        assert!(measures.polarization.is_finite());
        assert!(measures.rotation.is_finite());
        assert!(measures.nearest_neighbor.is_none_or(f64::is_finite));
    }
    if let Some(explanation) = simulation.explain(0) {
        assert!(explanation.decision.wish.is_finite());
    }
}

/// Scene text: the fields that size the world, and what is in it.
struct Corner {
    bounds: &'static str,
    contents: &'static str,
}

const KNOWN_CORNERS: [Corner; 7] = [
    Corner { bounds: "", contents: "fish_types: []" },
    Corner { bounds: "", contents: "fish_types: [(count: 0)], objects: [Shark(eats: true), Shark()]" },
    // All fish at one point.
    Corner { bounds: "", contents: "fish_types: [(count: 1500, spawn: Ball(center: (0, 0, 9), radius: 0))]" },
    // A world full of rock.
    Corner {
        bounds: "",
        contents: "fish_types: [(count: 500)], objects: [Rock(position: (0, 0, -200), scale: (900, 900, 900)), Shark()]",
    },
    // Fish longer than their world.
    Corner { bounds: "min: (0, 0, 0), max: (2, 2, 2)", contents: "fish_types: [(count: 1500, length: 3)]" },
    // Radii far below the world's size, and far above it.
    Corner {
        bounds: "min: (-1e9, -1e9, -1e9), max: (1e9, 1e9, 1e9)",
        contents: "fish_types: [(
            count: 3000,
            model: Couzin(repulsion_radius: 1e-6, orientation_radius: 1e-5, attraction_radius: 1e-4),
        )]",
    },
    Corner {
        bounds: "",
        contents: "fish_types: [(count: 500, model: Boids(view_radius: 1e9, separation_radius: 1e9))]",
    },
];

#[test]
fn the_known_corners_run() {
    for dimensions in ["Two", "Three"] {
        for boundary in ["Tank", "Tank, shape: Round", "Periodic", "Open", "Ocean"] {
            for Corner { bounds, contents } in KNOWN_CORNERS {
                let world = format!("world: (dimensions: {dimensions}, boundary: {boundary}, {bounds})");
                assert_runs(&scene(&format!("{world}, {contents}")));
            }
        }
    }
}

/// Powers of ten between two exponents, with extra weight on both ends and on everyday values.
fn magnitude(lowest: i32, highest: i32) -> impl Strategy<Value = f32> + Clone {
    let exponent = prop_oneof![Just(lowest), Just(highest), lowest..=highest, Just(0), Just(1)];
    // Parsing gives the very number that a file would, so a limit is met and not passed.
    exponent.prop_map(|exponent| format!("1e{exponent}").parse().unwrap())
}

/// Zero, or anything from almost zero to the power of ten with the exponent `highest`.
fn amount(highest: i32) -> impl Strategy<Value = f32> + Clone {
    prop_oneof![1 => Just(0.0), 6 => magnitude(-30, highest)]
}

fn distance() -> impl Strategy<Value = f32> + Clone {
    amount(9)
}

fn rate() -> impl Strategy<Value = f32> + Clone {
    amount(6)
}

fn size() -> impl Strategy<Value = f32> + Clone {
    magnitude(-4, 6)
}

fn angle() -> impl Strategy<Value = f32> {
    prop_oneof![Just(0.0_f32), Just(360.0), 0.0_f32..360.0]
}

fn point() -> impl Strategy<Value = Vec3> {
    let with_sign = |(distance, is_negative): (f32, bool)| if is_negative { -distance } else { distance };
    let coordinate = (distance(), any::<bool>()).prop_map(with_sign);
    uniform3(coordinate).prop_map(Vec3::from)
}

prop_compose! {
    fn extreme_couzin()(
        repulsion_radius in distance(),
        orientation_radius in distance(),
        attraction_radius in distance(),
    ) -> Model {
        Model::Couzin(Couzin { repulsion_radius, orientation_radius, attraction_radius })
    }
}

prop_compose! {
    fn extreme_boids()(view_radius in distance(), separation_radius in distance()) -> Model {
        Model::Boids(Boids { view_radius, separation_radius, ..Boids::default() })
    }
}

fn share() -> impl Strategy<Value = f32> {
    prop_oneof![Just(0.0), Just(1.0), 0.0_f32..1.0]
}

prop_compose! {
    fn extreme_kicks()(
        kick_speed in rate(),
        [kick_interval, glide_time] in [magnitude(-3, 3), magnitude(-3, 3)],
        [attraction, alignment, kick_noise, wall_turn] in [amount(2), amount(2), amount(2), amount(2)],
        [spacing, attraction_range, alignment_range, wall_range] in [size(), size(), size(), size()],
        view_radius in distance(),
        most_influential in 0_u32..4,
        straight_kicks in 0.0_f32..=1.0,
        wall_sign in prop::sample::select(vec![-1.0_f32, 1.0]),
    ) -> Model {
        Model::BurstCoast(BurstCoast {
            kick_speed,
            kick_interval,
            attraction,
            alignment,
            most_influential,
            glide_time,
            kick_noise,
            straight_kicks,
            spacing,
            attraction_range,
            alignment_range,
            view_radius,
            wall_turn: wall_turn * wall_sign,
            wall_range,
        })
    }
}

prop_compose! {
    fn extreme_ball()(center in point(), radius in distance()) -> Spawn {
        Spawn::ball(center.into(), radius)
    }
}

prop_compose! {
    fn extreme_fish_type()(
        count in 0_u32..40,
        length in size(),
        speed in rate(),
        turn_rate in rate(),
        burst_speed in rate(),
        field_of_view in angle(),
        noise in angle(),
        flee_radius in distance(),
        leveling in 0.0_f32..=1.0,
        spawn in prop_oneof![Just(Spawn::Anywhere), extreme_ball()],
        model in prop_oneof![extreme_couzin(), extreme_boids(), extreme_kicks()],
        [stamina, wall_distance] in [rate().boxed(), distance().boxed()],
        [surge, spread] in [share(), share()],
        (max_pitch, surge_time) in (prop_oneof![Just(0.0), Just(90.0), 0.0_f32..90.0], magnitude(-3, 6)),
        (nearest, is_grouped) in (prop_oneof![Just(0), Just(1), Just(1_000_000)], any::<bool>()),
    ) -> FishType {
        FishType {
            count,
            length,
            speed,
            turn_rate,
            burst_speed,
            field_of_view,
            noise,
            flee_radius,
            leveling,
            spawn,
            model,
            stamina,
            wall_distance,
            surge,
            surge_time,
            max_pitch,
            nearest,
            group: if is_grouped { "G".into() } else { String::new() },
            variation: Variation {
                speed: spread,
                length: spread,
                turn_rate: spread,
                repulsion_radius: spread,
                view_radius: spread,
                ..Variation::default()
            },
            ..FishType::default()
        }
    }
}

prop_compose! {
    fn extreme_object()(
        which in 0..3,
        position in point(),
        rotation in point(),
        scale in uniform3(size()),
        speed in rate(),
        sight in distance(),
        turn_rate in rate(),
        confusion_radius in distance(),
        target in prop_oneof![Just(Target::Nearest), Just(Target::Isolated), Just(Target::Center)],
        blocks_sight in any::<bool>(),
    ) -> Object {
        let transform = Transform { position, rotation, scale: scale.into() };
        match which {
            0 => Object::new(transform, ObjectKind::Rock(Rock { template: 3, blocks_sight })),
            1 => Object::new(transform, ObjectKind::Wall(Wall { blocks_sight })),
            _ => {
                let shark = Shark { length: scale[0], speed, sight, turn_rate, confusion_radius, target, eats: true, ..Shark::default() };
                Object::new(Transform { scale: Vec3::ONE, ..transform }, ObjectKind::Shark(shark))
            }
        }
    }
}

prop_compose! {
    fn extreme_world()(
        is_flat in any::<bool>(),
        solid_bodies in any::<bool>(),
        boundary in prop_oneof![Just(Boundary::Tank), Just(Boundary::Periodic), Just(Boundary::Open), Just(Boundary::Ocean)],
        shape in prop_oneof![Just(TankShape::Box), Just(TankShape::Round)],
        max in uniform3(magnitude(-3, 9)),
    ) -> World {
        let min = max.map(|coordinate| -coordinate);
        World { dimensions: dimensions(is_flat), min, max, boundary, shape, solid_bodies, ..World::default() }
    }
}

prop_compose! {
    fn extreme_scene()(
        world in extreme_world(),
        time_step in magnitude(-6, 3),
        fish_types in prop::collection::vec(extreme_fish_type(), 1..3),
        objects in prop::collection::vec(extreme_object(), 0..5),
    ) -> Scene {
        let mut scene = Scene { time_step, world, fish_types: named_by_index(fish_types), ..Scene::default() };
        scene.add_objects(objects);
        scene
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn scenes_at_the_limits_stay_finite(scene in extreme_scene()) {
        assert_runs(&scene);
    }
}
