//! The picture itself: batches of instances, which the other files here fill.

use std::collections::BTreeMap;

use glam::{Quat, Vec2, Vec3, Vec4};

use super::grid::Grid;
use super::instances::Instances;
use super::quality::Quality;
use super::shade::Shade;
use crate::geometry::Placement;
use crate::render::cameras::Lens;
use crate::render::meshes::{Material, Mesh, Vertices};
use crate::render::stage::Stage;

/// How far a shadow falls aside for each unit that its caster is above the floor, up to this height.
const SHADOW_SLANT: Vec3 = Vec3::new(0.3, -0.14, 0.0);
const MOST_SLANTING_HEIGHT: f32 = 12.0;

/// All that a renderer needs to draw one view.
pub struct Picture {
    pub lens: Lens,
    pub stage: Stage,
    /// The clock that tails, seaweed and ripples move by.
    pub(in crate::render) seconds: f64,
    /// Whether the theme is the light one.
    pub(in crate::render) is_light: bool,
    pub(in crate::render) quality: Quality,
    /// Whether the colors of fish stand for values, and so must not be changed by light or markings.
    pub(in crate::render) is_color_coded: bool,
    pub(in crate::render) shade: Shade,
    pub(in crate::render) grid: Grid,
    /// In the order of drawing.
    pub(in crate::render) batches: BTreeMap<Batch, Instances>,
    /// Colored triangles in the world, drawn last as [`Material::Plain`].
    pub(in crate::render) sheet: Vertices,
}

/// What the instances of one draw call share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Batch {
    pub material: Material,
    pub mesh: Mesh,
}

/// A soft ellipse on the floor.
pub struct Shadow {
    /// Where the thing is that casts it.
    pub caster: Vec3,
    /// The direction of its first radius.
    pub along: Vec3,
    pub radii: Vec2,
    /// The share of its radii that is fully dark.
    pub core: f32,
    pub darkness: f32,
}

impl Picture {
    /// Empty water.
    pub fn new(lens: Lens, stage: Stage, seconds: f64, is_light: bool, quality: Quality) -> Self {
        Self {
            lens,
            stage,
            seconds,
            is_light,
            quality,
            is_color_coded: false,
            shade: Shade::default(),
            grid: Grid::default(),
            batches: BTreeMap::new(),
            sheet: Vertices::default(),
        }
    }

    /// A grid that suits the view at `center`, with a `strength` from 0 to 1.
    pub fn add_grid(&mut self, center: Vec3, strength: f32) {
        self.grid = Grid::suiting(&self.lens, center, strength);
    }

    pub(super) fn instances(&mut self, material: Material, mesh: Mesh) -> &mut Instances {
        self.batches.entry(Batch { material, mesh }).or_default()
    }

    /// How many points `length` takes up on screen at `position`, less if the quality is to be light.
    pub(super) fn size_for_detail(&self, length: f32, position: Vec3) -> f32 {
        length * self.quality.detail_share() / self.lens.units_per_point(position)
    }

    pub(super) fn add_prop(&mut self, material: Material, mesh: Mesh, placement: &Placement, tint: Vec4) {
        self.instances(material, mesh).push_prop(placement, tint);
    }

    pub(super) fn add_shadow(&mut self, shadow: Shadow) {
        if !self.stage.has_floor() {
            return;
        }
        let Shadow { caster, along, radii, core, darkness } = shadow;
        let floor = self.stage.water.min.z;
        let slant = SHADOW_SLANT * (caster.z - floor).min(MOST_SLANTING_HEIGHT);
        let placement = Placement {
            position: (caster + slant).with_z(floor),
            rotation: Quat::from_rotation_z(along.y.atan2(along.x)),
            scale: radii.extend(1.0),
        };
        self.add_prop(Material::Shadow, Mesh::Square, &placement, Vec4::new(core, 0.0, 0.0, darkness));
    }
}
