//! The neighbor search of a step, for eight fish at a time.
//!
//! First the rows of cells about the eight are cut to their chords of each fish's ball, with the fish in the lanes.
//! Then each fish reads its own runs of candidates, with the candidates in the lanes.
//! What a fish sees, and in which order, does not depend on the other seven.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, mask32x8};
use glam::Vec3;

use super::columns::ColumnsRef;
use super::grid::{Axis, Grid};
use super::lanes::{LANES, Seam, Vectors};
use crate::scene::World;

/// In cells: covers the rounding of places within a cell.
const SLACK: f32 = 2e-4;

/// Eight consecutive candidates, as seen from the center of a search.
#[derive(Clone, Copy)]
pub struct Block<S: Simd, const D: usize> {
    /// The sorted place of the first lane.
    pub first: usize,
    pub offset: Vectors<S, D>,
    pub squared: f32x8<S>,
    /// The lanes that hold candidates; the rest are to be ignored.
    pub live: mask32x8<S>,
}

pub struct Search<'a> {
    pub radius: f32,
    grid: &'a Grid,
    positions: ColumnsRef<'a>,
    seam: Seam,
    centers: [Vec3; LANES],
    /// The runs of each lane, `stride` apart, and how many each has.
    spans: Vec<Range<u32>>,
    stride: usize,
    counts: [usize; LANES],
}

/// The cells along one axis that eight searches reach.
#[derive(Clone, Copy)]
struct Window<S: Simd> {
    /// From 0 to the ring's size.
    first: i32x8<S>,
    /// Each center, in cells from the start of its first cell.
    center: f32x8<S>,
    count: i32,
    ring: i32,
    /// Zero if the searches lap the ring: they then meet each cell from two sides, and none can be ruled out.
    cell_size: f32,
}

/// A radius in cells of `axis`, and the most cells that a search of it covers.
#[inline(always)]
fn extent(axis: &Axis, radius: f32) -> (f32, u32) {
    let reach = radius / axis.cell_size * 1.0001 + SLACK;
    (reach, ((2.0 * reach) as u32).saturating_add(2))
}

impl<S: Simd> Window<S> {
    #[inline(always)]
    fn new(simd: S, axis: &Axis, radius: f32, coordinates: [f32; LANES]) -> Self {
        let ((reach, count), ring) = (extent(axis, radius), axis.cells as i32);
        if count > axis.cells {
            return Self {
                first: i32x8::splat(simd, 0),
                center: f32x8::splat(simd, 0.0),
                count: ring,
                ring,
                cell_size: 0.0,
            };
        }
        let (mut cells, mut fractions) = ([0; LANES], [0; LANES]);
        for lane in 0..LANES {
            let place = axis.place(coordinates[lane]);
            (cells[lane], fractions[lane]) = ((place >> 32) as i32, (place as u32 >> 8) as i32);
        }
        let within = i32x8::from_slice(simd, &fractions).to_float::<f32x8<S>>() * (1.0 / 16_777_216.0);
        let back = (within - reach).floor();
        let first = i32x8::from_slice(simd, &cells) + back.to_int::<i32x8<S>>();
        Self {
            first: first.simd_lt(0).select(first + ring, first),
            center: within - back,
            count: count as i32,
            ring,
            cell_size: axis.cell_size,
        }
    }

    /// The `n`th cell, and a lower bound on the squared distance to it.
    #[inline(always)]
    fn nth(&self, n: i32) -> (i32x8<S>, f32x8<S>) {
        let (cell, gap) =
            (self.first + n, ((self.center - (n as f32 + 0.5)).abs() - (0.5 + SLACK)).max(0.0) * self.cell_size);
        (cell.simd_ge(self.ring).select(cell - self.ring, cell), gap * gap)
    }

    /// The cells within the square root of `room` of each center: none where that is negative. They may run past the ring's end.
    #[inline(always)]
    fn chord(&self, room: f32x8<S>) -> [i32x8<S>; 2] {
        let (low, high) = if self.cell_size == 0.0 {
            (self.first, self.first + self.count)
        } else {
            let half = room.max(0.0).sqrt() * (1.0 / self.cell_size) + SLACK;
            let (low, high) = ((self.center - half).max(0.0), (self.center + half + 1.0).min(self.count as f32));
            (self.first + low.to_int::<i32x8<S>>(), self.first + high.to_int::<i32x8<S>>())
        };
        [low, room.simd_lt(0.0).select(low, high)]
    }
}

impl<'a> Search<'a> {
    /// A search of `radius` among `positions`, which `grid` has sorted.
    pub fn new(world: &World, grid: &'a Grid, positions: ColumnsRef<'a>, radius: f32) -> Self {
        let rows = |axis: &Axis| axis.cells.min(extent(axis, radius).1) as usize;
        // Empty runs are not kept, so there are never more than there are points.
        let stride = (2 * rows(&grid.axes[1]) * rows(&grid.axes[2])).min(positions.len()) + 1;
        let (seam, spans) = (Seam::new(world, radius), vec![0..0; stride * LANES]);
        Self { radius, grid, positions, seam, centers: [Vec3::ZERO; LANES], spans, stride, counts: [0; LANES] }
    }

    /// Finds the candidates about each of up to eight `centers`.
    #[inline(always)]
    pub fn aim<S: Simd, const D: usize>(&mut self, simd: S, centers: impl Iterator<Item = Vec3>) {
        let mut coordinates = [[0.0; LANES]; 3];
        for (lane, center) in (0..LANES).zip(centers) {
            self.centers[lane] = center;
            [coordinates[0][lane], coordinates[1][lane], coordinates[2][lane]] = center.to_array();
        }
        let [x, y, z] = &self.grid.axes;
        let (along, rows) =
            (Window::new(simd, x, self.radius, coordinates[0]), Window::new(simd, y, self.radius, coordinates[1]));
        let layers = Window::new(simd, z, self.radius, coordinates[2]);
        let passes = 1 + i32::from((along.first + along.count).simd_gt(along.ring).any_true());
        let (squared, starts, spans) =
            (f32x8::splat(simd, self.radius * self.radius * 1.0002), self.grid.starts(), self.spans.as_mut_slice());
        let mut ends: [usize; LANES] = std::array::from_fn(|lane| lane * self.stride);
        for layer in 0..if D == 3 { layers.count } else { 1 } {
            let (layer, height) = layers.nth(layer);
            for row in 0..rows.count {
                let (row, aside) = rows.nth(row);
                let (base, [mut low, mut high]) =
                    ((layer * rows.ring + row) * along.ring, along.chord(squared - height - aside));
                for _ in 0..passes {
                    let (from, to) = (
                        (base + low.max(0).min(along.ring)).to_array(),
                        (base + high.max(0).min(along.ring)).to_array(),
                    );
                    for lane in 0..LANES {
                        let span = starts[from[lane] as usize]..starts[to[lane] as usize];
                        spans[ends[lane]] = span.clone();
                        ends[lane] += usize::from(span.start < span.end);
                    }
                    (low, high) = (low - along.ring, high - along.ring);
                }
            }
        }
        self.counts = std::array::from_fn(|lane| ends[lane] - lane * self.stride);
    }

    /// Visits blocks that hold, once each, everyone within the radius of the center in `lane`, and some who are not.
    #[inline(always)]
    pub fn for_each_block<S: Simd, const D: usize>(&self, simd: S, lane: usize, visit: impl FnMut(Block<S, D>)) {
        // Two copies of the loop, so that the common one carries no test for the seam.
        match self.seam.crossed_from(self.centers[lane]) {
            None => self.visit_blocks(simd, lane, None, visit),
            Some(seam) => self.visit_blocks(simd, lane, Some(seam), visit),
        }
    }

    #[inline(always)]
    fn visit_blocks<S: Simd, const D: usize>(
        &self,
        simd: S,
        lane: usize,
        seam: Option<&Seam>,
        mut visit: impl FnMut(Block<S, D>),
    ) {
        let (center, positions) = (Vectors::splat(simd, self.centers[lane]), self.positions);
        for span in &self.spans[lane * self.stride..][..self.counts[lane]] {
            let (mut first, mut left) = (
                span.start as usize,
                i32x8::splat(simd, (span.end - span.start) as i32) - i32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]),
            );
            loop {
                let mut offset = positions.load(simd, first).minus(center);
                if let Some(seam) = seam {
                    offset = offset.wrapped(seam);
                }
                visit(Block { first, offset, squared: offset.dot(offset), live: left.simd_gt(0) });
                (first, left) = (first + LANES, left - LANES as i32);
                if first >= span.end as usize {
                    break;
                }
            }
        }
    }
}
