//! What a bake holds, as plain data that knows of neither format. Z is up, and lengths are in the scene's unit.

use std::collections::HashMap;

use glam::{Quat, Vec3};

use super::mesh::Mesh;
use super::tail::Beat;
use crate::geometry::Placement;

/// From the water to the sun.
const TOWARDS_SUN: Vec3 = Vec3::new(-0.36, -0.26, 0.896);
pub const GENERATOR: &str = concat!("Shoal ", env!("CARGO_PKG_VERSION"));

/// What stays the same through a bake.
pub struct Cast {
    pub name: String,
    pub frames_per_second: f64,
    pub meters_per_unit: f64,
    /// The nearest and the farthest that cameras see.
    pub sight: [f32; 2],
    /// One for each fish type, in the scene's order, and then one for all sharks if any is shown.
    pub bodies: Vec<Shape>,
    /// What props share.
    pub shapes: Vec<Shape>,
    pub props: Vec<Prop>,
    /// The one that films comes first.
    pub camera_names: Vec<String>,
    /// By a swimmer's id.
    pub shark_names: HashMap<u32, String>,
    /// The id and the body of each fish that is unreleased or eaten in the first frame.
    pub absent: Vec<(u32, usize)>,
}

pub struct Shape {
    pub name: String,
    pub mesh: Mesh,
    /// Whether a tail beat bends it, in a format that can say so.
    pub bends: bool,
}

/// A rock, a wall, a plant or the floor.
pub struct Prop {
    pub name: String,
    /// Its place in [`Cast::shapes`].
    pub shape: usize,
}

/// One frame of a bake. Its props and cameras are those of the [`Cast`], in that order.
pub struct Sample {
    /// Only the living.
    pub swimmers: Vec<Swimmer>,
    pub props: Vec<Placement>,
    pub cameras: Vec<Framing>,
    /// The lengths after which the world repeats, if it does.
    pub period: Option<Vec3>,
}

pub struct Swimmer {
    /// What a trajectory calls `particle`.
    pub id: u32,
    /// Its place in [`Cast::bodies`].
    pub body: usize,
    pub position: Vec3,
    /// With its bank and its wag.
    pub rotation: Quat,
    pub velocity: Vec3,
    pub length: f32,
    pub beat: Beat,
}

/// A camera at one moment. It looks along its own -z, with its +y up.
#[derive(Clone, Copy)]
pub struct Framing {
    pub eye: Vec3,
    pub rotation: Quat,
    /// From the bottom of the picture to the top.
    pub field_of_view_rad: f32,
}

/// How a surface takes light, besides its color.
#[derive(Clone, Copy)]
pub struct Finish {
    pub name: &'static str,
    pub metallic: f64,
    pub roughness: f64,
}

impl Finish {
    pub const SKIN: Self = Self { name: "Skin", metallic: 0.25, roughness: 0.4 };
    pub const MATTE: Self = Self { name: "Matte", metallic: 0.0, roughness: 0.9 };
}

/// The sun shines along its own -z.
pub fn sun_rotation() -> Quat {
    Quat::from_rotation_arc(Vec3::Z, TOWARDS_SUN.normalize_or_zero())
}
