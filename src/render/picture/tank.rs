//! Adds the edges of the water to a picture.

use glam::{Quat, Vec3, Vec4};

use super::batches::Picture;
use crate::geometry::{Bounds, Placement};
use crate::render::meshes::{Material, Mesh};

const GLASS_TINT: Vec4 = Vec4::new(0.62, 0.84, 0.90, 1.0);
const PERIODIC_EDGE_TINT: Vec4 = Vec4::new(0.25, 0.48, 0.60, 1.0);
const PLINTH_TINT: Vec4 = Vec4::new(0.13, 0.17, 0.22, 1.0);

/// Half the width of the thinnest edge, on screen.
const LEAST_HALF_WIDTH_POINTS: f32 = 0.6;

/// These are shares of the water's longest side. The plinth's top and bottom are measured down from the floor.
const GLASS_HALF_WIDTH: f32 = 0.0011;
const PLINTH_HALF_WIDTH: f32 = 0.004;
const PLINTH_OUTSET: f32 = 0.002;
const PLINTH_TOP: f32 = 0.0005;
const PLINTH_BOTTOM: f32 = 0.022;

/// What makes [`Mesh::Block`] fill `bounds`.
pub fn block_filling(bounds: Bounds) -> Placement {
    Placement { position: bounds.center().with_z(bounds.min.z), rotation: Quat::IDENTITY, scale: bounds.size() }
}

impl Picture {
    pub(super) fn add_tank(&mut self) {
        if self.stage.has_floor() {
            self.add_edges();
        }
        if self.stage.is_tank() {
            self.add_plinth();
        }
    }

    fn add_edges(&mut self) {
        let water = self.stage.water;
        let mut half_width = self.lens.units_per_point(water.center()) * LEAST_HALF_WIDTH_POINTS;
        let mut tint = PERIODIC_EDGE_TINT;
        if self.stage.is_tank() {
            half_width = half_width.max(water.size().max_element() * GLASS_HALF_WIDTH);
            tint = GLASS_TINT;
        }
        for edge in water.edges() {
            let bar = Bounds::around(edge).grown(half_width);
            self.add_prop(Material::Frame, Mesh::Block, &block_filling(bar), tint);
        }
    }

    /// It hides the edge of the sand.
    fn add_plinth(&mut self) {
        let floor = self.stage.water.min.z;
        for edge in self.stage.water.edges() {
            if edge.iter().all(|end| end.z == floor) {
                self.add_plinth_under(edge);
            }
        }
    }

    fn add_plinth_under(&mut self, edge: [Vec3; 2]) {
        let water = self.stage.water;
        let outwards = (Bounds::around(edge).center() - water.center()).with_z(0.0).normalize_or_zero();
        // The sand writes no depth, so the far side would show through it.
        if !self.lens.is_plan && outwards.dot(self.lens.eye - edge[0]) < 0.0 {
            return;
        }
        let span = water.size().max_element();
        let mut plinth = Bounds::around(edge).grown(span * PLINTH_HALF_WIDTH);
        plinth.min.z = water.min.z - span * PLINTH_BOTTOM;
        plinth.max.z = water.min.z - span * PLINTH_TOP;
        let mut placement = block_filling(plinth);
        placement.position += outwards * span * PLINTH_OUTSET;
        self.add_prop(Material::Frame, Mesh::Block, &placement, PLINTH_TINT);
    }
}
