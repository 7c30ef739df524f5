//! Solid bodies: pushes fish out of each other.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use glam::Vec3;

use crate::frame::Builds;
use crate::geometry::{Bounds, NO_DIRECTION, jitter, unit_or};
use crate::scene::{MAX_FISH, Trait, World};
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

const _: () = assert!(MAX_FISH <= u32::MAX as usize, "a pair keeps two places in a `u32` each");
const _: () = assert!(LANES <= NO_LANE, "a lane mask must have a bit to spare");

/// Scratch space for the contact pass.
#[derive(Clone, Debug, Default)]
pub struct Contacts {
    /// The body radius of the fish at each sorted place.
    radii: Vec<f32>,
}

/// How large the fish of one school are.
#[derive(Clone, Copy)]
pub struct Sizes<'a> {
    pub typical_radius: f32,
    pub builds: &'a Builds,
}

impl Sizes<'_> {
    #[inline(always)]
    pub fn radius_of(self, fish: &Fish) -> f32 {
        self.typical_radius * self.builds.of(fish.ordinal())[Trait::Length]
    }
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
    radii: &'a [f32],
}

impl Contacts {
    /// Separates the overlapping fish of `schools`, which have `sizes`.
    /// Leaves `near` indexing nothing useful.
    pub fn separate(
        &mut self,
        level: Level,
        world: &World,
        sizes: &[Sizes<'_>],
        near: &mut NearGrid,
        schools: &mut [Vec<Fish>],
    ) {
        sort_into(near, world, sizes, schools);
        self.note_radii(&near.places, sizes, schools);
        let bodies = Bodies { world, radii: &self.radii };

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
    fn note_radii(&mut self, mut places: &[u32], sizes: &[Sizes<'_>], schools: &[Vec<Fish>]) {
        self.radii.resize(places.len(), 0.0);
        for (school, sizes) in schools.iter().zip(sizes) {
            let (own_places, later_places) = places.split_at(school.len());
            for (fish, &place) in school.iter().zip(own_places) {
                self.radii[place as usize] = sizes.radius_of(fish);
            }
            places = later_places;
        }
    }
}

/// Sorts the fish into cells that suit a body of the mean size.
fn sort_into(near: &mut NearGrid, world: &World, sizes: &[Sizes<'_>], schools: &[Vec<Fish>]) {
    let schools: Vec<&[Fish]> = schools.iter().map(Vec::as_slice).collect();
    let bounds = schools.iter().map(|school| bounds_of(school, world)).fold(Bounds::EMPTY, Bounds::union);
    let mean_radius = mean_over_fish(&schools, |type_index| sizes[type_index].typical_radius);
    near.rebuild(world, &schools, bounds, REACH_PER_RADIUS * mean_radius);
}

impl Bodies<'_> {
    #[inline(always)]
    fn radius(self, place: usize) -> f32 {
        self.radii[place]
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
                search.candidates(lane).for_each_block::<S, D>(
                    simd,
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
