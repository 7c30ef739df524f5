//! A cell index whose memory follows the number of points.
//!
//! Each axis is wound round a ring of cells. In a periodic world the ring is the period, or a whole fraction
//! of it. Where more cells would be needed than the points pay for, distant places share a cell; the exact
//! distance test then rejects the strangers.

use std::ops::Range;

use glam::Vec3;

use crate::geometry::Bounds;
use crate::scene::World;

/// A place on each axis' ring; one turn is 2^32, so integer overflow does the winding.
pub type Phase = [u32; 3];

/// A distance along each axis' ring.
pub type Reach = [u64; 3];

const TURN: f64 = 4_294_967_296.0;

#[derive(Clone, Copy, Debug, Default)]
struct Axis {
    origin: f64,
    phase_per_unit: f64,
    cells: usize,
}

impl Axis {
    #[inline(always)]
    fn phase(&self, coordinate: f32) -> u32 {
        ((f64::from(coordinate) - self.origin) * self.phase_per_unit) as i64 as u32
    }

    #[inline(always)]
    fn cell(&self, phase: u64) -> usize {
        ((phase * self.cells as u64) >> 32) as usize
    }

    /// The cells within `reach` of the phases from `low` to `high`.
    #[inline(always)]
    fn cover(&self, low: u32, high: u32, reach: u64) -> Cover {
        let start = u64::from(low.wrapping_sub(reach as u32));
        let first = self.cell(start);
        let count = (self.cell(start + u64::from(high - low) + 2 * reach) - first + 1).min(self.cells);
        Cover { first, count, wrapped: (first + count).saturating_sub(self.cells) }
    }
}

/// `count` cells of a ring from `first` on, of which `wrapped` lie past the ring's end.
#[derive(Clone, Copy)]
struct Cover {
    first: usize,
    count: usize,
    wrapped: usize,
}

impl Cover {
    /// The cells in ascending order, so that a sum over neighbors never depends on where a query starts.
    #[inline(always)]
    fn nth(self, n: usize) -> usize {
        if n < self.wrapped { n } else { self.first + n - self.wrapped }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Grid {
    axes: [Axis; 3],
    /// Cell `c` holds the sorted points `starts[c]..starts[c + 1]`. Cells along x are adjacent.
    starts: Vec<u32>,
}

impl Grid {
    /// Chooses at most `budget` cells of at least `cell_size` for the points within `bounds`.
    pub fn lay_out(&mut self, world: &World, bounds: Bounds, cell_size: Vec3, budget: usize) {
        let periodic = world.period().is_some();
        let bounds = if periodic || bounds.is_empty() { world.bounds() } else { bounds };
        let extent = bounds.size().as_dvec3();
        // The floor keeps phases within an i64; f32 positions are coarser than that anyway.
        let size = cell_size.as_dvec3().max(extent * 1e-7).max(glam::DVec3::splat(1e-9));
        let wanted: [f64; 3] = std::array::from_fn(|a| match (a < world.axes(), periodic) {
            (false, _) => 1.0,
            (true, true) => (extent[a] / size[a]).floor().max(1.0),
            // Spare cells keep queries at one edge from reaching round to the other.
            (true, false) => (extent[a] / size[a]).floor() + 2.0,
        });
        let mut cells = wanted;
        while cells.iter().product::<f64>() > budget.max(1) as f64 {
            let widest = (0..3).max_by(|&a, &b| cells[a].total_cmp(&cells[b])).unwrap_or(0);
            cells[widest] = (cells[widest] * 0.85).floor().max(1.0);
        }
        self.axes = std::array::from_fn(|a| {
            let folds = (wanted[a] / cells[a]).ceil();
            let (cells, span) = if periodic && a < world.axes() {
                ((wanted[a] / folds).floor().max(1.0), extent[a] / folds)
            } else {
                (cells[a], cells[a] * size[a])
            };
            Axis { origin: bounds.min[a].into(), phase_per_unit: TURN / span, cells: cells as usize }
        });
    }

    #[inline(always)]
    pub fn phase<const D: usize>(&self, point: Vec3) -> Phase {
        let [x, y, z] = &self.axes;
        [x.phase(point.x), y.phase(point.y), if D == 3 { z.phase(point.z) } else { 0 }]
    }

    pub fn reach(&self, radius: f32) -> Reach {
        // The margins cover rounding in the f32 distance test and in the phases.
        self.axes.map(|axis| (f64::from(radius) * axis.phase_per_unit * 1.0001 + 4096.0).min(TURN) as u64)
    }

    /// The line of cells along x that holds `phase`.
    #[inline(always)]
    pub fn row(&self, phase: Phase) -> usize {
        let [_, y, z] = &self.axes;
        z.cell(phase[2].into()) * y.cells + y.cell(phase[1].into())
    }

    /// Writes the cell of each point into `cells`.
    pub fn locate(&self, flat: bool, points: impl Iterator<Item = Vec3>, cells: &mut [u32]) {
        let x = &self.axes[0];
        for (cell, point) in cells.iter_mut().zip(points) {
            let phase = if flat { self.phase::<2>(point) } else { self.phase::<3>(point) };
            *cell = (self.row(phase) * x.cells + x.cell(phase[0].into())) as u32;
        }
    }

    /// A stable counting sort: replaces each point's cell by its place in the sorted order.
    pub fn sort(&mut self, cells: &mut [u32]) {
        let count: usize = self.axes.iter().map(|axis| axis.cells).product();
        self.starts.clear();
        self.starts.resize(count + 2, 0);
        for &cell in cells.iter() {
            self.starts[cell as usize + 2] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for cell in cells {
            let cursor = &mut self.starts[*cell as usize + 1];
            *cell = *cursor;
            *cursor += 1;
        }
    }

    /// Visits, in ascending order and once each, runs of sorted points that include all those within
    /// `reach` of the box from `low` to `high`.
    #[inline(always)]
    pub fn for_each_span<const D: usize>(&self, low: Phase, high: Phase, reach: Reach, mut visit: impl FnMut(Range<usize>)) {
        let [x, y, z] = &self.axes;
        let along = x.cover(low[0], high[0], reach[0]);
        let rows = y.cover(low[1], high[1], reach[1]);
        let layers = if D == 3 { z.cover(low[2], high[2], reach[2]) } else { Cover { first: 0, count: 1, wrapped: 0 } };
        let end = along.first + along.count - along.wrapped;
        for layer in 0..layers.count {
            for row in 0..rows.count {
                let base = (layers.nth(layer) * y.cells + rows.nth(row)) * x.cells;
                if along.wrapped > 0 {
                    visit(self.starts[base] as usize..self.starts[base + along.wrapped] as usize);
                }
                visit(self.starts[base + along.first] as usize..self.starts[base + end] as usize);
            }
        }
    }
}
