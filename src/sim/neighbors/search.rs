//! The neighbor search of a step, for eight fish at a time.
//!
//! First the rows of cells about the eight are cut to their chords of each fish's ball, with the fish in the lanes.
//! Then each fish reads its own spans of candidates, with the candidates in the lanes.
//! What a fish sees, and in which order, does not depend on the other seven.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, mask32x8};
use glam::Vec3;

use super::axis::Axis;
use super::columns::ColumnsRef;
use super::grid::Grid;
use super::lanes::{LANES, Packed, Vectors, live_lanes};
use super::seam::Seam;
use super::window::{Window, most_cells_touched};
use crate::scene::World;

/// Covers the rounding of squared distances.
const SQUARED_RADIUS_MARGIN: f32 = 1.0002;
/// A chord that passes the end of its ring falls in two.
const MOST_SPANS_PER_ROW: usize = 2;

/// Eight consecutive candidates, as seen from the center of a search.
#[derive(Clone, Copy)]
pub struct Block<S: Simd, const D: usize> {
    /// The sorted place of the first lane.
    pub first: usize,
    /// From the center to each candidate's nearest image.
    pub offset: Vectors<S, D>,
    /// The squared lengths of `offset`.
    pub squared: f32x8<S>,
    /// The lanes that hold candidates; the rest are to be ignored.
    pub live: mask32x8<S>,
}

/// Searches of one radius in one grid. [`Self::aim`] it at eight centers, read the [`Self::candidates`] of each,
/// and aim again.
pub struct Search<'a> {
    pub radius: f32,
    grid: &'a Grid,
    /// In the grid's sorted order.
    positions: ColumnsRef<'a>,
    seam: Seam,
    centers: [Vec3; LANES],
    /// Runs of sorted places, none empty. Those of a lane start at `lane * stride`.
    spans: Vec<Range<u32>>,
    stride: usize,
    /// How many spans each lane has.
    span_counts: [usize; LANES],
}

impl<'a> Search<'a> {
    /// A search of `radius` among `positions`, which `grid` has sorted.
    pub fn new(world: &World, grid: &'a Grid, positions: ColumnsRef<'a>, radius: f32) -> Self {
        let [_, y, z] = &grid.axes;
        let cells_read = |axis: &Axis| axis.cells.min(most_cells_touched(axis, radius)) as usize;
        // Empty spans are not kept, so there are never more than there are points.
        let most_spans = (MOST_SPANS_PER_ROW * cells_read(y) * cells_read(z)).min(positions.len());
        // An empty one is still written, after the last that is kept.
        let stride = most_spans + 1;
        Self {
            radius,
            grid,
            positions,
            seam: Seam::new(world, radius),
            centers: [Vec3::ZERO; LANES],
            spans: vec![0..0; stride * LANES],
            stride,
            span_counts: [0; LANES],
        }
    }

    /// Finds the candidates about each of up to eight `centers`.
    #[inline(always)]
    pub fn aim<S: Simd, const D: usize>(&mut self, simd: S, centers: impl Iterator<Item = Vec3>) {
        self.aim_narrowly::<S, D>(simd, centers, self.radius, [0; LANES]);
    }

    /// The same within a `radius` that is no larger than its own, and for each center only from a sorted place on.
    #[inline(always)]
    pub fn aim_narrowly<S: Simd, const D: usize>(
        &mut self,
        simd: S,
        centers: impl Iterator<Item = Vec3>,
        radius: f32,
        first_places: [u32; LANES],
    ) {
        let mut coordinates = Packed::default();
        for (lane, center) in (0..LANES).zip(centers) {
            self.centers[lane] = center;
            coordinates.set(lane, center);
        }
        let [x, y, z] = &self.grid.axes;
        let along = Window::new(simd, x, radius, coordinates.x);
        let rows = Window::new(simd, y, radius, coordinates.y);
        let layers = Window::new(simd, z, radius, coordinates.z);
        let layer_count = if D == 3 { layers.count } else { 1 };
        let spans_per_row = 1 + i32::from(along.passes_ring_end());
        let radius_squared = f32x8::splat(simd, radius * radius * SQUARED_RADIUS_MARGIN);

        let cell_starts = self.grid.starts();
        let spans = self.spans.as_mut_slice();
        let mut next_slots: [usize; LANES] = std::array::from_fn(|lane| lane * self.stride);
        for layer_index in 0..layer_count {
            let layer = layers.slab(layer_index);
            for row_index in 0..rows.count {
                let row = rows.slab(row_index);
                let row_start = (layer.cell * rows.ring + row.cell) * along.ring;
                let reach_squared = radius_squared - layer.gap_squared - row.gap_squared;
                if reach_squared.simd_lt(0.0).all_true() {
                    continue;
                }
                let mut chord = along.chord(reach_squared);
                for _ in 0..spans_per_row {
                    let on_ring = chord.clamped(along.ring);
                    let first_cells = (row_start + on_ring.first).to_array();
                    let end_cells = (row_start + on_ring.end).to_array();
                    for lane in 0..LANES {
                        let first = cell_starts[first_cells[lane] as usize].max(first_places[lane]);
                        let end = cell_starts[end_cells[lane] as usize];
                        // Writing every span and keeping only the filled spares an unpredictable branch.
                        spans[next_slots[lane]] = first..end;
                        next_slots[lane] += usize::from(first < end);
                    }
                    chord = chord.turned_back(along.ring);
                }
            }
        }
        self.span_counts = std::array::from_fn(|lane| next_slots[lane] - lane * self.stride);
    }

    /// Those found about the center in `lane`.
    #[inline(always)]
    pub fn candidates(&self, lane: usize) -> Candidates<'_> {
        let center = self.centers[lane];
        Candidates {
            center,
            positions: self.positions,
            spans: &self.spans[lane * self.stride..][..self.span_counts[lane]],
            seam: self.seam.is_crossed_from(center).then_some(&self.seam),
        }
    }
}

/// Everyone within the radius of one center, once each, and some who are not.
#[derive(Clone, Copy)]
pub struct Candidates<'a> {
    pub(super) center: Vec3,
    pub(super) positions: ColumnsRef<'a>,
    /// None is empty.
    pub(super) spans: &'a [Range<u32>],
    /// `None` unless some are across the edge of a periodic world.
    pub(super) seam: Option<&'a Seam>,
}

impl Candidates<'_> {
    #[inline(always)]
    pub fn for_each_block<S: Simd, const D: usize>(self, simd: S, visit: impl FnMut(Block<S, D>)) {
        // Two copies of the loop, so that the common one carries no test for the seam.
        match self.seam {
            Some(seam) => self.visit_blocks(simd, Some(seam), visit),
            None => self.visit_blocks(simd, None, visit),
        }
    }

    #[inline(always)]
    fn visit_blocks<S: Simd, const D: usize>(self, simd: S, seam: Option<&Seam>, mut visit: impl FnMut(Block<S, D>)) {
        let Self { positions, spans, .. } = self;
        let center = Vectors::splat(simd, self.center);
        for span in spans {
            let mut first = span.start as usize;
            let end = span.end as usize;
            // No span is empty, so the test can come last.
            loop {
                let mut offset = positions.load(simd, first).minus(center);
                if let Some(seam) = seam {
                    offset = seam.shortest(offset);
                }
                let live = live_lanes(simd, end - first);
                visit(Block { first, offset, squared: offset.dot(offset), live });
                first += LANES;
                if first >= end {
                    break;
                }
            }
        }
    }
}
