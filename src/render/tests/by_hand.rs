//! Scenes, frames and lenses made by hand, and ways to read a picture.

use std::sync::Arc;

use egui::{Pos2, Rect, vec2};
use glam::{Vec3, Vec4, vec3};

use crate::frame::{FishView, Frame, Rule, SchoolView, SharkView};
use crate::render::meshes::Material;
use crate::render::{ColorBy, Gaits, Lens, Motion, OrbitCamera, Picture, PlanCamera, Quality, Stage};
use crate::scene::{FishType, Object, ObjectId, ObjectKind, Rock, Scene, Seaweed, Shark, Transform, Wall};

/// The id of a frame's first fish. It is not 0, so that an ordinal cannot pass for an id.
pub const FIRST_FISH_ID: u32 = 500;

fn object(kind: ObjectKind, position: Vec3, scale: Vec3) -> Object {
    Object::new(Transform { position, rotation: Vec3::ZERO, scale }, kind)
}

/// Of radius 6, on the floor.
pub fn rock(x: f32, y: f32) -> Object {
    object(ObjectKind::Rock(Rock::default()), vec3(x, y, 0.0), Vec3::splat(6.0))
}

/// 20 long, 1 thick and 10 high, on the floor.
pub fn wall(x: f32, y: f32) -> Object {
    object(ObjectKind::Wall(Wall::default()), vec3(x, y, 0.0), vec3(20.0, 1.0, 10.0))
}

pub fn seaweed(x: f32, y: f32) -> Object {
    object(ObjectKind::Seaweed(Seaweed::default()), vec3(x, y, 0.0), Vec3::ONE)
}

/// 8 long, heading along +x.
pub fn shark(start: Vec3) -> Object {
    object(ObjectKind::Shark(Shark::default()), start, Vec3::ONE)
}

/// One fish type, in a tank from (-60, -40, 0) to (60, 40, 50).
pub fn scene(objects: &[Object]) -> Scene {
    Scene { fish_types: vec![FishType::default()], objects: objects.to_vec(), ..Scene::default() }
}

/// Each type has its fish at one list of `positions`, and the sharks are at their starts. All head along +x.
pub fn frame(scene: &Scene, positions: &[&[Vec3]]) -> Frame {
    let mut frame = Frame { scene: Arc::new(scene.clone()), ..Frame::default() };
    let mut next_id = FIRST_FISH_ID;
    for (type_index, fish_type) in scene.fish_types.iter().enumerate() {
        let positions = positions.get(type_index).copied().unwrap_or_default();
        frame.schools.push(school(fish_type, positions, &mut next_id));
    }
    for (id, (object, &traits)) in (next_id..).zip(scene.sharks()) {
        let start = object.transform.position;
        let shark = SharkView { id, object: object.id, traits, start, position: start, heading: Vec3::X, speed: 1.0 };
        frame.sharks.push(shark);
    }
    frame
}

fn school(fish_type: &FishType, positions: &[Vec3], next_id: &mut u32) -> SchoolView {
    let fish_at = |position| FishView { position, heading: Vec3::X, speed: 1.0, neighbors: 0, rule: Rule::Cruise };
    let fish = positions.iter().map(|&position| Some(fish_at(position))).collect();
    SchoolView::by_hand(fish_type, fish, next_id, 0.0)
}

/// A paused view of `frame` and its own scene.
pub fn still(frame: &Frame) -> Motion<'_> {
    Motion { before: frame, now: frame, blend: 1.0, scene: &frame.scene, held: &[], has_sketches: true, portion: None }
}

pub fn half_way<'a>(before: &'a Frame, now: &'a Frame) -> Motion<'a> {
    Motion { before, blend: 0.5, ..still(now) }
}

fn view() -> Rect {
    Rect::from_min_size(Pos2::ZERO, vec2(1400.0, 1000.0))
}

/// It has the origin at (700, 500), and 10 points to a unit.
pub fn plan_lens(scene: &Scene) -> Lens {
    PlanCamera { center: [0.0, 0.0], height: 100.0 }.lens(
        view(),
        &Stage::new(&scene.world),
        scene.world.bounds().center().z,
    )
}

pub fn orbit_lens(scene: &Scene) -> Lens {
    let stage = Stage::new(&scene.world);
    OrbitCamera::framing(stage.water, scene.world.is_flat(), view().aspect_ratio()).lens(view(), &stage)
}

/// Empty water.
pub fn picture(scene: &Scene, lens: Lens) -> Picture {
    Picture::new(lens, Stage::new(&scene.world), 0.0, false, Quality::Full)
}

/// All of `motion`, from above.
pub fn draw(motion: &Motion<'_>, selected: &[ObjectId]) -> Picture {
    let mut picture = picture(motion.scene, plan_lens(motion.scene));
    picture.add_scenery(motion, selected);
    picture.add_swimmers(motion, ColorBy::Type, selected, &mut Gaits::default());
    picture
}

/// One instance, as the vertex shaders read it.
#[derive(Debug)]
pub struct Drawn {
    pub position: Vec3,
    /// A prop's tint and highlight, or a swimmer's color and tail phase.
    pub color: Vec4,
}

/// From left to right.
pub fn drawn(picture: &Picture, material: Material) -> Vec<Drawn> {
    let mut all = Vec::new();
    for (_, instances) in picture.batches.iter().filter(|(batch, _)| batch.material == material) {
        for index in 0..instances.count() {
            let attribute = |number: usize| Vec4::from(instances.attributes[number][index]);
            all.push(if matches!(material, Material::Fish | Material::Shark) {
                Drawn { position: attribute(0).truncate(), color: attribute(2) }
            } else {
                Drawn { position: vec3(attribute(0).w, attribute(1).w, attribute(2).w), color: attribute(3) }
            });
        }
    }
    all.sort_by(|one, other| one.position.x.total_cmp(&other.position.x));
    all
}

/// From left to right.
pub fn positions(picture: &Picture, material: Material) -> Vec<Vec3> {
    drawn(picture, material).iter().map(|instance| instance.position).collect()
}
