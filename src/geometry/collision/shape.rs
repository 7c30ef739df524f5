//! Collision shapes, and their tests in a template's own space.

use glam::Vec3;

use crate::geometry::bounds::{Bounds, Sphere};

/// Keeps the inverse of a path's squared length finite when the path has none.
const LEAST_PATH_SQUARED: f32 = 1e-30;
/// Far more than the share of a distance that rounding can take.
const ROUNDING_SHARE: f32 = 1e-4;

/// A collision shape in its template's space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// The union of one sphere or more.
    Spheres(&'static [Sphere]),
    Block(Bounds),
}

/// Where a path enters a shape.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// From 0 at the path's start to 1 at its end.
    pub fraction: f32,
    /// Points out of the shape. It may have any length.
    pub outward: Vec3,
}

impl Shape {
    pub(super) fn bounds(&self) -> Bounds {
        match *self {
            Self::Block(block) => block,
            Self::Spheres(spheres) => {
                let extremes = |sphere: &Sphere| [sphere.center - sphere.radius, sphere.center + sphere.radius];
                Bounds::around(spheres.iter().flat_map(extremes))
            }
        }
    }

    #[inline]
    pub(super) fn contains(&self, point: Vec3) -> bool {
        match *self {
            Self::Block(block) => block.contains(point),
            Self::Spheres(spheres) => {
                spheres.iter().any(|sphere| sphere.center.distance_squared(point) < sphere.radius * sphere.radius)
            }
        }
    }

    /// Where the straight path between two points first meets the shape.
    #[inline]
    pub(super) fn entry(&self, from: Vec3, to: Vec3) -> Option<Entry> {
        let path = to - from;
        if let Self::Spheres(spheres) = *self
            && misses_all(spheres, from, path)
        {
            return None;
        }
        let entry = match *self {
            Self::Block(block) => enter_block(block, from, path),
            Self::Spheres(spheres) => enter_spheres(spheres, from, path),
        };
        // The end is tested as `contains` tests it, so that rounding cannot let a path end inside.
        if entry.is_none() && self.contains(to) {
            return Some(Entry { fraction: 1.0, outward: -path });
        }
        entry
    }
}

/// The sphere with the least power distance to `point`, which takes no square root for each.
#[inline]
pub(super) fn nearest_sphere(spheres: &[Sphere], point: Vec3) -> &Sphere {
    let mut nearest = 0;
    let mut least_power = f32::INFINITY;
    for (index, sphere) in spheres.iter().enumerate() {
        let power = sphere.center.distance_squared(point) - sphere.radius * sphere.radius;
        // Two selections, where one `if` would be a branch that cannot be predicted.
        let is_nearer = power < least_power;
        nearest = if is_nearer { index } else { nearest };
        least_power = if is_nearer { power } else { least_power };
    }
    &spheres[nearest]
}

/// Whether a path is sure to pass by, as most do. It has no branches, and so tests several spheres at once.
#[inline(always)]
fn misses_all(spheres: &[Sphere], from: Vec3, path: Vec3) -> bool {
    let inverse_length_squared = 1.0 / path.length_squared().max(LEAST_PATH_SQUARED);
    // Rounding grows with the distances that are subtracted.
    let allowance = (1.0 + from.abs().element_sum() + path.abs().element_sum()) * ROUNDING_SHARE;
    let misses = |sphere: &Sphere| {
        let to_center = sphere.center - from;
        let closest = (to_center.dot(path) * inverse_length_squared).clamp(0.0, 1.0);
        let reach = sphere.radius + allowance;
        (to_center - path * closest).length_squared() > reach * reach
    };
    spheres.iter().fold(true, |all_missed, sphere| all_missed & misses(sphere))
}

#[inline]
fn enter_spheres(spheres: &[Sphere], from: Vec3, path: Vec3) -> Option<Entry> {
    let inverse_length_squared = 1.0 / path.length_squared().max(LEAST_PATH_SQUARED);
    let entries = spheres.iter().filter_map(|sphere| enter_sphere(sphere, from, path, inverse_length_squared));
    entries.min_by(|a, b| a.fraction.total_cmp(&b.fraction))
}

#[inline]
fn enter_sphere(sphere: &Sphere, from: Vec3, path: Vec3, inverse_length_squared: f32) -> Option<Entry> {
    let start = from - sphere.center;
    // Positive inside the sphere.
    let depth_at = |fraction: f32| sphere.radius * sphere.radius - (start + path * fraction).length_squared();
    let closest = -start.dot(path) * inverse_length_squared;
    let dips_inside = depth_at(closest.clamp(0.0, 1.0)) > 0.0;
    if !dips_inside {
        return None;
    }
    let half_chord = (depth_at(closest).max(0.0) * inverse_length_squared).sqrt();
    let fraction = (closest - half_chord).clamp(0.0, 1.0);
    Some(Entry { fraction, outward: start + path * fraction })
}

/// The slab test: a path is in the block while it is between the two sides of every axis.
fn enter_block(block: Bounds, from: Vec3, path: Vec3) -> Option<Entry> {
    let mut entry = Entry { fraction: 0.0, outward: -path };
    let mut exit_fraction = 1.0_f32;
    for axis in 0..3 {
        let to_low_side = block.min[axis] - from[axis];
        let to_high_side = block.max[axis] - from[axis];
        if path[axis] == 0.0 {
            if to_low_side > 0.0 || to_high_side < 0.0 {
                return None;
            }
            continue;
        }
        let at_low_side = to_low_side / path[axis];
        let at_high_side = to_high_side / path[axis];
        let at_first_side = at_low_side.min(at_high_side);
        if at_first_side >= entry.fraction {
            entry = Entry { fraction: at_first_side, outward: Vec3::AXES[axis] * -path[axis].signum() };
        }
        exit_fraction = exit_fraction.min(at_low_side.max(at_high_side));
    }
    (entry.fraction <= exit_fraction).then_some(entry)
}
