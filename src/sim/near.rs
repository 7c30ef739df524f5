//! The short-range search over fish of all types: a fine grid over struct-of-arrays positions,
//! read eight candidates at a time.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, mask32x8};
use glam::Vec3;

use super::grid::{Grid, Reach};
use super::lanes::{LANES, Seam, Vectors};
use super::parallel;
use super::school::Fish;
use crate::geometry::Bounds;
use crate::scene::World;

const CELLS_PER_FISH: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct NearGrid {
    grid: Grid,
    /// The sorted x, y and z, padded so that a block of lanes can start at any point.
    coordinates: [Vec<f32>; 3],
    /// The sorted place of each fish, school after school.
    pub places: Vec<u32>,
}

/// A search radius, prepared for one grid.
#[derive(Clone, Copy)]
pub struct Search {
    reach: Reach,
    seam: Seam,
    radius_squared: f32,
}

/// Eight consecutive candidates, as seen from the center of a search.
#[derive(Clone, Copy)]
pub struct Block<S: Simd, const D: usize> {
    /// The sorted place of the first lane.
    pub first: usize,
    pub offset: Vectors<S, D>,
    pub squared: f32x8<S>,
    /// The lanes closer than the search's radius. The fish at the center is one of them.
    pub within: mask32x8<S>,
}

impl NearGrid {
    /// Sorts the fish of `schools`, all within `bounds`, for searches of about `radius`.
    pub fn rebuild(&mut self, world: &World, schools: &[&[Fish]], bounds: Bounds, radius: f32) {
        let count: usize = schools.iter().map(|fish| fish.len()).sum();
        // With cells twice the radius, a search reads two of them along each axis.
        self.grid.lay_out(world, bounds, Vec3::splat(radius * 2.001), CELLS_PER_FISH * count + 64);
        self.places.resize(count, 0);
        let mut start = 0;
        for fish in schools {
            parallel::for_chunks(&mut self.places[start..start + fish.len()], |first, cells| {
                self.grid.locate(world.is_flat(), fish[first..].iter().map(|fish| fish.position), cells);
            });
            start += fish.len();
        }
        self.grid.sort(&mut self.places);
        for coordinates in &mut self.coordinates {
            coordinates.resize(count + LANES, 0.0);
        }
        let [x, y, z] = &mut self.coordinates;
        let mut places = self.places.as_slice();
        for school in schools {
            for (fish, &place) in school.iter().zip(places) {
                [x[place as usize], y[place as usize], z[place as usize]] = fish.position.to_array();
            }
            places = &places[school.len()..];
        }
    }

    #[inline(always)]
    pub fn position(&self, place: usize) -> Vec3 {
        let [x, y, z] = &self.coordinates;
        Vec3::new(x[place], y[place], z[place])
    }

    #[inline(always)]
    pub fn set_position(&mut self, place: usize, position: Vec3) {
        let [x, y, z] = &mut self.coordinates;
        [x[place], y[place], z[place]] = position.to_array();
    }

    pub fn search(&self, world: &World, radius: f32) -> Search {
        Search { reach: self.grid.reach(radius), seam: Seam::new(world, radius), radius_squared: radius * radius }
    }

    /// Visits blocks that together hold every fish within the search's radius of `center`, once each.
    #[inline(always)]
    pub fn for_each_block<S: Simd, const D: usize>(
        &self,
        simd: S,
        search: &Search,
        center: Vec3,
        mut visit: impl FnMut(Block<S, D>),
    ) {
        let [x, y, z] = &self.coordinates;
        let (phase, wraps) = (self.grid.phase::<D>(center), search.seam.is_crossed_from(center));
        let center = Vectors::<S, D>::splat(simd, center);
        let lane = i32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]);
        self.grid.for_each_span::<D>(
            phase,
            phase,
            search.reach,
            #[inline(always)]
            |span| {
                let mut first = span.start;
                // An empty span gets a block too: that is cheaper than a branch that cannot be predicted.
                loop {
                    let block = first..first + LANES;
                    let offset = Vectors::load(simd, [&x[block.clone()], &y[block.clone()], &z[block]]).minus(center);
                    let offset = if wraps { offset.wrapped(&search.seam) } else { offset };
                    let squared = offset.dot(offset);
                    let within = lane.simd_lt((span.end - first) as i32) & squared.simd_lt(search.radius_squared);
                    visit(Block { first, offset, squared, within });
                    first += LANES;
                    if first >= span.end {
                        break;
                    }
                }
            },
        );
    }
}
