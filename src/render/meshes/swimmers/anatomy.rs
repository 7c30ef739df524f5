//! The parts that fish and sharks share, and how a vertex tells the shaders where on the body it is.

use std::f32::consts::TAU;

use glam::{Vec3, Vec4};

use super::hull::Hull;
use crate::render::meshes::vertices::{Vertex, Vertices};

/// How far an eye's rim and its middle stand out of the skin, as shares of its radius.
const RIM_LIFT: f32 = 0.1;
const PUPIL_LIFT: f32 = 0.35;
/// Where an eye has a ring of vertices, from its middle outwards. A painted mesh needs two at the pupil's edge.
const EYE_RINGS: [f32; 4] = [0.0, 0.55, 0.62, 1.0];

/// The shaders know each by its name in capitals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// `across` is 1 along the spine and -1 under the belly. On a shark, `out` passes from 0 to 1 between the lips.
    Skin,
    /// `across` runs from 0 at its first ray to 1 at its last, and `out` from 0 at its root to 1 at its edge.
    Fin,
    /// `out` is 0 in its middle and 1 at its rim.
    Eye,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Skin, Self::Fin, Self::Eye];

    /// A vertex's paint. Its `w` is left for the share of a shark's gape by which the vertex moves.
    pub fn paint(self, across: f32, out: f32) -> Vec4 {
        Vec4::new(self as u8 as f32, across, out, 0.0)
    }

    pub fn of(paint: Vec4) -> Self {
        Self::ALL[paint.x as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Eye {
    pub x: f32,
    /// As a share of a turn from the spine.
    pub around: f32,
    pub radius: f32,
}

pub fn skin(hull: &Hull, around: f32, along: f32) -> Vertex {
    let paint = Part::Skin.paint((TAU * around).cos(), 0.0);
    Vertex { position: hull.point(around, along), normal: hull.normal(around, along), paint }
}

/// Two low domes of `sides` sides. Only a fine one has rings.
pub fn add_eyes(mesh: &mut Vertices, hull: &Hull, eye: Eye, sides: usize, is_fine: bool) {
    let Vertex { position: middle, normal: outward, .. } = skin(hull, eye.around, hull.along_at(eye.x));
    let (first_axis, second_axis) = outward.any_orthonormal_pair();
    let rings: &[f32] = if is_fine { &EYE_RINGS } else { &[0.0, 1.0] };
    let mut left = Vertices::default();
    left.add_grid(rings.len(), sides + 1, |ring, side| {
        let out = rings[ring];
        let (sin, cos) = (TAU * (side % sides) as f32 / sides as f32).sin_cos();
        let aside = (first_axis * cos + second_axis * sin) * out;
        let lift = PUPIL_LIFT + (RIM_LIFT - PUPIL_LIFT) * out * out;
        let position = middle + (aside + outward * lift) * eye.radius;
        Vertex { position, normal: (outward + aside).normalize_or(Vec3::Y), paint: Part::Eye.paint(0.0, out) }
    });
    mesh.add_pair(&left);
}
