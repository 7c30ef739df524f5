use glam::Vec3;

use super::{Facet, Placement};

/// A half line, for picking.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub origin: Vec3,
    pub direction: Vec3,
}

impl Ray {
    pub fn at(&self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }

    /// Where the ray meets the horizontal plane at `height`.
    pub fn at_height(&self, height: f32) -> Option<Vec3> {
        let distance = (height - self.origin.z) / self.direction.z;
        (distance.is_finite() && distance >= 0.0).then(|| self.at(distance).with_z(height))
    }

    /// The distance along the ray at which it passes within `radius` of `point`.
    pub fn passes(&self, point: Vec3, radius: f32) -> Option<f32> {
        let distance = (point - self.origin).dot(self.direction);
        (distance > 0.0 && self.at(distance).distance_squared(point) <= radius * radius).then_some(distance)
    }

    /// The same ray in a template's space. Distances along it keep their meaning.
    pub fn local_to(&self, placement: &Placement) -> Self {
        let to_local = |vector: Vec3| placement.rotation.conjugate() * vector / placement.scale;
        Self { origin: to_local(self.origin - placement.position), direction: to_local(self.direction) }
    }

    /// The distance to the nearest of `facets`.
    pub fn hits(&self, facets: &[Facet]) -> Option<f32> {
        facets.iter().filter_map(|facet| self.hits_triangle(facet.corners)).min_by(f32::total_cmp)
    }

    fn hits_triangle(&self, [a, b, c]: [Vec3; 3]) -> Option<f32> {
        let normal = (b - a).cross(c - a);
        let distance = (a - self.origin).dot(normal) / self.direction.dot(normal);
        let point = self.at(distance);
        let inside =
            [(a, b), (b, c), (c, a)].iter().all(|&(from, to)| (to - from).cross(point - from).dot(normal) >= 0.0);
        (distance.is_finite() && distance > 0.0 && inside).then_some(distance)
    }
}
