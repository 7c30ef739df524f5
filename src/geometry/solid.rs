//! A placed rock or wall as the engine collides with it. All tests run in the template's space.

use glam::{Mat3, Vec3};

use super::{Bounds, Placement, Sphere, rock, unit, unit_or};

/// A collision shape in its template's space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Spheres(&'static [Sphere]),
    Block(Bounds),
}

/// Where a path first meets a solid.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// From 0 at the path's start to 1 at its end.
    pub fraction: f32,
    /// Points out of the solid, in the world.
    pub normal: Vec3,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solid {
    pub placement: Placement,
    pub shape: Shape,
    /// Encloses the solid, in the world.
    pub bound: Sphere,
    local_from_world: Mat3,
}

/// A little over the unit circle, so that rounding never leaves a fish inside what is drawn.
const DISC: [Sphere; 1] = [Sphere { center: Vec3::ZERO, radius: 1.001 }];

impl Solid {
    pub fn rock(placement: Placement, template: u32) -> Self {
        let template = rock::template(template);
        Self::new(placement, Shape::Spheres(&template.spheres), template.bound)
    }

    /// A rock in a flat scene.
    pub fn disc(placement: Placement) -> Self {
        Self::new(placement, Shape::Spheres(&DISC), DISC[0])
    }

    /// A unit cube that stands on its placement, or, in a flat scene, is centered on it.
    pub fn wall(placement: Placement, flat: bool) -> Self {
        // The skin outgrows the rounding error of positions this far from the origin.
        let skin = 0.01 + 4e-6 * (placement.position.abs() + placement.scale).max_element();
        let half = 0.5 + skin / placement.scale;
        let center = if flat { Vec3::ZERO } else { Vec3::Z * 0.5 };
        let block = Shape::Block(Bounds { min: center - half, max: center + half });
        let mut wall = Self::new(placement, block, Sphere { center, radius: 0.0 });
        wall.bound.radius = (half * placement.scale).length() * 1.001;
        wall
    }

    fn new(placement: Placement, shape: Shape, local_bound: Sphere) -> Self {
        let bound = Sphere {
            center: placement.world_from_local(local_bound.center),
            radius: local_bound.radius * placement.scale.max_element() * 1.001,
        };
        let unscale = Mat3::from_diagonal(placement.scale.recip());
        Self { placement, shape, bound, local_from_world: unscale * Mat3::from_quat(placement.rotation.conjugate()) }
    }

    #[inline]
    fn local(&self, point: Vec3) -> Vec3 {
        self.local_from_world * (point - self.placement.position)
    }

    /// A box in the world that encloses the solid.
    pub fn bounds(&self) -> Bounds {
        let local = match self.shape {
            Shape::Block(block) => block,
            Shape::Spheres(spheres) => {
                Bounds::around(spheres.iter().flat_map(|s| [s.center - s.radius, s.center + s.radius]))
            }
        };
        Bounds::around(local.corners().map(|corner| self.placement.world_from_local(corner)))
    }

    /// The first level of every test: whether the bounding sphere comes within `distance` of `point`.
    #[inline]
    pub fn is_within(&self, point: Vec3, distance: f32) -> bool {
        let reach = self.bound.radius + distance;
        self.bound.center.distance_squared(point) <= reach * reach
    }

    pub fn contains(&self, point: Vec3) -> bool {
        self.is_within(point, 0.0) && self.contains_local(self.local(point))
    }

    fn contains_local(&self, point: Vec3) -> bool {
        match self.shape {
            Shape::Block(block) => block.contains(point),
            Shape::Spheres(spheres) => spheres.iter().any(|s| s.center.distance_squared(point) < s.radius * s.radius),
        }
    }

    /// The distance from `point` to the surface, and the direction away from it.
    /// For a stretched rock it is the distance to the nearest sphere's tangent plane.
    #[inline]
    pub fn clearance(&self, point: Vec3) -> (f32, Vec3) {
        let local = self.local(point);
        match self.shape {
            Shape::Block(block) => {
                let outside = (local - local.max(block.min).min(block.max)) * self.placement.scale;
                (outside.length(), self.placement.rotation * unit(outside))
            }
            Shape::Spheres(spheres) => {
                // The power distance picks the sphere without a square root each.
                let power = |s: &Sphere| s.center.distance_squared(local) - s.radius * s.radius;
                let (mut nearest, mut least) = (0, f32::INFINITY);
                for (i, candidate) in spheres.iter().map(power).enumerate() {
                    nearest = if candidate < least { i } else { nearest };
                    least = if candidate < least { candidate } else { least };
                }
                let out = local - spheres[nearest].center;
                let gradient = self.local_from_world.transpose() * out;
                let (length, inverse) = (out.length(), 1.0 / gradient.length().max(1e-20));
                (((length - spheres[nearest].radius) * length * inverse).max(0.0), gradient * inverse)
            }
        }
    }

    /// Where the straight path between two points first meets the solid.
    #[inline]
    pub fn hit(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        self.hit_local(self.local(from), self.local(to))
    }

    /// Where a point at rest ends up when the solid sweeps over it on its way here from `before`.
    pub fn carry(&self, before: &Self, point: Vec3) -> Option<Vec3> {
        let (from, to) = (before.local(point), self.local(point));
        let hit = self.hit_local(from, to)?;
        let gap = 0.02 + 1e-5 * point.abs().max_element();
        Some(self.placement.world_from_local(from.lerp(to, hit.fraction)) + hit.normal * gap)
    }

    fn hit_local(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        let path = to - from;
        let entry = match self.shape {
            Shape::Block(block) => enter_block(block, from, path),
            Shape::Spheres(spheres) => {
                let inverse = 1.0 / path.length_squared().max(1e-30);
                spheres.iter().filter_map(|s| enter_sphere(s, from, path, inverse)).min_by(|a, b| a.0.total_cmp(&b.0))
            }
        };
        // The end is tested as `contains` tests it, so that rounding cannot let a path end inside.
        let (fraction, normal) = entry.or_else(|| self.contains_local(to).then_some((1.0, -path)))?;
        Some(Hit { fraction, normal: unit_or(self.local_from_world.transpose() * unit(normal), Vec3::X) })
    }
}

#[inline]
fn enter_sphere(sphere: &Sphere, from: Vec3, path: Vec3, inverse_length_squared: f32) -> Option<(f32, Vec3)> {
    let start = from - sphere.center;
    let closest = -start.dot(path) * inverse_length_squared;
    let depth_at = |t: f32| sphere.radius * sphere.radius - (start + path * t).length_squared();
    (depth_at(closest.clamp(0.0, 1.0)) > 0.0).then(|| {
        let fraction = (closest - (depth_at(closest).max(0.0) * inverse_length_squared).sqrt()).clamp(0.0, 1.0);
        (fraction, start + path * fraction)
    })
}

fn enter_block(block: Bounds, from: Vec3, path: Vec3) -> Option<(f32, Vec3)> {
    let (mut enter, mut leave, mut normal) = (0.0_f32, 1.0_f32, -path);
    for axis in 0..3 {
        let (low, high) = (block.min[axis] - from[axis], block.max[axis] - from[axis]);
        if path[axis] == 0.0 {
            if low > 0.0 || high < 0.0 {
                return None;
            }
            continue;
        }
        let (a, b) = (low / path[axis], high / path[axis]);
        if a.min(b) >= enter {
            (enter, normal) = (a.min(b), Vec3::AXES[axis] * -path[axis].signum());
        }
        leave = leave.min(a.max(b));
    }
    (enter <= leave).then_some((enter, normal))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stretched_rock_collides_as_a_slab() {
        let slab = Solid::rock(Placement::new(Vec3::ZERO, Vec3::Z * 90.0, Vec3::new(5.0, 1.0, 1.0)), 1);
        assert!(slab.contains(Vec3::new(0.0, 3.5, 0.2)));
        assert!(!slab.contains(Vec3::new(2.0, 0.0, 0.2)));
        assert!(!slab.contains(Vec3::new(0.0, 0.0, 2.0)));
    }

    #[test]
    fn a_long_path_meets_a_thin_wall() {
        let wall = Solid::wall(Placement::new(Vec3::ZERO, Vec3::ZERO, Vec3::new(0.001, 10.0, 10.0)), false);
        let hit = wall.hit(Vec3::new(-500.0, 0.0, 5.0), Vec3::new(500.0, 0.0, 5.0)).unwrap();
        assert!((hit.fraction - 0.5).abs() < 1e-3);
        assert!(hit.normal.abs_diff_eq(Vec3::NEG_X, 1e-6));
        assert!(wall.hit(Vec3::new(-500.0, 0.0, 11.0), Vec3::new(500.0, 0.0, 11.0)).is_none());
    }
}
