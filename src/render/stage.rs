use glam::Vec3;

use super::meshes::Mesh;
use crate::geometry::{Bounds, Placement, Sphere};
use crate::scene::{Boundary, Object, World};

/// A world as it is drawn. A flat one becomes a shallow pool with its fish at z = 0.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub world: World,
    pub water: Bounds,
}

impl Stage {
    pub fn new(world: &World) -> Self {
        let mut water = world.bounds();
        if world.is_flat() {
            water.max.z = (0.035 * world.shortest_side()).clamp(1.0, 12.0);
            water.min.z = -water.max.z;
        }
        Self { world: *world, water }
    }

    pub fn has_floor(&self) -> bool {
        self.world.boundary != Boundary::Open
    }

    /// Where and how large an object's mesh is drawn.
    pub fn placement(&self, object: &Object) -> Placement {
        let mut placement = object.placement(&self.world);
        if self.world.is_flat() && !matches!(object, Object::Shark(_)) {
            let depth = self.water.size().z;
            placement.position.z = self.water.min.z;
            placement.scale.z = match object {
                Object::Rock(_) => (placement.scale.z * 0.7).min(depth * 1.5),
                Object::Seaweed(_) => depth * 0.1,
                _ => depth,
            };
        }
        placement
    }

    /// A sphere about what is drawn of an object; for a shark, at its start.
    pub fn bounding_sphere(&self, object: &Object) -> Sphere {
        let placement = self.placement(object);
        let Some(facets) = Mesh::of_object(object, &self.world).facets() else {
            return Sphere { center: placement.position, radius: placement.scale.x / 2.0 };
        };
        let corners = || facets.iter().flat_map(|facet| facet.corners);
        let middle = Vec3::Z * Bounds::around(corners()).center().z;
        let squared = corners().map(|corner| ((corner - middle) * placement.scale).length_squared());
        Sphere { center: placement.world_from_local(middle), radius: squared.fold(0.0, f32::max).sqrt() }
    }
}
