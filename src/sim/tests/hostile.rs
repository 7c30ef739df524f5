//! Any scene that validates runs.

use super::*;
use crate::scene::{Boids, Couzin, FishType, Model, Object, Prop, Shark, Spawn, Wall};

fn assert_runs(scene: &Scene) {
    let simulation = run(scene, 6);
    for (_, fish) in all_fish(&simulation) {
        assert!(fish.position.is_finite() && (fish.heading.length() - 1.0).abs() < 1e-3, "{fish:?}");
        assert!(scene.world.boundary == Boundary::Open || scene.world.bounds().contains(fish.position), "{fish:?}");
    }
    assert!(simulation.sharks.iter().all(|shark| shark.position.is_finite() && shark.heading.is_finite()));
    for measures in simulation.measures() {
        assert!(
            [measures.polarization, measures.rotation, measures.nearest_neighbor.unwrap_or(0.0)]
                .iter()
                .all(|value| value.is_finite())
        );
    }
    assert_eq!(simulation.frame(true).alive(), simulation.alive());
    assert!(simulation.explain(0).is_none_or(|explanation| explanation.decision.wish.is_finite()));
}

#[test]
fn the_known_corners_run() {
    for dimensions in ["Two", "Three"] {
        for boundary in ["Tank", "Periodic", "Open"] {
            for (bounds, rest) in [
                ("", "fish_types: []"),
                ("", "fish_types: [(count: 0)], objects: [Shark(eats: true), Shark()]"),
                ("", "fish_types: [(count: 1500, spawn: Ball(center: (0, 0, 9), radius: 0))]"),
                (
                    "",
                    "fish_types: [(count: 500)], objects: [Rock(position: (0, 0, -200), scale: (900, 900, 900)), Shark()]",
                ),
                ("min: (0, 0, 0), max: (2, 2, 2)", "fish_types: [(count: 1500, length: 3)]"),
                (
                    "min: (-1e9, -1e9, -1e9), max: (1e9, 1e9, 1e9)",
                    "fish_types: [(count: 3000, model: Couzin(repulsion_radius: 1e-6, orientation_radius: 1e-5, attraction_radius: 1e-4))]",
                ),
                ("", "fish_types: [(count: 500, model: Boids(view_radius: 1e9, separation_radius: 1e9))]"),
            ] {
                assert_runs(&scene(&format!(
                    "world: (dimensions: {dimensions}, boundary: {boundary}, {bounds}), {rest}"
                )));
            }
        }
    }
}

/// Powers of ten between two exponents, with extra weight on both ends and on everyday values.
fn magnitude(low: i32, high: i32) -> impl Strategy<Value = f32> + Clone {
    prop_oneof![Just(low), Just(high), low..=high, Just(0), Just(1)]
        .prop_map(|exponent| format!("1e{exponent}").parse().unwrap())
}

fn amount(high: i32) -> impl Strategy<Value = f32> + Clone {
    prop_oneof![1 => Just(0.0), 6 => magnitude(-30, high)]
}

fn extreme_scene() -> impl Strategy<Value = Scene> {
    let point = || {
        prop::array::uniform3(
            (amount(9), any::<bool>()).prop_map(|(size, negative)| if negative { -size } else { size }),
        )
    };
    let (size, angle) = (|| magnitude(-4, 6), || prop_oneof![Just(0.0_f32), Just(360.0), 0.0_f32..360.0]);
    let model = prop_oneof![
        prop::array::uniform3(amount(9)).prop_map(|[repulsion_radius, orientation_radius, attraction_radius]| {
            Model::Couzin(Couzin { repulsion_radius, orientation_radius, attraction_radius })
        }),
        (amount(9), amount(9)).prop_map(|(view_radius, separation_radius)| Model::Boids(Boids {
            view_radius,
            separation_radius,
            ..Boids::default()
        })),
    ];
    let spawn = prop_oneof![
        Just(Spawn::Anywhere),
        (point(), amount(9)).prop_map(|(center, radius)| Spawn::Ball { center, radius })
    ];
    let kind = (
        0_u32..40,
        size(),
        prop::array::uniform3(amount(6)),
        [angle(), angle()],
        amount(9),
        0.0_f32..=1.0,
        spawn,
        model,
    )
        .prop_map(
            |(
                count,
                length,
                [speed, turn_rate, burst_speed],
                [field_of_view, noise],
                flee_radius,
                leveling,
                spawn,
                model,
            )| FishType {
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
                ..FishType::default()
            },
        );
    let object = (0..3, point(), point(), prop::array::uniform3(size()), amount(6), amount(9)).prop_map(
        |(kind, position, rotation, scale, speed, sight)| match kind {
            0 => Object::Rock(Prop { position, rotation, scale, template: 3 }),
            1 => Object::Wall(Wall { position, rotation, scale }),
            _ => Object::Shark(Shark {
                position,
                rotation,
                length: scale[0],
                speed,
                sight,
                eats: true,
                ..Shark::default()
            }),
        },
    );
    let boundary = prop_oneof![Just(Boundary::Tank), Just(Boundary::Periodic), Just(Boundary::Open)];
    (
        any::<(bool, bool)>(),
        boundary,
        prop::array::uniform3(magnitude(-3, 9)),
        magnitude(-6, 3),
        prop::collection::vec(kind, 1..3),
        prop::collection::vec(object, 0..5),
    )
        .prop_map(|((flat, solid), boundary, max, time_step, mut fish_types, objects)| {
            fish_types.iter_mut().enumerate().for_each(|(index, kind)| kind.name = index.to_string());
            Scene {
                time_step,
                world: world(flat, boundary, max.map(|side| -side), max, solid),
                fish_types,
                objects,
                ..Scene::default()
            }
        })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn scenes_at_the_limits_stay_finite(scene in extreme_scene()) {
        assert_runs(&scene);
    }
}
