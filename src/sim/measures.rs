//! What a school is doing, in numbers. Nothing here runs unless it is asked for.

use std::f64::consts::TAU;
use std::fmt;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i32x8};
use glam::{DVec3, Vec3};

use super::kd_tree::KdTree;
use super::lanes::LANES;
use super::school::Fish;
use super::{Simulation, parallel};
use crate::geometry::unit;
use crate::scene::World;

/// The collective state of a school, after Tunstrøm et al. (2013).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GroupState {
    /// Polarization above 0.65 and rotation below 0.35.
    Polarized,
    /// Rotation above 0.65 and polarization below 0.35.
    Milling,
    /// Both below 0.35.
    Swarm,
    /// Between those states.
    Transitional,
    /// Most fish are outside the largest group, or none is alive.
    Scattered,
}

impl GroupState {
    pub(crate) const ALL: [Self; 5] =
        [Self::Polarized, Self::Milling, Self::Swarm, Self::Transitional, Self::Scattered];

    /// The state of a school with these measures, of which the share `together` is in its largest group.
    pub(crate) fn classify(polarization: f64, rotation: f64, together: f64) -> Self {
        match (polarization, rotation) {
            _ if together < 0.5 => Self::Scattered,
            (p, r) if p > 0.65 && r < 0.35 => Self::Polarized,
            (p, r) if r > 0.65 && p < 0.35 => Self::Milling,
            (p, r) if p < 0.35 && r < 0.35 => Self::Swarm,
            _ => Self::Transitional,
        }
    }
}

impl fmt::Display for GroupState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Polarized => "polarized",
            Self::Milling => "milling",
            Self::Swarm => "swarm",
            Self::Transitional => "transitional",
            Self::Scattered => "scattered",
        })
    }
}

/// The measures of one fish type at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measures {
    /// The number of living fish.
    pub alive: usize,
    /// The length of the mean heading, from 0 to 1.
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

/// The mean of `points`, taken in a periodic world about their circular mean.
fn centroid(world: &World, points: &[Vec3]) -> Vec3 {
    let circular_mean = |period: Vec3| {
        Vec3::from_array(std::array::from_fn(|axis| {
            let radians_per_unit = TAU / f64::from(period[axis]);
            let turns = points.iter().map(|point| libm::sincos(f64::from(point[axis]) * radians_per_unit));
            let (sin, cos) = turns.fold((0.0, 0.0), |sum, turn| (sum.0 + turn.0, sum.1 + turn.1));
            (libm::atan2(sin, cos) / radians_per_unit) as f32
        }))
    };
    let anchor = world.period().map_or(Vec3::ZERO, circular_mean);
    let total: DVec3 = points.iter().map(|&point| world.offset(anchor, point).as_dvec3()).sum();
    world.wrap(anchor + (total / points.len().max(1) as f64).as_vec3())
}

impl Simulation {
    /// The measures of each fish type, in the scene's order.
    pub fn measures(&self) -> Vec<Measures> {
        (0..self.schools.len()).map(|kind| self.measure(kind)).collect()
    }

    fn measure(&self, kind: usize) -> Measures {
        let (world, fish) = (&self.scene.world, &self.schools[kind].fish);
        let points: Vec<Vec3> = fish.iter().map(|fish| fish.position).collect();
        let (center, count) = (centroid(world, &points), fish.len().max(1) as f64);
        let mean_length = |of: &dyn Fn(&Fish) -> Vec3| {
            (fish.iter().map(|fish| of(fish).as_dvec3()).sum::<DVec3>().length() / count).min(1.0)
        };
        let polarization = mean_length(&|fish| fish.heading);
        let rotation = mean_length(&|fish| unit(world.offset(center, fish.position)).cross(fish.heading));
        let tree = KdTree::new(world, points);
        let nearest_neighbor = tree.mean_nearest_distance();
        let sizes = tree.group_sizes(self.behaviors[kind].model.widest_radius());
        let largest_group = sizes.iter().copied().max().unwrap_or(0);
        let state = GroupState::classify(polarization, rotation, largest_group as f64 / count);
        Measures {
            alive: fish.len(),
            polarization,
            rotation,
            nearest_neighbor,
            groups: sizes.len(),
            largest_group,
            state,
        }
    }

    pub fn mean_neighbors(&self) -> f64 {
        (0..self.schools.len()).flat_map(|kind| self.neighbor_counts(kind)).map(f64::from).sum::<f64>()
            / self.alive().max(1) as f64
    }

    /// For each fish of a type, in sorted order, the others of that type within its schooling radius.
    pub fn neighbor_counts(&self, kind: usize) -> Vec<u32> {
        let (school, radius) = (&self.schools[kind], self.behaviors[kind].model.wide_radius());
        let chunks = parallel::map_chunks(school.fish.len(), |indices| {
            let (mut search, mut counts) =
                (school.search(&self.scene.world, radius), Vec::with_capacity(indices.len()));
            dispatch!(self.level, simd => for batch in school.fish[indices].chunks(LANES) {
                search.aim::<_, 3>(simd, batch.iter().map(|fish| fish.position));
                for lane in 0..batch.len() {
                    let mut count = i32x8::splat(simd, 0);
                    search.for_each_block::<_, 3>(simd, lane, #[inline(always)] |block| {
                        count -= (block.live & block.squared.simd_le(radius * radius)).to_vector();
                    });
                    counts.push((count.reduce_sum() as u32).saturating_sub(1));
                }
            });
            counts
        });
        chunks.concat()
    }
}
