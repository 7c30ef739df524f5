//! Adds what stands still to a picture: the tank, rocks, walls, seaweed and collision zones.

use glam::{Quat, Vec3, Vec4};

use super::Motion;
use super::meshes::Mesh;
use super::picture::{Material, Picture};
use crate::geometry::{Bounds, Placement, Shape, Solid};
use crate::scene::{Boundary, Object};

const ZONE_TINT: Vec4 = Vec4::new(1.0, 0.12, 0.10, 0.16);

/// The objects to draw, and which of them are selected.
pub struct Scenery<'a> {
    pub objects: &'a [Object],
    pub selected: &'a [usize],
}

fn block(bounds: Bounds) -> Placement {
    Placement { position: bounds.center().with_z(bounds.min.z), rotation: Quat::IDENTITY, scale: bounds.size() }
}

impl Picture {
    pub fn add_scenery(&mut self, scenery: &Scenery<'_>) {
        self.add_tank();
        let mut highlights = vec![0.0; scenery.objects.len()];
        scenery.selected.iter().for_each(|&index| highlights.get_mut(index).into_iter().for_each(|slot| *slot = 1.0));
        for (object, highlight) in scenery.objects.iter().zip(highlights) {
            let placement = self.stage.placement(object);
            let size = placement.scale;
            let (material, tint, shadow_radii, darkness) = match object {
                Object::Rock(_) => (Material::Stone, Vec3::ONE, [size.x * 1.35, size.y * 1.35], 0.55),
                Object::Wall(_) => (Material::Stone, Vec3::new(0.70, 0.66, 0.60), [size.x * 0.62, size.y + 2.5], 0.35),
                Object::Seaweed(_) => (Material::Seaweed, Vec3::ONE, [size.x * 3.2, size.y * 3.2], 0.25),
                Object::Shark(_) => continue,
            };
            self.add_prop(material, Mesh::of_object(object, &self.stage.world), &placement, tint.extend(highlight));
            let core = if material == Material::Stone { 0.5 } else { 0.0 };
            self.add_shadow(
                placement.position + Vec3::Z * 2.0,
                placement.rotation * Vec3::X,
                shadow_radii,
                core,
                darkness,
            );
        }
    }

    /// The edges of the glass, and a plinth that hides the edge of the sand.
    fn add_tank(&mut self) {
        let (water, is_tank) = (self.stage.water, self.stage.world.boundary == Boundary::Tank);
        if !self.stage.has_floor() {
            return;
        }
        let span = water.size().max_element();
        let least = self.lens.units_per_point(water.center()) * 0.6;
        let glass = if is_tank { Vec4::new(0.62, 0.84, 0.90, 1.0) } else { Vec4::new(0.25, 0.48, 0.60, 1.0) };
        for edge in water.edges() {
            let bar = Bounds::around(edge).grown(if is_tank { least.max(span * 0.0011) } else { least });
            self.add_prop(Material::Frame, Mesh::Block, &block(bar), glass);
        }
        for edge in water.edges().filter(|edge| is_tank && edge.iter().all(|end| end.z == water.min.z)) {
            let outwards = (Bounds::around(edge).center() - water.center()).with_z(0.0).normalize_or_zero();
            // The sand writes no depth, so the far side would show through it.
            if !self.lens.is_plan && outwards.dot(self.lens.eye - edge[0]) < 0.0 {
                continue;
            }
            let mut plinth = Bounds::around(edge).grown(span * 0.004);
            (plinth.min.z, plinth.max.z) = (water.min.z - span * 0.022, water.min.z - span * 0.0005);
            let placement = Placement { position: block(plinth).position + outwards * span * 0.002, ..block(plinth) };
            self.add_prop(Material::Frame, Mesh::Block, &placement, Vec4::new(0.13, 0.17, 0.22, 1.0));
        }
    }

    /// Every volume that fish cannot enter, from the shapes that the engine collides with.
    pub fn add_collision_zones(&mut self, solids: &[Solid], motion: &Motion<'_>) {
        for Solid { placement, shape, .. } in solids {
            match shape {
                Shape::Spheres(spheres) => spheres.iter().for_each(|sphere| {
                    let ball = Placement {
                        position: placement.world_from_local(sphere.center),
                        scale: placement.scale * sphere.radius,
                        ..*placement
                    };
                    self.add_prop(Material::Plain, Mesh::Ball, &ball, ZONE_TINT);
                }),
                Shape::Block(bounds) => {
                    let position = placement.world_from_local(block(*bounds).position);
                    let mut zone = Placement { position, scale: placement.scale * bounds.size(), ..*placement };
                    if self.stage.world.is_flat() {
                        (zone.position.z, zone.scale.z) = (self.stage.water.min.z, self.stage.water.size().z * 1.02);
                    }
                    self.add_prop(Material::Plain, Mesh::Block, &zone, ZONE_TINT.with_w(0.4));
                }
            }
        }
        for shark in motion.sharks() {
            let body = Placement {
                position: shark.position,
                rotation: Quat::from_rotation_arc(Vec3::X, shark.heading),
                scale: Vec3::splat(shark.traits.length),
            };
            self.add_prop(Material::Plain, Mesh::Capsule, &body, ZONE_TINT);
        }
    }
}
