//! The order, spacing and grouping of each school of a frame.

use std::f64::consts::TAU;

use glam::{DVec3, Vec3};

use super::group_state::GroupState;
use super::kd_tree::KdTree;
use crate::frame::{FishView, Frame, SchoolView};
use crate::geometry::unit;
use crate::scene::{Subject, World};

pub const FEWEST_FOR_ORDER: usize = 2;
const FEWEST_FOR_THREADS: usize = 4096;

/// The measures of one fish type at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measures {
    /// The number of living fish.
    pub alive: usize,
    /// The length of the mean heading, from 0 to 1. See [`Self::has_order`].
    pub polarization: f64,
    /// The length of the mean angular momentum about the centroid, from unit vectors: 0 to 1.
    pub rotation: f64,
    /// The mean distance to the nearest fish of the same type; `None` with fewer than two.
    pub nearest_neighbor: Option<f64>,
    /// The number of connected groups, linking fish within the type's widest radius.
    pub groups: usize,
    /// The number of fish in the largest group.
    pub largest_group: usize,
    /// What the other measures amount to.
    pub state: GroupState,
}

impl Measures {
    /// Whether there are at least two fish. With fewer, polarization and rotation say nothing, and exports leave them empty.
    pub fn has_order(&self) -> bool {
        self.alive >= FEWEST_FOR_ORDER
    }
}

/// The measures of each of the [subjects](crate::scene::Scene::subjects) of the frame's scene: its types, then its groups.
pub fn measures(frame: &Frame) -> Vec<Measures> {
    let measure = |subject: &Subject| {
        let schools: Vec<&SchoolView> = subject.type_indices.iter().map(|&index| &frame.schools[index]).collect();
        measure_together(&frame.scene.world, &schools)
    };
    frame.scene.subjects().iter().map(measure).collect()
}

fn measure_together(world: &World, schools: &[&SchoolView]) -> Measures {
    let living = || schools.iter().flat_map(|school| school.fish.iter().flatten());
    let alive: usize = schools.iter().map(|school| school.alive).sum();
    let vectors = |vector_of: fn(&FishView) -> Vec3| {
        let mut vectors = Vec::with_capacity(alive);
        vectors.extend(living().map(vector_of));
        vectors
    };
    let reach = schools.iter().map(|school| school.reach).fold(0.0, f32::max);
    let order = || order_of(world, &vectors(|fish| fish.position), &vectors(|fish| fish.heading));
    let spacing = || {
        let tree = KdTree::new(world, vectors(|fish| fish.position));
        side_by_side(alive, || tree.mean_nearest_distance(), || tree.group_sizes(reach))
    };
    let ((nearest_neighbor, group_sizes), [polarization, rotation]) = side_by_side(alive, spacing, order);
    let largest_group = group_sizes.iter().copied().max().unwrap_or(0);
    let state = if alive >= FEWEST_FOR_ORDER {
        GroupState::classify(polarization, rotation, largest_group as f64 / alive as f64)
    } else {
        GroupState::Scattered
    };

    Measures { alive, polarization, rotation, nearest_neighbor, groups: group_sizes.len(), largest_group, state }
}

/// The results of two jobs that each go over `count` fish, on two threads if that pays.
fn side_by_side<A: Send, B: Send>(
    count: usize,
    one: impl FnOnce() -> A + Send,
    other: impl FnOnce() -> B + Send,
) -> (A, B) {
    if count >= FEWEST_FOR_THREADS { rayon::join(one, other) } else { (one(), other()) }
}

/// The polarization and the rotation of fish with these positions and unit headings.
pub fn order_of(world: &World, positions: &[Vec3], headings: &[Vec3]) -> [f64; 2] {
    let center = centroid(world, positions);
    let moment = |(&position, &heading): (&Vec3, &Vec3)| unit(world.offset(center, position)).cross(heading);
    [length_of_mean(headings.iter().copied()), length_of_mean(positions.iter().zip(headings).map(moment))]
}

/// Each of `vectors` is at most 1 long.
fn length_of_mean(vectors: impl ExactSizeIterator<Item = Vec3>) -> f64 {
    let count = vectors.len();
    let total: DVec3 = vectors.map(|vector| vector.as_dvec3()).sum();
    let length = total.length() / count.max(1) as f64;
    // Rounding can leave it a hair above.
    length.min(1.0)
}

/// The mean of `points`, taken in a periodic world about their circular mean.
fn centroid(world: &World, points: &[Vec3]) -> Vec3 {
    let mut anchor = Vec3::ZERO;
    if let Some(period) = world.period() {
        for axis in 0..world.axes() {
            anchor[axis] = circular_mean(points, axis, period[axis]);
        }
    }
    let total: DVec3 = points.iter().map(|&point| world.offset(anchor, point).as_dvec3()).sum();
    let mean_offset = total / points.len().max(1) as f64;
    world.wrap(anchor + mean_offset.as_vec3())
}

/// The mean coordinate along `axis`, with that axis bent into a circle of length `period`.
fn circular_mean(points: &[Vec3], axis: usize, period: f32) -> f32 {
    let radians_per_unit = TAU / f64::from(period);
    let mut sin_total = 0.0;
    let mut cos_total = 0.0;
    for point in points {
        let (sin, cos) = libm::sincos(f64::from(point[axis]) * radians_per_unit);
        sin_total += sin;
        cos_total += cos;
    }
    (libm::atan2(sin_total, cos_total) / radians_per_unit) as f32
}
