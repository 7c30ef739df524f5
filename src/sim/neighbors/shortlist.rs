//! One fish's neighbors as a list, for when not all within a radius count.

use std::ops::Range;

use fearless_simd::prelude::*;
use glam::Vec3;

use super::columns::{Columns, ColumnsRef};
use super::cone::Cone;
use super::lanes::Vectors;
use super::search::Candidates;
use crate::geometry::NO_DIRECTION;

/// A search counts as a little wider than it is, so that only a model's own test decides about the rim.
const RIM_MARGIN: f32 = 1.0001;

/// Another fish, as one fish finds it.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    /// To its nearest image.
    pub offset: Vec3,
    /// Zero where only its place matters.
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
#[derive(Default)]
pub struct Shortlist {
    pub sightings: Vec<Sighting>,
    /// Scratch space.
    squared_distances: Vec<f32>,
    offsets: Columns,
    headings: Columns,
    span: Option<Range<u32>>,
}

impl Shortlist {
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
        candidates.for_each_block::<S, D>(
            simd,
            #[inline(always)]
            |block| {
                let is_near = block.squared.simd_le(rim_squared) & block.squared.simd_gt(NO_DIRECTION);
                let mut lanes = (is_near & gaze.cone.sees_in(own_heading, &block)).to_bitmask();
                while lanes != 0 {
                    let lane = lanes.trailing_zeros() as usize;
                    let heading = headings.map_or(Vec3::ZERO, |headings| headings.get(block.first + lane));
                    self.sightings.push(Sighting { offset: block.offset.lane(lane), heading });
                    // Clears the lowest bit.
                    lanes &= lanes - 1;
                }
            },
        );
    }

    /// Keeps the `count` nearest, or all if that is 0.
    pub fn keep_nearest(&mut self, count: usize) {
        if count == 0 || self.sightings.len() <= count {
            return;
        }
        self.squared_distances.clear();
        self.squared_distances.extend(self.sightings.iter().map(|other| other.offset.length_squared()));
        let farthest = nearest_limit(&mut self.squared_distances, count);
        self.sightings.retain(|other| other.offset.length_squared() <= farthest);
    }

    /// The list in the form that a model reads, with the headings at the same places.
    #[inline(always)]
    pub fn as_candidates(&mut self) -> (Candidates<'_>, ColumnsRef<'_>) {
        let count = self.sightings.len();
        self.offsets.resize(count);
        self.offsets.scatter(self.sightings.iter().map(|other| other.offset).enumerate());
        self.headings.resize(count);
        self.headings.scatter(self.sightings.iter().map(|other| other.heading).enumerate());
        self.span = (count > 0).then_some(0..count as u32);
        let positions = self.offsets.view(count);
        (
            Candidates { center: Vec3::ZERO, positions, spans: self.span.as_slice(), seam: None },
            self.headings.view(count),
        )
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
