//! From a take to the contents of a bake.

use std::collections::HashMap;

use glam::{Mat3, Quat, Vec3};

use super::contents::{Cast, Framing, Sample, Shape, Swimmer};
use super::mesh::Mesh;
use super::order::{BakeFormat, BakeOrder};
use super::set;
use super::tail::{Beat, Wave};
use crate::frame::Frame;
use crate::geometry::unit_or;
use crate::render::{Motion, Pose, Sculpture, Stage, Who};
use crate::scene::{Object, Scene, Shot, World};
use crate::shoot::take::Take;
use crate::shoot::vantage::{Vantage, View, cameras};

const SHARK_BODY_NAME: &str = "Shark";
/// Of a view that is not one of the scene's cameras.
const VIEW_NAME: &str = "View";
/// The nearest and the farthest that cameras see, per unit of the world's longest side.
const SIGHT_SHARES: [f32; 2] = [0.001, 100.0];

/// The units that have a length. Any other counts as a meter.
const METERS_PER_UNIT: [(&str, f64); 8] =
    [("um", 1e-6), ("µm", 1e-6), ("mm", 1e-3), ("cm", 1e-2), ("dm", 0.1), ("km", 1e3), ("in", 0.0254), ("ft", 0.3048)];

pub struct Casting {
    pub cast: Cast,
    view: View,
    wave: Wave,
}

impl Casting {
    /// `take` stands at the first frame.
    pub fn new(take: &Take, order: &BakeOrder) -> Self {
        let motion = take.motion();
        let scene = motion.scene;
        let shark_names = shown_sharks(&motion);
        let (shapes, props) = set::build(scene);
        let longest_side = Stage::new(&scene.world).water.size().max_element();
        let cast = Cast {
            name: scene.name.clone(),
            frames_per_second: order.span.fps(),
            meters_per_unit: meters_per_unit(&scene.world),
            sight: SIGHT_SHARES.map(|share| share * longest_side),
            bodies: bodies(scene, order.format, !shark_names.is_empty()),
            shapes,
            props,
            camera_names: camera_names(scene, order.view),
            shark_names,
            absent: absent_fish(motion.now),
        };
        Self { cast, view: order.view, wave: Wave::fitted() }
    }

    pub fn sample(&self, take: &Take, vantage: &Vantage) -> Sample {
        let motion = take.motion();
        let other_shots = other_cameras(motion.scene, self.view).filter_map(|camera| motion.shot(camera));
        Sample {
            swimmers: take.poses().iter().filter_map(|pose| self.swimmer(pose, motion.now)).collect(),
            props: set::placements(motion.scene),
            cameras: [vantage.shot(&motion)].into_iter().chain(other_shots).map(framing_of).collect(),
            period: motion.scene.world.period(),
        }
    }

    /// `None` for a hidden shark.
    fn swimmer(&self, pose: &Pose, frame: &Frame) -> Option<Swimmer> {
        let body = match pose.who {
            Who::Fish { type_index, .. } => type_index,
            Who::Shark(_) if self.cast.shark_names.contains_key(&pose.id) => frame.schools.len(),
            Who::Shark(_) => return None,
        };
        let beat = Beat { phase_rad: pose.tail_phase_rad, effort: pose.effort };
        Some(Swimmer {
            id: pose.id,
            body,
            position: pose.position,
            rotation: pose.rotation * self.wave.wag(beat),
            velocity: pose.velocity,
            length: pose.length,
            beat,
        })
    }
}

fn meters_per_unit(world: &World) -> f64 {
    let unit = world.unit.to_string();
    METERS_PER_UNIT.iter().find(|(name, _)| *name == unit).map_or(1.0, |&(_, meters)| meters)
}

/// Their names by their swimmers' ids.
fn shown_sharks(motion: &Motion<'_>) -> HashMap<u32, String> {
    let mut names = HashMap::new();
    for shark in &motion.now.sharks {
        if let Some(object) = motion.scene.object(shark.object).filter(|object| !object.hidden) {
            names.insert(shark.id, object.name.clone());
        }
    }
    names
}

fn bodies(scene: &Scene, format: BakeFormat, has_sharks: bool) -> Vec<Shape> {
    let mut bodies = Vec::new();
    for fish_type in &scene.fish_types {
        let mesh = Mesh::welded(&Sculpture::of_fish(fish_type));
        bodies.push(Shape { name: fish_type.name.clone(), mesh, bends: format != BakeFormat::StiffGltf });
    }
    if has_sharks {
        bodies.push(Shape { name: SHARK_BODY_NAME.into(), mesh: Mesh::welded(&Sculpture::of_shark()), bends: true });
    }
    bodies
}

fn absent_fish(frame: &Frame) -> Vec<(u32, usize)> {
    let mut absent = Vec::new();
    for (type_index, school) in frame.schools.iter().enumerate() {
        for (ordinal, fish) in (0..).zip(&school.fish) {
            if fish.is_none() {
                absent.push((school.ids.id(ordinal), type_index));
            }
        }
    }
    absent
}

fn other_cameras(scene: &Scene, view: View) -> impl Iterator<Item = &Object> {
    cameras(scene).filter(move |camera| view != View::Camera(camera.id))
}

fn camera_names(scene: &Scene, view: View) -> Vec<String> {
    let chosen = cameras(scene).find(|camera| view == View::Camera(camera.id));
    let mut names = vec![chosen.map_or(VIEW_NAME, |camera| &camera.name).to_owned()];
    names.extend(other_cameras(scene, view).map(|camera| camera.name.clone()));
    names
}

/// Level, as Shoal's cameras are. Straight down, +y is up in the picture.
fn framing_of(shot: Shot) -> Framing {
    let back = unit_or(shot.eye - shot.target, Vec3::NEG_Y);
    let right = unit_or(Vec3::Z.cross(back), Vec3::X);
    let rotation = Quat::from_mat3(&Mat3::from_cols(right, back.cross(right), back));
    Framing { eye: shot.eye, rotation, field_of_view_rad: shot.field_of_view_deg.to_radians() }
}
