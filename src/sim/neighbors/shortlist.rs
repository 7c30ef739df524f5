//! One fish's neighbors as a list, for when not all within a radius count.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};
use glam::Vec3;

use super::columns::{Columns, ColumnsRef};
use super::cone::Cone;
use super::lanes::{LANES, Vectors, live_lanes};
use super::search::Candidates;
use crate::geometry::NO_DIRECTION;

/// A search counts as a little wider than it is, so that only a model's own test decides about the rim.
const RIM_MARGIN: f32 = 1.0001;
/// Up to this many, comparing each with all, eight at a time, is faster than a selection with its branches.
const MOST_TO_RANK: usize = 6 * LANES;

/// Another fish, as one fish finds it.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    /// To its nearest image.
    pub offset: Vec3,
    /// Meaningless where only its place matters.
    pub heading: Vec3,
}

/// The part of the water that one fish senses.
#[derive(Clone, Copy)]
pub struct Gaze {
    pub heading: Vec3,
    pub cone: Cone,
    pub radius: f32,
}

/// It is filled, sifted and read for one fish after another.
pub struct Shortlist {
    /// The list, from place 0 on. The columns are longer.
    span: Range<u32>,
    offsets: Columns,
    headings: Columns,
    /// Scratch space.
    squared_distances: Vec<f32>,
}

impl Default for Shortlist {
    fn default() -> Self {
        let mut list = Self {
            span: 0..0,
            offsets: Columns::default(),
            headings: Columns::default(),
            squared_distances: Vec::new(),
        };
        list.make_room(MOST_TO_RANK);
        list
    }
}

impl Shortlist {
    pub fn len(&self) -> usize {
        self.span.end as usize
    }

    pub fn clear(&mut self) {
        self.span.end = 0;
    }

    #[cold]
    fn make_room(&mut self, count: usize) {
        self.offsets.resize(count);
        self.headings.resize(count);
        self.squared_distances.resize(count + LANES, 0.0);
    }

    /// Adds those of `candidates` that `gaze` takes in. `headings` are theirs.
    #[inline(always)]
    pub fn gather<S: Simd, const D: usize>(
        &mut self,
        simd: S,
        candidates: Candidates<'_>,
        headings: Option<ColumnsRef<'_>>,
        gaze: Gaze,
    ) {
        let own_heading = Vectors::<S, D>::splat(simd, gaze.heading);
        let rim_squared = gaze.radius * gaze.radius * RIM_MARGIN;
        let mut count = self.len();
        candidates.for_each_block::<S, D>(
            simd,
            #[inline(always)]
            |block| {
                if count + 2 * LANES > self.squared_distances.len() {
                    self.make_room(2 * count);
                }
                let is_near = block.squared.simd_le(rim_squared) & block.squared.simd_gt(NO_DIRECTION);
                let is_sensed = is_near & gaze.cone.sees_in(own_heading, &block);
                self.offsets.store_selected(count, block.offset, is_sensed);
                if let Some(headings) = headings {
                    self.headings.store_selected::<S, D>(count, headings.load(simd, block.first), is_sensed);
                }
                count += is_sensed.to_bitmask().count_ones() as usize;
            },
        );
        self.span.end = count as u32;
    }

    /// Keeps those whose offsets `is_kept` holds for.
    pub fn retain(&mut self, is_kept: impl Fn(Vec3) -> bool) {
        let mut kept = 0;
        for place in 0..self.len() {
            let Sighting { offset, heading } = self.sighting(place);
            if is_kept(offset) {
                self.offsets.set(kept, offset);
                self.headings.set(kept, heading);
                kept += 1;
            }
        }
        self.span.end = kept as u32;
    }

    /// Keeps the `count` nearest, or all if that is 0.
    #[inline(always)]
    pub fn keep_nearest<S: Simd, const D: usize>(&mut self, simd: S, count: usize) {
        let length = self.len();
        if count == 0 || length <= count {
            return;
        }
        for first in (0..length).step_by(LANES) {
            let offsets = self.offsets.view(length).load::<S, D>(simd, first);
            offsets.dot(offsets).store_slice(&mut self.squared_distances[first..first + LANES]);
        }
        let farthest = if length <= MOST_TO_RANK {
            nearest_limit_by_rank(simd, &self.squared_distances, length, count)
        } else {
            nearest_limit(&mut self.squared_distances[..length], count)
        };
        let mut kept = 0;
        for first in (0..length).step_by(LANES) {
            let offsets = self.offsets.view(length).load::<S, D>(simd, first);
            let headings = self.headings.view(length).load::<S, D>(simd, first);
            let is_kept = live_lanes(simd, length - first) & offsets.dot(offsets).simd_le(farthest);
            self.offsets.store_selected(kept, offsets, is_kept);
            self.headings.store_selected(kept, headings, is_kept);
            kept += is_kept.to_bitmask().count_ones() as usize;
        }
        self.span.end = kept as u32;
    }

    /// The list in the form that a model reads, with the headings at the same places.
    #[inline(always)]
    pub fn as_candidates(&self) -> (Candidates<'_>, ColumnsRef<'_>) {
        let spans = if self.span.is_empty() { &[] } else { std::slice::from_ref(&self.span) };
        let candidates = Candidates { center: Vec3::ZERO, positions: self.offsets.view(self.len()), spans, seam: None };
        (candidates, self.headings.view(self.len()))
    }

    pub fn sightings(&self) -> impl Iterator<Item = Sighting> {
        (0..self.len()).map(|place| self.sighting(place))
    }

    fn sighting(&self, place: usize) -> Sighting {
        Sighting { offset: self.offsets.get(place), heading: self.headings.get(place) }
    }
}

/// The squared distance up to which the `count` nearest lie; without a limit if that is 0. Any that tie with the last
/// of them count too, so that no order of the fish decides.
pub fn nearest_limit(squared_distances: &mut [f32], count: usize) -> f32 {
    if count == 0 || squared_distances.len() <= count {
        return f32::INFINITY;
    }
    *squared_distances.select_nth_unstable_by(count - 1, f32::total_cmp).1
}

/// The same for the first `length` of `squared_distances`: the greatest than which fewer than `count` are less.
#[inline(always)]
fn nearest_limit_by_rank<S: Simd>(simd: S, squared_distances: &[f32], length: usize, count: usize) -> f32 {
    let mut limit = f32x8::splat(simd, 0.0);
    for first in (0..length).step_by(LANES) {
        let own = f32x8::from_slice(simd, &squared_distances[first..first + LANES]);
        let mut nearer = i32x8::splat(simd, 0);
        for &other in &squared_distances[..length] {
            // A lane that is true holds -1.
            nearer -= own.simd_gt(other).to_vector();
        }
        let counts = live_lanes(simd, length - first) & nearer.simd_lt(count as i32);
        limit = limit.max(counts.select(own, limit));
    }
    limit.reduce_max()
}
