//! Solid bodies: pushes fish out of each other and out of sharks.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::lanes::LANES;
use super::near::NearGrid;
use super::parallel;
use super::school::{Fish, bounds_of};
use super::sharks::SharkState;
use super::steering::Behavior;
use crate::geometry::{Bounds, NO_DIRECTION, jitter, unit_or};
use crate::scene::World;

const PASSES: usize = 4;
/// Pushing a little too far settles a crowd in fewer passes.
const OVERSHOOT: f32 = 1.3;
/// Pairs this much farther apart than touching are listed too, since one push can cause another.
const SKIN: f32 = 1.3;
/// Bounds the work and memory when more bodies share a spot than can ever touch.
const MOST_PAIRS_PER_FISH: usize = 24;

/// Scratch space for the contact pass.
#[derive(Clone, Debug, Default)]
pub struct Contacts {
    /// The type of the fish at each sorted place.
    kinds: Vec<u8>,
}

impl Contacts {
    /// Separates the overlapping fish of `schools`. Leaves `near` indexing nothing useful.
    pub fn separate(
        &mut self,
        level: Level,
        world: &World,
        behaviors: &[Behavior],
        near: &mut NearGrid,
        schools: &mut [Vec<Fish>],
    ) {
        let radii: Vec<f32> = behaviors.iter().map(|behavior| behavior.body_radius).collect();
        let slices: Vec<&[Fish]> = schools.iter().map(Vec::as_slice).collect();
        let bounds = slices.iter().map(|fish| bounds_of(fish, world)).fold(Bounds::EMPTY, Bounds::union);
        near.rebuild(world, &slices, bounds, 2.0 * SKIN * typical(&slices, |kind| radii[kind]));
        self.kinds.resize(near.places.len(), 0);
        let kinds = slices.iter().enumerate().flat_map(|(kind, fish)| std::iter::repeat_n(kind as u8, fish.len()));
        kinds.zip(&near.places).for_each(|(kind, &place)| self.kinds[place as usize] = kind);

        let pairs = parallel::map_chunks(self.kinds.len(), |places| {
            dispatch!(level, simd => if world.is_flat() {
                self.pairs::<_, 2>(simd, world, near, &radii, places)
            } else {
                self.pairs::<_, 3>(simd, world, near, &radii, places)
            })
        });
        let radius = |place: usize| radii[usize::from(self.kinds[place])];
        for _ in 0..PASSES {
            for pair in pairs.iter().flatten() {
                let [a, b] = pair.map(|place| place as usize);
                let (at_a, at_b, touching) = (near.positions.get(a), near.positions.get(b), radius(a) + radius(b));
                let offset = world.offset(at_a, at_b);
                let squared = offset.length_squared();
                if squared < touching * touching {
                    let distance = squared.sqrt();
                    let any_way = || unit_or(world.flatten(jitter((a as u64) << 32 | b as u64)), glam::Vec3::X);
                    let apart = if squared > NO_DIRECTION { offset / distance } else { any_way() };
                    // The smaller fish gives way more.
                    let push = apart * (OVERSHOOT * (1.0 - distance / touching));
                    near.positions.set(a, at_a - push * radius(b));
                    near.positions.set(b, at_b + push * radius(a));
                }
            }
        }
        for (fish, &place) in schools.iter_mut().flatten().zip(&near.places) {
            fish.position = near.positions.get(place as usize);
        }
    }

    /// The close pairs whose first fish is at one of `places`.
    #[inline(always)]
    fn pairs<S: Simd, const D: usize>(
        &self,
        simd: S,
        world: &World,
        near: &NearGrid,
        radii: &[f32],
        places: std::ops::Range<usize>,
    ) -> Vec<[u32; 2]> {
        let radius = |place: usize| radii[usize::from(self.kinds[place])];
        let mut search = near.search(world, 2.0 * SKIN * places.clone().map(radius).fold(0.0, f32::max));
        let mut pairs = Vec::with_capacity(places.len());
        for first in places.clone().step_by(LANES) {
            let batch = first..places.end.min(first + LANES);
            search.aim::<S, D>(simd, batch.clone().map(|place| near.positions.get(place)));
            for (lane, place) in batch.enumerate() {
                let (reach, full) = (2.0 * SKIN * radius(place), pairs.len() + MOST_PAIRS_PER_FISH);
                search.for_each_block::<S, D>(
                    simd,
                    lane,
                    #[inline(always)]
                    |block| {
                        let itself = 1 << place.wrapping_sub(block.first).min(63);
                        let mut close = (block.live & block.squared.simd_lt(reach * reach)).to_bitmask() & !itself;
                        while close != 0 && pairs.len() < full {
                            let other = block.first + close.trailing_zeros() as usize;
                            // The larger fish lists a pair, since its search is sure to find the other.
                            let (larger, near_enough) = (
                                (radius(other), place) < (radius(place), other),
                                SKIN * (radius(place) + radius(other)),
                            );
                            if larger && block.squared[other - block.first] < near_enough * near_enough {
                                pairs.push([place as u32, other as u32]);
                            }
                            close &= close - 1;
                        }
                    },
                );
            }
        }
        pairs
    }
}

/// The mean over all fish of a value that each type has.
pub fn typical(schools: &[&[Fish]], value: impl Fn(usize) -> f32) -> f32 {
    let count: usize = schools.iter().map(|fish| fish.len()).sum();
    schools.iter().enumerate().map(|(kind, fish)| value(kind) * (fish.len() as f32 / count.max(1) as f32)).sum()
}

#[inline(always)]
pub fn keep_out_of_sharks(world: &World, sharks: &[SharkState], body_radius: f32, fish: &mut Fish) {
    for shark in sharks {
        let offset = world.offset(shark.position, fish.position);
        let reach = shark.half_spine() + shark.radius() + body_radius;
        if offset.length_squared() < reach * reach
            && let Some(push) = shark.expel(offset, body_radius)
        {
            fish.position += push;
        }
    }
}
