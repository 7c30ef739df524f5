//! The hard guarantee, over random scenes and random live edits.

use std::sync::Arc;

use glam::Vec3;
use proptest::prelude::*;
use proptest::sample::Index;

use super::support::{dimensions, fish_in_order, is_in_the_water, scene, seeded, start};
use crate::geometry::rock;
use crate::scene::{
    Boundary, BurstCoast, FishType, Model, Object, ObjectKind, Rock, Scene, Shark, TankShape, Transform, Variation,
    Wall, World,
};
use crate::sim::Simulation;

fn position() -> impl Strategy<Value = Vec3> {
    [-30.0_f32..30.0, -30.0..30.0, -5.0..25.0].prop_map(Vec3::from)
}

fn rotation() -> impl Strategy<Value = Vec3> {
    prop::array::uniform3(-180.0_f32..180.0).prop_map(Vec3::from)
}

prop_compose! {
    fn any_rock()(
        position in position(),
        rotation in rotation(),
        scale in prop::array::uniform3(0.5_f32..14.0),
        template in 0_u32..6,
        blocks_sight in any::<bool>(),
    ) -> Object {
        Object::new(Transform { position, rotation, scale: scale.into() }, ObjectKind::Rock(Rock { template, blocks_sight }))
    }
}

prop_compose! {
    fn any_wall()(
        position in position(),
        rotation in rotation(),
        scale in [1.0_f32..90.0, 0.001..2.0, 1.0..60.0],
        blocks_sight in any::<bool>(),
    ) -> Object {
        Object::new(Transform { position, rotation, scale: scale.into() }, ObjectKind::Wall(Wall { blocks_sight }))
    }
}

prop_compose! {
    fn any_shark()(position in position(), speed in 0.0_f32..400.0) -> Object {
        let shark = Shark { speed, ..Shark::default() };
        Object::new(Transform { position, ..Transform::default() }, ObjectKind::Shark(shark))
    }
}

fn any_object() -> impl Strategy<Value = Object> {
    prop_oneof![3 => any_rock(), 3 => any_wall(), 1 => any_shark()]
}

prop_compose! {
    fn cluttered_tank()(
        is_flat in any::<bool>(),
        solid_bodies in any::<bool>(),
        seed in any::<u64>(),
        speed in prop_oneof![1.0_f32..10.0, 10.0_f32..2000.0],
        objects in prop::collection::vec(any_object(), 1..12),
        boundary in prop_oneof![3 => Just(Boundary::Tank), 1 => Just(Boundary::Ocean)],
        shape in prop_oneof![Just(TankShape::Box), Just(TankShape::Round)],
        kicks in any::<bool>(),
        spread in prop_oneof![Just(0.0), 0.0_f32..0.6],
        max_pitch in prop_oneof![Just(90.0), 0.0_f32..90.0],
        wall_distance in prop_oneof![Just(0.0), 0.0_f32..6.0],
    ) -> Scene {
        let world = World {
            dimensions: dimensions(is_flat),
            min: [-30.0, -30.0, 0.0],
            max: [30.0; 3],
            boundary,
            shape,
            solid_bodies,
            ..World::default()
        };
        let variation = Variation { speed: spread, length: spread, turn_rate: spread, ..Variation::default() };
        let mut fish_type = FishType { count: 120, speed, variation, max_pitch, wall_distance, ..FishType::default() };
        if kicks {
            fish_type.model = Model::BurstCoast(BurstCoast { kick_speed: speed, ..BurstCoast::for_length(1.0) });
        }
        let fish_types = vec![fish_type];
        let mut scene = Scene { seed, world, fish_types, ..Scene::default() };
        scene.add_objects(objects);
        scene
    }
}

/// Gives one object the place and size of another, and moves one side of the tank.
#[derive(Clone, Debug)]
struct Upheaval {
    which: Index,
    like: Object,
    max_x: f32,
}

prop_compose! {
    fn any_upheaval()(which in any::<Index>(), like in any_object(), max_x in 5.0_f32..30.0) -> Upheaval {
        Upheaval { which, like, max_x }
    }
}

impl Upheaval {
    fn apply_to(&self, scene: &mut Scene) {
        // A shark's size is its length, and its scale stays 1.
        let size = self.like.shark().map_or(self.like.transform.scale, |shark| Vec3::splat(shark.length));
        let object = self.which.get_mut(&mut scene.objects);
        object.transform.position = self.like.transform.position;
        object.transform.rotation = self.like.transform.rotation;
        match object.shark_mut() {
            Some(shark) => shark.length = size.x,
            None => object.transform.scale = size,
        }
        scene.world.max[0] = self.max_x;
    }
}

/// Where every fish and shark is, always in the same order.
fn swimmers(simulation: &Simulation) -> Vec<Vec3> {
    let fish = fish_in_order(simulation).into_iter().map(|fish| fish.position);
    let sharks = simulation.state.sharks.iter().map(|shark| shark.position);
    fish.chain(sharks).collect()
}

/// `point` in the space of the object's template.
fn local(object: &Object, world: &World, point: Vec3) -> Vec3 {
    let placement = object.placement(world);
    placement.rotation.conjugate() * (point - placement.position) / placement.scale
}

/// Judged from the scene alone, without the engine's own shapes.
fn is_inside(object: &Object, world: &World, point: Vec3) -> bool {
    const ROUNDING: f32 = 1e-4;
    let local = local(object, world, point);
    match &object.kind {
        ObjectKind::Rock(_) if world.is_flat() => local.length() < 1.0,
        ObjectKind::Rock(Rock { template, .. }) => {
            let spheres = &rock::template(*template).spheres;
            spheres.iter().any(|sphere| sphere.center.distance(local) < sphere.radius - ROUNDING)
        }
        ObjectKind::Wall(_) => {
            let is_at_its_height = world.is_flat() || (0.0..1.0).contains(&local.z);
            local.x.abs() < 0.5 && local.y.abs() < 0.5 && is_at_its_height
        }
        _ => false,
    }
}

/// Whether the straight path between two points meets the object.
fn crosses(object: &Object, world: &World, from: Vec3, to: Vec3) -> bool {
    const SAMPLES: u8 = 16;
    let mut fractions: Vec<f32> = (0..=SAMPLES).map(|sample| f32::from(sample) / f32::from(SAMPLES)).collect();
    // A thin wall would slip between the samples, so the point on the object's middle plane is tried too.
    let from_side = local(object, world, from).y;
    let to_side = local(object, world, to).y;
    if from_side * to_side < 0.0 {
        fractions.push(from_side / (from_side - to_side));
    }
    fractions.into_iter().any(|fraction| is_inside(object, world, from.lerp(to, fraction)))
}

fn assert_a_step_keeps_the_guarantee(simulation: &mut Simulation, scene: &Scene) {
    let before = swimmers(simulation);
    simulation.step();
    for (from, to) in before.into_iter().zip(swimmers(simulation)) {
        assert!(is_in_the_water(&scene.world, from), "{from} is outside before the step");
        assert!(is_in_the_water(&scene.world, to), "{to} is outside after the step");
        for object in &scene.objects {
            assert!(!crosses(object, &scene.world, from, to), "{from} to {to} meets {}", object.name);
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn nothing_leaves_the_tank_enters_a_solid_or_crosses_a_wall(
        mut scene in cluttered_tank(),
        upheavals in prop::collection::vec(any_upheaval(), 5),
    ) {
        let mut simulation = start(&scene);
        for upheaval in upheavals {
            for _ in 0..8 {
                assert_a_step_keeps_the_guarantee(&mut simulation, &scene);
            }
            upheaval.apply_to(&mut scene);
            simulation.apply(Arc::new(scene.clone()));
        }
    }

    #[test]
    fn a_dragged_wall_pushes_the_school_ahead_of_it(is_flat: bool, stride in 0.1_f32..12.0, seed: u64) {
        const FIRST_X: f32 = -30.0;
        const LAST_X: f32 = 45.0;
        let mut scene = scene(&format!(
            "fish_types: [(count: 200, spawn: Ball(center: (0, 0, 25), radius: 15))],
            objects: [Wall(position: ({FIRST_X}, 0, -5), scale: (0.05, 200, 80))]"
        ));
        scene.seed = seed;
        scene.world.dimensions = dimensions(is_flat);
        let mut simulation = start(&scene);
        for strides in 1..40 {
            let wall_x = FIRST_X + stride * strides as f32;
            if wall_x >= LAST_X {
                break;
            }
            scene.objects[0].transform.position.x = wall_x;
            simulation.apply(Arc::new(scene.clone()));
            simulation.step();
            for position in swimmers(&simulation) {
                prop_assert!(position.x > wall_x, "{position} is behind the wall at {wall_x}");
            }
        }
    }
}

#[test]
fn a_rock_across_the_edge_of_a_periodic_world_is_never_entered() {
    let scene = scene(
        "world: (dimensions: Two, boundary: Periodic), fish_types: [(count: 300, speed: 40)],
        objects: [Rock(position: (58, 0, 0), scale: (15, 15, 15))]",
    );
    let mut simulation = start(&scene);
    for _ in 0..200 {
        simulation.step();
        for position in swimmers(&simulation) {
            assert!(scene.world.bounds().contains(position), "{position} is outside the world");
            assert!(!is_inside(&scene.objects[0], &scene.world, position), "{position} is in the rock");
        }
    }
}
