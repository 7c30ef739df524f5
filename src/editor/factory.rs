//! New things for a scene, sized and placed to suit it.

use glam::{Vec2, Vec3};

use crate::geometry::{chance, jitter, rock, seaweed};
use crate::scene::{Couzin, FishType, Model, Object, PALETTE, Prop, Scene, Shark, Spawn, Wall};

const NAMES: [&str; 7] = ["Sardine", "Anthias", "Wrasse", "Tang", "Chromis", "Snapper", "Mackerel"];

/// Two decimals are finer than a pointer can aim, and keep the file readable.
pub fn tidy(vector: Vec3) -> Vec3 {
    (vector * 100.0).round() / 100.0 + 0.0
}

/// A repeatable number in `0..1` that differs for each thing placed.
fn luck(scene: &Scene, at: Vec2, salt: u64) -> f32 {
    chance(
        (u64::from(at.x.to_bits()) << 32 | u64::from(at.y.to_bits()))
            .wrapping_add(scene.objects.len() as u64 * 7 + salt),
    )
}

fn on_floor(scene: &Scene, at: Vec2) -> [f32; 3] {
    tidy(at.extend(scene.world.min[2])).into()
}

fn prop(scene: &Scene, at: Vec2, size: f32, templates: usize) -> Prop {
    Prop {
        position: on_floor(scene, at),
        rotation: [0.0, 0.0, (luck(scene, at, 0) * 24.0).floor() * 15.0],
        scale: tidy(Vec3::splat(size)).into(),
        template: (luck(scene, at, 1) * templates as f32) as u32,
    }
}

pub fn rock(scene: &Scene, at: Vec2, radius: f32) -> Object {
    Object::Rock(prop(scene, at, radius, rock::TEMPLATES))
}

pub fn seaweed(scene: &Scene, at: Vec2) -> Object {
    Object::Seaweed(prop(scene, at, 1.0 + 0.9 * luck(scene, at, 2), seaweed::TEMPLATES))
}

pub fn shark(scene: &Scene, at: Vec2) -> Object {
    let position = tidy(at.extend(scene.world.bounds().center().z)).into();
    let inwards = scene.world.bounds().center().truncate() - at;
    Object::Shark(Shark { position, rotation: [0.0, 0.0, inwards.to_angle().to_degrees().round()], ..Shark::default() })
}

/// A wall between two points, half as high as the world.
pub fn wall(scene: &Scene, from: Vec2, to: Vec2) -> Object {
    let height = ((scene.world.max[2] - scene.world.min[2]) / 2.0).clamp(10.0, 1000.0);
    stretched(Wall { position: on_floor(scene, from), rotation: [0.0; 3], scale: [1.0, 1.0, height] }, from, to)
}

/// `wall`, running between two points.
pub fn stretched(wall: Wall, from: Vec2, to: Vec2) -> Object {
    Object::Wall(Wall {
        position: tidy(from.midpoint(to).extend(wall.position[2])).into(),
        rotation: tidy(Vec3::from(wall.rotation).with_z((to - from).to_angle().to_degrees())).into(),
        scale: [tidy(Vec3::splat(from.distance(to))).x.max(0.5), wall.scale[1], wall.scale[2]],
    })
}

/// A place towards the middle of the world, as far as can be from what is there already.
pub fn open_spot(scene: &Scene) -> Vec2 {
    let bounds = scene.world.bounds();
    let spot = |attempt: u64| {
        (bounds.center() + bounds.size() * 0.33 * jitter(scene.objects.len() as u64 * 64 + attempt)).truncate().round()
    };
    let room = |spot: Vec2| {
        scene.objects.iter().map(|object| object.position().truncate().distance(spot)).fold(f32::MAX, f32::min)
    };
    (0..16).map(spot).max_by(|&a, &b| room(a).total_cmp(&room(b))).unwrap_or_default()
}

/// Zones that school in this scene: with more ways to point, 3D needs a wider orientation zone.
pub fn couzin(scene: &Scene) -> Couzin {
    Couzin { orientation_radius: if scene.world.is_flat() { 4.0 } else { 6.0 }, ..Couzin::default() }
}

/// A type with a name, a color and a build of its own.
pub fn fish_type(scene: &Scene) -> FishType {
    let uses = |index: usize| scene.fish_types.iter().filter(|kind| kind.color == PALETTE[index]).count();
    let index = (0..PALETTE.len()).min_by_key(|&index| uses(index)).unwrap_or(0);
    let (bounds, build) = (scene.world.bounds(), [0.0, 2.0, 1.0, 3.0][index % 4]);
    let center = tidy(bounds.center() + bounds.size() * 0.2 * jitter(scene.fish_types.len() as u64)).into();
    FishType {
        name: scene.unused_name(NAMES[index]),
        color: PALETTE[index],
        count: 120,
        length: (16.0 + 2.0 * build) / 10.0,
        speed: 4.0 + 0.5 * build,
        turn_rate: 90.0,
        burst_speed: 10.0,
        leveling: 0.5,
        spawn: Spawn::Ball { center, radius: 12.0 },
        model: Model::Couzin(Couzin { repulsion_radius: 1.8, ..couzin(scene) }),
        ..FishType::default()
    }
}

/// What File > New gives: a tank with one school.
pub fn new_scene() -> Scene {
    Scene { fish_types: vec![fish_type(&Scene::default())], ..Scene::default() }
}
