//! A cell index whose memory follows the number of points.
//!
//! Each axis is wound round a ring of cells. In a periodic world the ring is the period, or a whole fraction
//! of it. Where more cells would be needed than the points pay for, distant places share a cell; the exact
//! distance test then rejects the strangers.

use std::ops::Range;

use glam::Vec3;

use crate::geometry::Bounds;
use crate::scene::World;

/// One turn of a ring. A place on it is a `u32` phase, so integer overflow does the winding.
const TURN: f64 = 4_294_967_296.0;
/// Adding this leaves a number below 2^51, rounded, in the low bits of the sum: much faster than a cast.
const TO_LOW_BITS: f64 = (3_u64 << 51) as f64;

#[derive(Clone, Copy, Debug, Default)]
pub struct Axis {
    origin: f64,
    phase_per_unit: f64,
    pub cells: u32,
    pub cell_size: f32,
}

impl Axis {
    /// The cell of `coordinate` in the high 32 bits, and how far into that cell it is in the low ones.
    #[inline(always)]
    pub fn place(&self, coordinate: f32) -> u64 {
        let phase = ((f64::from(coordinate) - self.origin) * self.phase_per_unit + TO_LOW_BITS).to_bits() as u32;
        u64::from(phase) * u64::from(self.cells)
    }

    #[inline(always)]
    fn cell(&self, coordinate: f32) -> u32 {
        (self.place(coordinate) >> 32) as u32
    }

    /// One or two runs of cells that hold everything within `radius` of `coordinate`.
    fn around(&self, coordinate: f32, radius: f32) -> [Range<u32>; 2] {
        let reach = ((radius / self.cell_size * 1.001) as u32).saturating_add(1);
        if reach >= self.cells / 2 {
            return [0..self.cells, 0..0];
        }
        let first = (self.cell(coordinate) + self.cells - reach) % self.cells;
        let end = first + 2 * reach + 1;
        [first..end.min(self.cells), 0..end.saturating_sub(self.cells)]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub axes: [Axis; 3],
    /// Cell `c` holds the sorted points `starts[c]..starts[c + 1]`. Cells along x are adjacent.
    starts: Vec<u32>,
}

impl Grid {
    /// Chooses at most `budget` cells of at least `cell_size` for the points within `bounds`.
    pub fn lay_out(&mut self, world: &World, bounds: Bounds, cell_size: Vec3, budget: usize) {
        let periodic = world.period().is_some();
        let bounds = if periodic || bounds.is_empty() { world.bounds() } else { bounds };
        let extent = bounds.size().as_dvec3();
        // The floor keeps the phase of every point below 2^51.
        let size = cell_size.as_dvec3().max(extent * 4e-6).max(glam::DVec3::splat(1e-9));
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
            Axis {
                origin: bounds.min[a].into(),
                phase_per_unit: TURN / span,
                cells: cells as u32,
                cell_size: (span / cells) as f32,
            }
        });
    }

    #[inline(always)]
    pub fn starts(&self) -> &[u32] {
        &self.starts
    }

    /// Writes the cell of each point into `cells`.
    pub fn locate(&self, flat: bool, points: impl Iterator<Item = Vec3>, cells: &mut [u32]) {
        let [x, y, z] = self.axes;
        for (cell, point) in cells.iter_mut().zip(points) {
            let layer = if flat { 0 } else { z.cell(point.z) };
            *cell = (layer * y.cells + y.cell(point.y)) * x.cells + x.cell(point.x);
        }
    }

    /// A stable counting sort: replaces each point's cell by its place in the sorted order.
    pub fn sort(&mut self, cells: &mut [u32]) {
        let count: usize = self.axes.iter().map(|axis| axis.cells as usize).product();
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

    /// Visits runs of sorted points that hold, once each, all those within `radius` of `center`.
    /// This is for a lone query; a step's fish use [`super::search::Search`].
    pub fn for_each_span(&self, center: Vec3, radius: f32, mut visit: impl FnMut(Range<usize>)) {
        let [along, rows, layers] = std::array::from_fn(|axis| self.axes[axis].around(center[axis], radius));
        for layer in layers.into_iter().flatten() {
            for row in rows.clone().into_iter().flatten() {
                let start = |cell: u32| {
                    self.starts[((layer * self.axes[1].cells + row) * self.axes[0].cells + cell) as usize] as usize
                };
                along.iter().for_each(|cells| visit(start(cells.start)..start(cells.end)));
            }
        }
    }
}
