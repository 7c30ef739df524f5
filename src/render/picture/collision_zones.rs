//! Adds the volumes that fish cannot enter to a picture.

use glam::{Quat, Vec3, Vec4};

use super::batches::Picture;
use super::tank::block_filling;
use crate::geometry::{Bounds, Placement, Shape, Solid, Sphere};
use crate::render::meshes::{Material, Mesh};
use crate::render::motion::Motion;

const ZONE_TINT: Vec4 = Vec4::new(1.0, 0.12, 0.10, 0.16);
/// Balls overlap and add up; a block has to show on its own.
const BLOCK_OPACITY: f32 = 0.4;
/// In a flat world a block is this many times as high as the pool, so that it covers its wall.
const FLAT_BLOCK_DEPTHS: f32 = 1.02;

impl Picture {
    /// From the shapes that the engine collides with.
    pub fn add_collision_zones(&mut self, solids: &[Solid], motion: &Motion<'_>) {
        // Solids do not say whose they are. Those of the newest objects are nearest to what a portion shows.
        let left_out = solids.len().saturating_sub(motion.portion.map_or(usize::MAX, |portion| portion.objects.len()));
        for solid in &solids[left_out..] {
            match solid.shape {
                Shape::Spheres(spheres) => self.add_ball_zones(&solid.placement, spheres),
                Shape::Block(bounds) => self.add_block_zone(&solid.placement, bounds),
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

    /// `spheres` are in the space of `placement`.
    fn add_ball_zones(&mut self, placement: &Placement, spheres: &[Sphere]) {
        for sphere in spheres {
            let ball = Placement {
                position: placement.world_from_local(sphere.center),
                rotation: placement.rotation,
                scale: placement.scale * sphere.radius,
            };
            self.add_prop(Material::Plain, Mesh::Ball, &ball, ZONE_TINT);
        }
    }

    /// `bounds` are in the space of `placement`.
    fn add_block_zone(&mut self, placement: &Placement, bounds: Bounds) {
        let local = block_filling(bounds);
        let mut block = Placement {
            position: placement.world_from_local(local.position),
            rotation: placement.rotation,
            scale: placement.scale * local.scale,
        };
        if self.stage.world.is_flat() {
            block.position.z = self.stage.water.min.z;
            block.scale.z = self.stage.water.size().z * FLAT_BLOCK_DEPTHS;
        }
        self.add_prop(Material::Plain, Mesh::Block, &block, ZONE_TINT.with_w(BLOCK_OPACITY));
    }
}
