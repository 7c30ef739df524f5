//! The hard guarantee, over random scenes and random live edits.

use glam::Vec3;

use super::*;
use crate::scene::{FishType, Object, Prop, Shark, Wall};

fn object() -> impl Strategy<Value = Object> {
    let position = || [-30.0_f32..30.0, -30.0..30.0, -5.0..25.0];
    let rotation = || [-180.0_f32..180.0, -180.0..180.0, -180.0..180.0];
    prop_oneof![
        3 => (position(), rotation(), [0.5_f32..14.0, 0.5..14.0, 0.5..14.0], 0_u32..6).prop_map(|(position, rotation, scale, template)| Object::Rock(Prop { position, rotation, scale, template })),
        3 => (position(), rotation(), [1.0_f32..90.0, 0.001..2.0, 1.0..60.0]).prop_map(|(position, rotation, scale)| Object::Wall(Wall { position, rotation, scale })),
        1 => (position(), 0.0_f32..400.0).prop_map(|(position, speed)| Object::Shark(Shark { position, speed, ..Shark::default() })),
    ]
}

fn tank() -> impl Strategy<Value = Scene> {
    let speed = prop_oneof![1.0_f32..10.0, 10.0_f32..2000.0];
    (any::<(bool, bool, u64)>(), speed, prop::collection::vec(object(), 1..12)).prop_map(
        |((flat, solid, seed), speed, objects)| Scene {
            seed,
            world: world(flat, Boundary::Tank, [-30.0, -30.0, 0.0], [30.0; 3], solid),
            fish_types: vec![FishType { count: 120, speed, ..FishType::default() }],
            objects,
            ..Scene::default()
        },
    )
}

fn swimmers(simulation: &Simulation) -> Vec<Vec3> {
    all_fish(simulation)
        .iter()
        .map(|(_, fish)| fish.position)
        .chain(simulation.sharks.iter().map(|shark| shark.position))
        .collect()
}

/// Judged from the scene alone, without the engine's own shapes.
fn is_inside(object: &Object, world: &World, point: Vec3) -> bool {
    let placement = object.placement(world);
    let local = placement.rotation.conjugate() * (point - placement.position) / placement.scale;
    match object {
        Object::Rock(_) if world.is_flat() => local.length() < 1.0,
        Object::Rock(rock) => crate::geometry::rock::template(rock.template)
            .spheres
            .iter()
            .any(|s| s.center.distance(local) < s.radius - 1e-4),
        Object::Wall(_) => {
            local.x.abs() < 0.5 && local.y.abs() < 0.5 && (world.is_flat() || (0.0..1.0).contains(&local.z))
        }
        _ => false,
    }
}

fn crosses(object: &Object, world: &World, from: Vec3, to: Vec3) -> bool {
    let placement = object.placement(world);
    let [a, b] = [from, to].map(|point| (placement.rotation.conjugate() * (point - placement.position)).y);
    let through_wall =
        matches!(object, Object::Wall(_)) && a * b < 0.0 && is_inside(object, world, from.lerp(to, a / (a - b)));
    through_wall || (0..=16).any(|i| is_inside(object, world, from.lerp(to, i as f32 / 16.0)))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn nothing_leaves_the_tank_enters_a_solid_or_crosses_a_wall(mut scene in tank(), edits in prop::collection::vec((any::<prop::sample::Index>(), object(), 5.0_f32..30.0), 5)) {
        let mut simulation = start(&scene);
        for (index, other, side) in edits {
            for _ in 0..8 {
                let before = swimmers(&simulation);
                simulation.step();
                for (from, to) in before.into_iter().zip(swimmers(&simulation)) {
                    prop_assert!(scene.world.bounds().contains(from) && scene.world.bounds().contains(to), "{from} to {to} is outside");
                    prop_assert!(!scene.objects.iter().any(|object| crosses(object, &scene.world, from, to)), "{from} to {to} meets a solid");
                }
            }
            let index = index.index(scene.objects.len());
            scene.objects[index] = scene.objects[index].with_transform(other.transform());
            scene.world.max[0] = side;
            simulation.apply(Arc::new(scene.clone()));
        }
    }

    #[test]
    fn a_dragged_wall_pushes_the_school_ahead_of_it(flat: bool, stride in 0.1_f32..12.0, seed: u64) {
        let mut scene = scene("fish_types: [(count: 200, spawn: Ball(center: (0, 0, 25), radius: 15))], objects: [Wall(position: (-30, 0, -5), scale: (0.05, 200, 80))]");
        (scene.seed, scene.world.dimensions) = (seed, if flat { Dimensions::Two } else { Dimensions::Three });
        let mut simulation = start(&scene);
        for x in (1..40).map(|i| -30.0 + stride * i as f32).take_while(|&x| x < 45.0) {
            scene.objects[0] = scene.objects[0].moved_to(Vec3::new(x, 0.0, -5.0));
            simulation.apply(Arc::new(scene.clone()));
            simulation.step();
            prop_assert!(swimmers(&simulation).iter().all(|position| position.x > x));
        }
    }
}

#[test]
fn a_rock_across_the_edge_of_a_periodic_world_is_never_entered() {
    let scene = scene(
        "world: (dimensions: Two, boundary: Periodic), fish_types: [(count: 300, speed: 40)], objects: [Rock(position: (58, 0, 0), scale: (15, 15, 15))]",
    );
    let mut simulation = start(&scene);
    for _ in 0..200 {
        simulation.step();
        assert!(
            swimmers(&simulation)
                .iter()
                .all(|&at| scene.world.bounds().contains(at) && !is_inside(&scene.objects[0], &scene.world, at))
        );
    }
}
