//! Adds the edges of the water to a picture.

use std::f32::consts::TAU;

use glam::{Quat, Vec3, Vec4};

use super::batches::Picture;
use crate::geometry::{Bounds, Circle, Placement, direction_at};
use crate::render::meshes::{Material, Mesh, Vertex};

const GLASS_TINT: Vec4 = Vec4::new(0.70, 0.90, 0.96, 0.75);
const PERIODIC_EDGE_TINT: Vec4 = Vec4::new(0.36, 0.62, 0.75, 0.7);
const PLINTH_TINT: Vec4 = Vec4::new(0.13, 0.17, 0.22, 1.0);

/// Half the width of an edge on screen, however near it is.
const EDGE_HALF_WIDTH_POINTS: f32 = 0.6;

/// These are shares of the water's longest side. The plinth's top and bottom are measured down from the floor.
const PLINTH_HALF_WIDTH: f32 = 0.004;
const PLINTH_OUTSET: f32 = 0.002;
const PLINTH_TOP: f32 = 0.0005;
const PLINTH_BOTTOM: f32 = 0.022;

/// A round tank's rims are made of this many straight bars.
const RIM_BARS: u16 = 96;

/// A side that a view along an axis sees from its edge faces away by this much at most, through rounding.
const EDGE_ON_SINE: f32 = 1e-4;

/// What makes [`Mesh::Block`] fill `bounds`.
pub fn block_filling(bounds: Bounds) -> Placement {
    Placement { position: bounds.center().with_z(bounds.min.z), rotation: Quat::IDENTITY, scale: bounds.size() }
}

impl Picture {
    pub(super) fn add_tank(&mut self) {
        if let Some(circle) = self.stage.world.circle() {
            return self.add_round_tank(circle);
        }
        if !self.stage.world.is_endless() {
            for edge in self.stage.water.edges() {
                self.add_edge(edge);
            }
        }
        if self.stage.is_tank() {
            self.add_plinth();
        }
    }

    /// A ribbon that faces the eye, and is as much wider as it is farther.
    fn add_edge(&mut self, ends: [Vec3; 2]) {
        let Some(ends) = self.lens.ahead(ends) else { return };
        let lens = self.lens;
        let tint = if self.stage.is_tank() { GLASS_TINT } else { PERIODIC_EDGE_TINT };
        let plane_normal = (ends[1] - ends[0]).cross(lens.towards_eye(ends[0]));
        let aside = plane_normal.reject_from_normalized(lens.forward).normalize_or_zero();
        self.sheet.add_grid(2, 2, |side, end| {
            let half_width = EDGE_HALF_WIDTH_POINTS * lens.units_per_point(ends[end]);
            Vertex::unlit(ends[end] + aside * [-half_width, half_width][side], tint)
        });
    }

    fn faces_eye(&self, point: Vec3, outwards: Vec3) -> bool {
        outwards.dot(self.lens.towards_eye(point)) >= -EDGE_ON_SINE
    }

    /// Its two rims, and the part of its plinth that faces the eye.
    fn add_round_tank(&mut self, circle: Circle) {
        let water = self.stage.water;
        let span = water.size().max_element();
        let outwards_at = |bars: u16| direction_at(TAU * f32::from(bars) / f32::from(RIM_BARS));
        for bar in 0..RIM_BARS {
            for height in [water.min.z, water.max.z] {
                self.add_edge(
                    [bar, bar + 1].map(|bars| circle.center.extend(height) + outwards_at(bars) * circle.radius),
                );
            }
            let outwards = outwards_at(bar);
            let [bottom, top] = [PLINTH_BOTTOM, PLINTH_TOP].map(|depth| water.min.z - span * depth);
            let radius = circle.radius + span * PLINTH_OUTSET;
            let half_width = span * PLINTH_HALF_WIDTH;
            let length = (radius + half_width) * TAU / f32::from(RIM_BARS);
            let plinth = Placement {
                position: circle.center.extend(bottom) + outwards * radius,
                rotation: Quat::from_rotation_z(outwards.truncate().to_angle()),
                scale: Vec3::new(2.0 * half_width, length, top - bottom),
            };
            if self.faces_eye(plinth.position, outwards) {
                self.add_prop(Material::Frame, Mesh::Block, &plinth, PLINTH_TINT);
            }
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
        if !self.faces_eye(edge[0], outwards) {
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
