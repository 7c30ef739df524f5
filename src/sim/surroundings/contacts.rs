//! Solid bodies: pushes fish out of each other.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, u32x8};
use glam::Vec3;

use crate::frame::Builds;
use crate::geometry::{Bounds, NO_DIRECTION, Sphere, jitter, unit_or};
use crate::scene::{MAX_FISH, Trait, World};
use crate::sim::neighbors::{Block, LANES, NearGrid, live_lanes, only, set_lanes};
use crate::sim::parallel::{self, Deadline, Job, chunk_for_fish};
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

const _: () = assert!(MAX_FISH <= u32::MAX as usize, "a pair keeps two places in a `u32` each");

/// The contact pass of one step, as far as it has come. Its buffers serve the next.
#[derive(Debug, Default)]
pub struct Contacts {
    phase: Phase,
    grid: NearGrid,
    /// By sorted place. There are [`LANES`] spare radii, so that a block of them can start anywhere.
    radii: Vec<f32>,
    bodies: Vec<Sphere>,
    smallest_radius: f32,
}

#[derive(Debug, Default)]
enum Phase {
    #[default]
    Sorting,
    Pairing(Job<Pairs>),
    /// `lists_done` counts on through the passes.
    Pushing {
        lists: Vec<Pairs>,
        lists_done: usize,
    },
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

/// The sorted places of fish that touch, or nearly do. Of two of one size, the first counts as the larger.
#[derive(Debug)]
struct Pairs {
    larger: Vec<u32>,
    smaller: Vec<u32>,
}

impl Contacts {
    /// Separates the overlapping fish of `schools`, which have `sizes`. `None` if it has broken off for `deadline`,
    /// and is to be called again with the same fish.
    pub fn separate(
        &mut self,
        level: Level,
        world: &World,
        sizes: &[Sizes<'_>],
        schools: &mut [Vec<Fish>],
        deadline: Deadline,
    ) -> Option<()> {
        if matches!(self.phase, Phase::Sorting) {
            self.sort(world, sizes, schools);
            self.phase = Phase::Pairing(Job::default());
        }
        if let Phase::Pairing(job) = &mut self.phase {
            let finder = PairFinder { world, grid: &self.grid, radii: &self.radii, smallest: self.smallest_radius };
            let chunk_size = chunk_for_fish(self.bodies.len());
            let lists =
                job.resume(&mut self.bodies, chunk_size, deadline, &|first, bodies| finder.list(level, first, bodies))?;
            self.phase = Phase::Pushing { lists, lists_done: 0 };
        }
        if let Phase::Pushing { lists, lists_done } = &mut self.phase {
            // Each push sees those before it, so they are made in order, on one thread.
            while *lists_done < PASSES * lists.len() {
                push_apart(world, &lists[*lists_done % lists.len()], &mut self.bodies);
                *lists_done += 1;
                if deadline.has_passed() {
                    return None;
                }
            }
        }
        self.phase = Phase::Sorting;
        self.move_fish(schools);
        Some(())
    }

    /// Sorts the fish into cells that suit a body of the mean size.
    fn sort(&mut self, world: &World, sizes: &[Sizes<'_>], schools: &[Vec<Fish>]) {
        let schools: Vec<&[Fish]> = schools.iter().map(Vec::as_slice).collect();
        let bounds = schools.iter().map(|school| bounds_of(school, world)).fold(Bounds::EMPTY, Bounds::union);
        let mean_radius = mean_over_fish(&schools, |type_index| sizes[type_index].typical_radius);
        self.grid.rebuild(world, &schools, bounds, REACH_PER_RADIUS * mean_radius);

        let mut places = self.grid.places.as_slice();
        self.bodies.resize(places.len(), Sphere { center: Vec3::ZERO, radius: 0.0 });
        self.radii.resize(places.len() + LANES, 0.0);
        let mut smallest = f32::INFINITY;
        for (school, sizes) in schools.iter().zip(sizes) {
            for (fish, &place) in school.iter().zip(places) {
                let radius = sizes.radius_of(fish);
                self.radii[place as usize] = radius;
                smallest = if radius < smallest { radius } else { smallest };
            }
            places = &places[school.len()..];
        }
        self.smallest_radius = smallest;
    }

    fn move_fish(&self, schools: &mut [Vec<Fish>]) {
        let mut places = self.grid.places.as_slice();
        for school in schools {
            parallel::for_chunks(school, |first, chunk| {
                for (fish, &place) in chunk.iter_mut().zip(&places[first..]) {
                    fish.position = self.bodies[place as usize].center;
                }
            });
            places = &places[school.len()..];
        }
    }
}

/// The sorted fish. The larger of a close pair lists it, since its search is sure to find the other.
#[derive(Clone, Copy)]
struct PairFinder<'a> {
    world: &'a World,
    grid: &'a NearGrid,
    radii: &'a [f32],
    smallest: f32,
}

impl PairFinder<'_> {
    /// Fills in the `bodies` from the place `first` on, and gives the close pairs of which they are the larger.
    fn list(self, level: Level, first: usize, bodies: &mut [Sphere]) -> Pairs {
        for (place, body) in (first..).zip(&mut *bodies) {
            *body = Sphere { center: self.grid.positions.get(place), radius: self.radii[place] };
        }
        dispatch!(level, simd => if self.world.is_flat() {
            self.close_pairs::<_, 2>(simd, first, bodies)
        } else {
            self.close_pairs::<_, 3>(simd, first, bodies)
        })
    }

    #[inline(always)]
    fn close_pairs<S: Simd, const D: usize>(self, simd: S, first: usize, bodies: &[Sphere]) -> Pairs {
        let largest = self.radii[first..first + bodies.len()].iter().copied().fold(0.0, f32::max);
        let mut search = self.grid.search(self.world, REACH_PER_RADIUS * largest);
        let mut larger = Vec::new();
        let mut smaller = Vec::new();
        let mut count = 0;
        for (first, batch) in (first..).step_by(LANES).zip(bodies.chunks(LANES)) {
            // A fish than which none is smaller lists only some of those that come after it.
            let radii = f32x8::from_slice(simd, &self.radii[first..first + LANES]);
            let next_places = set_lanes(simd, u8::MAX) + (first as u32 + 1);
            let first_places = radii.simd_eq(self.smallest).select(next_places, u32x8::splat(simd, 0)).to_array();
            let reach = REACH_PER_RADIUS * only(live_lanes(simd, batch.len()), radii).reduce_max();
            search.aim_narrowly::<S, D>(simd, batch.iter().map(|body| body.center), reach, first_places);
            let room = count + LANES * MOST_PAIRS_PER_FISH + LANES;
            if smaller.len() < room {
                larger.resize(2 * room, 0);
                smaller.resize(2 * room, 0);
            }
            for (lane, place) in (first..first + batch.len()).enumerate() {
                let most = count + MOST_PAIRS_PER_FISH;
                search.candidates(lane).for_each_block::<S, D>(
                    simd,
                    #[inline(always)]
                    |block| {
                        // Writing eight and keeping some avoids a branch that no processor can predict.
                        let others = self.close_and_smaller(simd, place, &block);
                        larger[count..count + LANES].fill(place as u32);
                        (set_lanes(simd, others) + block.first as u32).store_slice(&mut smaller[count..count + LANES]);
                        count = most.min(count + others.count_ones() as usize);
                    },
                );
            }
        }
        Pairs { larger: larger[..count].into(), smaller: smaller[..count].into() }
    }

    /// A bit for each lane of `block` that makes a pair of which the fish at `place` is the larger.
    #[inline(always)]
    fn close_and_smaller<S: Simd, const D: usize>(self, simd: S, place: usize, block: &Block<S, D>) -> u8 {
        let radius = self.radii[place];
        let radii = f32x8::from_slice(simd, &self.radii[block.first..block.first + LANES]);
        let close = (radii + radius) * SKIN;
        let are_close = (block.live & block.squared.simd_lt(close * close) & radii.simd_le(radius)).to_bitmask();
        let come_later = u64::MAX << (place + 1).saturating_sub(block.first).min(LANES);
        (are_close & (come_later | radii.simd_lt(radius).to_bitmask())) as u8
    }
}

/// Moves the two of each pair that overlap by a share of the overlap. The smaller fish gives way more.
fn push_apart(world: &World, pairs: &Pairs, bodies: &mut [Sphere]) {
    for (&larger_place, &smaller_place) in pairs.larger.iter().zip(&pairs.smaller) {
        let larger = bodies[larger_place as usize];
        let smaller = bodies[smaller_place as usize];
        let touching = larger.radius + smaller.radius;
        let offset = world.offset(larger.center, smaller.center);
        let distance_squared = offset.length_squared();
        if distance_squared < touching * touching {
            let distance = distance_squared.sqrt();
            let has_direction = distance_squared > NO_DIRECTION;
            let apart = if has_direction { offset / distance } else { any_way(world, [larger_place, smaller_place]) };
            let push = apart * (OVERSHOOT * (1.0 - distance / touching));
            bodies[larger_place as usize].center = larger.center - push * smaller.radius;
            bodies[smaller_place as usize].center = smaller.center + push * larger.radius;
        }
    }
}

/// A repeatable direction, to part two fish that are at one point.
#[cold]
fn any_way(world: &World, [larger_place, smaller_place]: [u32; 2]) -> Vec3 {
    let key = u64::from(larger_place) << u32::BITS | u64::from(smaller_place);
    unit_or(world.flatten(jitter(key)), Vec3::X)
}
