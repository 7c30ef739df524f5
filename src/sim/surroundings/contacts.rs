//! Solid bodies: pushes fish out of each other.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use glam::Vec3;

use crate::geometry::{Bounds, NO_DIRECTION, jitter, unit_or};
use crate::scene::{MAX_FISH, MAX_TYPES, World};
use crate::sim::neighbors::{Block, Columns, LANES, NearGrid};
use crate::sim::parallel;
use crate::sim::schools::{Fish, bounds_of, mean_over_fish};

/// How often a step goes through the close pairs.
const PASSES: usize = 4;
/// Pushing a little too far settles a crowd in fewer passes.
const OVERSHOOT: f32 = 1.3;
/// Pairs this much farther apart than touching are listed too, since one push can cause another.
const SKIN: f32 = 1.3;
/// How far, in its own radii, a fish must search to find all close fish that are no larger.
const REACH_PER_RADIUS: f32 = 2.0 * SKIN;
/// Bounds the work and memory when more bodies share a spot than can ever touch.
const MOST_PAIRS_PER_FISH: usize = 24;
/// A bit of a lane mask that no lane has.
const NO_LANE: usize = u64::BITS as usize - 1;

const _: () = assert!(MAX_TYPES - 1 <= u8::MAX as usize, "a type index is kept in a `u8`");
const _: () = assert!(MAX_FISH <= u32::MAX as usize, "a pair keeps two places in a `u32` each");
const _: () = assert!(LANES <= NO_LANE, "a lane mask must have a bit to spare");

/// Scratch space for the contact pass.
#[derive(Clone, Debug, Default)]
pub struct Contacts {
    /// The type of the fish at each sorted place.
    type_indices: Vec<u8>,
}

/// The sorted places of two fish that touch, or nearly do.
#[derive(Clone, Copy)]
struct Pair {
    larger: u32,
    smaller: u32,
}

/// The sizes of the sorted fish, and the world that they are in.
#[derive(Clone, Copy)]
struct Bodies<'a> {
    world: &'a World,
    /// By sorted place.
    type_indices: &'a [u8],
    /// By type.
    radii: &'a [f32],
}

impl Contacts {
    /// Separates the overlapping fish of `schools`, whose types have `body_radii`.
    /// Leaves `near` indexing nothing useful.
    pub fn separate(
        &mut self,
        level: Level,
        world: &World,
        body_radii: &[f32],
        near: &mut NearGrid,
        schools: &mut [Vec<Fish>],
    ) {
        sort_into(near, world, body_radii, schools);
        self.note_types(&near.places, schools);
        let bodies = Bodies { world, type_indices: &self.type_indices, radii: body_radii };

        let pairs_by_chunk = parallel::map_chunks(near.places.len(), |places| {
            dispatch!(level, simd => if world.is_flat() {
                bodies.close_pairs::<_, 2>(simd, near, places)
            } else {
                bodies.close_pairs::<_, 3>(simd, near, places)
            })
        });
        // Each push sees those before it, so they are made in order, on one thread.
        for _ in 0..PASSES {
            for &pair in pairs_by_chunk.iter().flatten() {
                bodies.push_apart(pair, &mut near.positions);
            }
        }
        for (fish, &place) in schools.iter_mut().flatten().zip(&near.places) {
            fish.position = near.positions.get(place as usize);
        }
    }

    /// `places` has the sorted place of each fish, school after school.
    fn note_types(&mut self, mut places: &[u32], schools: &[Vec<Fish>]) {
        self.type_indices.resize(places.len(), 0);
        for (type_index, school) in schools.iter().enumerate() {
            let (own_places, later_places) = places.split_at(school.len());
            for &place in own_places {
                self.type_indices[place as usize] = type_index as u8;
            }
            places = later_places;
        }
    }
}

/// Sorts the fish into cells that suit a body of the mean size.
fn sort_into(near: &mut NearGrid, world: &World, body_radii: &[f32], schools: &[Vec<Fish>]) {
    let schools: Vec<&[Fish]> = schools.iter().map(Vec::as_slice).collect();
    let bounds = schools.iter().map(|school| bounds_of(school, world)).fold(Bounds::EMPTY, Bounds::union);
    let mean_radius = mean_over_fish(&schools, |type_index| body_radii[type_index]);
    near.rebuild(world, &schools, bounds, REACH_PER_RADIUS * mean_radius);
}

impl Bodies<'_> {
    #[inline(always)]
    fn radius(self, place: usize) -> f32 {
        self.radii[usize::from(self.type_indices[place])]
    }

    /// The close pairs whose larger fish is at one of `places`.
    #[inline(always)]
    fn close_pairs<S: Simd, const D: usize>(self, simd: S, near: &NearGrid, places: Range<usize>) -> Vec<Pair> {
        let largest_radius = places.clone().map(|place| self.radius(place)).fold(0.0, f32::max);
        let mut search = near.search(self.world, REACH_PER_RADIUS * largest_radius);
        let mut pairs = Vec::with_capacity(places.len());
        for first in places.clone().step_by(LANES) {
            let batch = first..places.end.min(first + LANES);
            search.aim::<S, D>(simd, batch.clone().map(|place| near.positions.get(place)));
            for (lane, place) in batch.enumerate() {
                let reach = REACH_PER_RADIUS * self.radius(place);
                let most_pairs = pairs.len() + MOST_PAIRS_PER_FISH;
                search.for_each_block::<S, D>(
                    simd,
                    lane,
                    #[inline(always)]
                    |block| {
                        let mut others = lanes_within(&block, reach) & !lane_of(&block, place);
                        while others != 0 && pairs.len() < most_pairs {
                            let other_lane = others.trailing_zeros() as usize;
                            let other = block.first + other_lane;
                            if self.outranks(place, other) && self.are_close(place, other, block.squared[other_lane]) {
                                pairs.push(Pair { larger: place as u32, smaller: other as u32 });
                            }
                            // Clears the lowest bit.
                            others &= others - 1;
                        }
                    },
                );
            }
        }
        pairs
    }

    /// Whether the fish at `place` is the one to list its pair with `other`. That is the larger, since its search is
    /// sure to find the other; of two of one size, it is the first.
    #[inline(always)]
    fn outranks(self, place: usize, other: usize) -> bool {
        let radius = self.radius(place);
        let other_radius = self.radius(other);
        if radius == other_radius { place < other } else { other_radius < radius }
    }

    #[inline(always)]
    fn are_close(self, place: usize, other: usize, distance_squared: f32) -> bool {
        let close = SKIN * (self.radius(place) + self.radius(other));
        distance_squared < close * close
    }

    /// If the two overlap, moves each by a share of the overlap. The smaller fish gives way more.
    #[inline(always)]
    fn push_apart(self, pair: Pair, positions: &mut Columns) {
        let larger = pair.larger as usize;
        let smaller = pair.smaller as usize;
        let larger_position = positions.get(larger);
        let smaller_position = positions.get(smaller);
        let touching = self.radius(larger) + self.radius(smaller);
        let offset = self.world.offset(larger_position, smaller_position);
        let distance_squared = offset.length_squared();
        if distance_squared < touching * touching {
            let distance = distance_squared.sqrt();
            let apart = if distance_squared > NO_DIRECTION { offset / distance } else { pair.any_way(self.world) };
            let push = apart * (OVERSHOOT * (1.0 - distance / touching));
            positions.set(larger, larger_position - push * self.radius(smaller));
            positions.set(smaller, smaller_position + push * self.radius(larger));
        }
    }
}

impl Pair {
    /// A repeatable direction, to part two fish that are at one point.
    fn any_way(self, world: &World) -> Vec3 {
        let key = u64::from(self.larger) << u32::BITS | u64::from(self.smaller);
        unit_or(world.flatten(jitter(key)), Vec3::X)
    }
}

/// A bit for each lane of `block` that holds a fish within `reach`.
#[inline(always)]
fn lanes_within<S: Simd, const D: usize>(block: &Block<S, D>, reach: f32) -> u64 {
    (block.live & block.squared.simd_lt(reach * reach)).to_bitmask()
}

/// The bit of the lane that holds `place`; if `block` does not hold it, a bit that no lane has.
#[inline(always)]
fn lane_of<S: Simd, const D: usize>(block: &Block<S, D>, place: usize) -> u64 {
    1 << place.wrapping_sub(block.first).min(NO_LANE)
}
