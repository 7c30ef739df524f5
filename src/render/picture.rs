//! What one view draws in one frame, as plain data that can be handed to the GPU later.

use std::collections::BTreeMap;

use glam::{Vec3, Vec4};

use super::meshes::{Mesh, Vertices};
use super::{Lens, Stage};
use crate::geometry::Placement;

/// How a mesh is shaded, in the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Material {
    Shadow,
    Frame,
    Stone,
    Seaweed,
    Fish,
    Shark,
    /// Unlit and translucent.
    Plain,
}

impl Material {
    pub const ALL: [Self; 7] =
        [Self::Shadow, Self::Frame, Self::Stone, Self::Seaweed, Self::Fish, Self::Shark, Self::Plain];
}

/// The per-instance attributes of one draw call.
pub type Instances = [Vec<[f32; 4]>; 4];

pub struct Picture {
    pub lens: Lens,
    pub stage: Stage,
    pub(super) seconds: f64,
    pub(super) is_light: bool,
    pub(super) batches: BTreeMap<(Material, Mesh), Instances>,
    /// Colored triangles in the world, drawn as [`Material::Plain`].
    pub(super) sheet: Vertices,
}

impl Picture {
    pub fn new(lens: Lens, stage: Stage, seconds: f64, is_light: bool) -> Self {
        Self { lens, stage, seconds, is_light, batches: BTreeMap::new(), sheet: Vertices::default() }
    }

    pub(super) fn add_prop(&mut self, material: Material, mesh: Mesh, placement: &Placement, tint: Vec4) {
        let (matrix, instances) = (placement.matrix(), self.batches.entry((material, mesh)).or_default());
        for (axis, rows) in instances.iter_mut().take(3).enumerate() {
            rows.push(matrix.row(axis).extend(placement.position[axis]).into());
        }
        instances[3].push(tint.into());
    }

    /// A soft ellipse on the floor under `at`, fully dark out to the share `core` of its radii.
    pub(super) fn add_shadow(&mut self, at: Vec3, along: Vec3, radii: [f32; 2], core: f32, darkness: f32) {
        if self.stage.has_floor() {
            let (floor, rotation) = (self.stage.water.min.z, glam::Quat::from_rotation_z(along.y.atan2(along.x)));
            let slant = Vec3::new(0.2, 0.14, 0.0) * (at.z - floor).min(12.0);
            let placement =
                Placement { position: (at + slant).with_z(floor), rotation, scale: Vec3::new(radii[0], radii[1], 1.0) };
            self.add_prop(Material::Shadow, Mesh::Square, &placement, Vec4::new(core, 0.0, 0.0, darkness));
        }
    }
}
