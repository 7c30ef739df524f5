//! The water as it is drawn, and where objects stand in it.

use glam::Vec3;

use super::looks::{FlatHeight, Look, PropLook, Sketch};
use crate::geometry::{Bounds, Placement, Sphere};
use crate::scene::{Boundary, Footprint, Object, World};

/// Half the depth of a flat world's pool: this share of its shortest side, within these limits.
const POOL_HALF_DEPTH_SHARE: f32 = 0.035;
const MIN_POOL_HALF_DEPTH: f32 = 1.0;
const MAX_POOL_HALF_DEPTH: f32 = 12.0;
/// These shares go before those limits, so that a tank in meters is no well and one in pixels still covers its fish.
const LEAST_POOL_HALF_DEPTH_SHARE: f32 = 0.015;
const MOST_POOL_HALF_DEPTH_SHARE: f32 = 0.1;

/// Features have this size, unless too many or too few would then lie along the world's shortest side.
const USUAL_FEATURE_SIZE: f32 = 6.0;
const MOST_FEATURES_PER_SIDE: f32 = 40.0;
const FEWEST_FEATURES_PER_SIDE: f32 = 4.0;

/// A world as it is drawn. A flat one becomes a shallow pool with its fish at z = 0.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub world: World,
    /// From the floor to the surface, and close about a round tank.
    pub water: Bounds,
}

impl Stage {
    pub fn new(world: &World) -> Self {
        let mut water = world.tight_bounds();
        if world.is_flat() {
            let side = world.shortest_side();
            let usual = (POOL_HALF_DEPTH_SHARE * side).clamp(MIN_POOL_HALF_DEPTH, MAX_POOL_HALF_DEPTH);
            let half_depth = usual.max(LEAST_POOL_HALF_DEPTH_SHARE * side).min(MOST_POOL_HALF_DEPTH_SHARE * side);
            water.min.z = -half_depth;
            water.max.z = half_depth;
        }
        Self { world: *world, water }
    }

    /// The size of the water's own features, such as ripples and rays, in units.
    pub(super) fn feature_size(&self) -> f32 {
        let side = self.world.shortest_side();
        USUAL_FEATURE_SIZE.clamp(side / MOST_FEATURES_PER_SIDE, side / FEWEST_FEATURES_PER_SIDE)
    }

    pub fn has_floor(&self) -> bool {
        self.world.boundary != Boundary::Open
    }

    /// Whether there is water at `point`.
    pub(super) fn holds(&self, point: Vec3) -> bool {
        let is_between_floor_and_surface = (self.water.min.z..=self.water.max.z).contains(&point.z);
        let is_within_sides = match self.world.circle() {
            Some(circle) => circle.center.distance(point.truncate()) <= circle.radius,
            None => self.world.is_endless() || point.clamp(self.water.min, self.water.max) == point,
        };
        is_within_sides && (is_between_floor_and_surface || !self.has_floor())
    }

    pub(super) fn has_sand(&self) -> bool {
        matches!(self.world.boundary, Boundary::Tank | Boundary::Ocean)
    }

    /// Whether it has glass sides.
    pub(super) fn is_tank(&self) -> bool {
        self.world.boundary == Boundary::Tank
    }

    /// Where and how large the mesh of an object with this look is drawn.
    pub(super) fn placement(&self, object: &Object, look: &PropLook) -> Placement {
        let mut placement = object.placement(&self.world);
        if self.world.is_flat() {
            let depth = self.water.size().z;
            placement.position.z = self.water.min.z;
            placement.scale.z = match look.flat_height {
                FlatHeight::Depths(depths) => depth * depths,
                FlatHeight::Squashed { kept, most_depths } => (placement.scale.z * kept).min(depth * most_depths),
            };
        }
        placement
    }

    /// A sphere about what is drawn of an object; for a swimmer, at the object's own position.
    pub fn bounding_sphere(&self, object: &Object) -> Sphere {
        match Look::of(object, &self.world) {
            Look::Prop(look) => self.sphere_about_prop(object, &look),
            Look::Swimmer { length } => Sphere { center: object.placement(&self.world).position, radius: length / 2.0 },
            Look::Sketch => {
                let sketch = Sketch::of(object, &self.world, None).unwrap_or_default();
                sketch.bounding_sphere(object.descriptor().footprint != Footprint::Trail)
            }
        }
    }

    fn sphere_about_prop(&self, object: &Object, look: &PropLook) -> Sphere {
        let placement = self.placement(object, look);
        let corners = look.mesh.facets().iter().flat_map(|facet| facet.corners);
        let middle = Vec3::Z * Bounds::around(corners.clone()).center().z;
        let squared_distances = corners.map(|corner| ((corner - middle) * placement.scale).length_squared());
        let radius = squared_distances.fold(0.0, f32::max).sqrt();
        Sphere { center: placement.world_from_local(middle), radius }
    }
}
