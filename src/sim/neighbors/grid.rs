//! A cell index whose memory follows the number of points.
//!
//! Each axis is wound round a ring of cells. In a periodic world the ring is the period, or a whole fraction
//! of it. Where more cells would be needed than the points pay for, distant points share a cell; the exact
//! distance test then rejects the strangers.

use std::ops::Range;

use glam::{DVec3, Vec3};

use super::axis::Axis;
use crate::geometry::Bounds;
use crate::scene::World;

/// The smallest cell, as a share of the extent of the points and in units. An `f64` places a point well within it.
const MIN_CELL_SHARE: f64 = 1e-11;
const MIN_CELL_SIZE: f64 = 1e-9;
/// Where the world does not wrap, one of these holds the last points. Their number is part of the released layout.
const SPARE_CELLS: f64 = 2.0;
/// The share of its cells that the longest ring keeps in each round of cuts.
const KEPT_PER_CUT: f64 = 0.85;

/// The cells of a set of points, and which run of the sorted points each cell holds.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// Cells along x make a *row*, rows along y a *layer*, and the layers are stacked along z.
    pub(super) axes: [Axis; 3],
    /// Cell `c` holds the sorted points `starts[c]..starts[c + 1]`. The cells of a row are adjacent.
    starts: Vec<u32>,
}

impl Grid {
    /// Chooses at most `budget` cells of at least `cell_size` for the points within `bounds`.
    /// Searches number the cells in an `i32`, which `budget` must fit.
    pub fn lay_out(&mut self, world: &World, bounds: Bounds, cell_size: Vec3, budget: usize) {
        let is_periodic = world.period().is_some();
        let bounds = if is_periodic || bounds.is_empty() { world.bounds() } else { bounds };
        let extent = bounds.size().as_dvec3();
        let cell_size = cell_size.as_dvec3().max(extent * MIN_CELL_SHARE).max(DVec3::splat(MIN_CELL_SIZE));

        let mut wanted = [1.0; 3];
        for axis in 0..world.axes() {
            let fitting = (extent[axis] / cell_size[axis]).floor();
            wanted[axis] = if is_periodic { fitting.max(1.0) } else { fitting + SPARE_CELLS };
        }
        let granted = cut_to_budget(wanted, budget);

        for axis in 0..3 {
            let origin = bounds.min[axis];
            self.axes[axis] = if is_periodic && axis < world.axes() {
                // The period must be a whole number of turns, or a point and its image would be in different cells.
                let turns = (wanted[axis] / granted[axis]).ceil();
                let cells = (wanted[axis] / turns).floor().max(1.0);
                Axis::new(origin, extent[axis] / turns, cells)
            } else {
                let ring = Axis::new(origin, granted[axis] * cell_size[axis], granted[axis]);
                let fits = axis < world.axes() && granted[axis] == wanted[axis];
                ring.ending_at(fits.then_some([origin, bounds.max[axis]]))
            };
        }
    }

    #[inline(always)]
    pub fn starts(&self) -> &[u32] {
        &self.starts
    }

    pub fn cell_count(&self) -> usize {
        self.axes.iter().map(|axis| axis.cells as usize).product()
    }

    #[inline(always)]
    pub fn cell(&self, point: Vec3) -> u32 {
        let [x, y, z] = &self.axes;
        let layer = if z.cells == 1 { 0 } else { z.cell(point.z) };
        let row = layer * y.cells + y.cell(point.y);
        row * x.cells + x.cell(point.x)
    }

    /// Writes the cell of each point into `cells`.
    pub fn locate(&self, points: impl Iterator<Item = Vec3>, cells: &mut [u32]) {
        for (cell, point) in cells.iter_mut().zip(points) {
            *cell = self.cell(point);
        }
    }

    /// The first half of a stable counting sort of points that are in `cells`.
    /// Gives their crowding: how many others share a point's cell, on average.
    pub fn count(&mut self, cells: &[u32]) -> f32 {
        self.starts.clear();
        self.starts.resize(self.cell_count() + 2, 0);
        let mut pairs = 0;
        // Cell `c` is counted at `c + 2`, so that summing leaves its start at `c + 1`.
        for &cell in cells {
            let count = &mut self.starts[cell as usize + 2];
            pairs += u64::from(*count);
            *count += 1;
        }
        (2 * pairs) as f32 / cells.len().max(1) as f32
    }

    /// The second half: replaces each point's cell by its place in the sorted order.
    pub fn find_places(&mut self, cells: &mut [u32]) {
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        // Handing out its places moves a cell's entry on to its end, which is the start of the next cell.
        for cell in cells {
            let next_place = &mut self.starts[*cell as usize + 1];
            *cell = *next_place;
            *next_place += 1;
        }
    }

    /// Visits runs of sorted points that hold, once each, all those within `radius` of `center`.
    /// This is for a lone query; a step's fish use a `Search`.
    pub fn for_each_span(&self, center: Vec3, radius: f32, mut visit: impl FnMut(Range<usize>)) {
        let runs = std::array::from_fn(|axis| self.axes[axis].around(center[axis], radius));
        self.for_each_run(runs, |cells| visit(self.starts[cells.start] as usize..self.starts[cells.end] as usize));
    }

    /// Visits once each cell that `bounds` touches.
    pub fn for_each_cell_in(&self, bounds: Bounds, mut visit: impl FnMut(usize)) {
        let runs =
            std::array::from_fn(|axis| self.axes[axis].between(bounds.min[axis].into(), bounds.max[axis].into()));
        self.for_each_run(runs, |cells| cells.for_each(&mut visit));
    }

    /// No more than this are visited by [`Self::for_each_cell_in`].
    pub fn most_cells_in(&self, bounds: Bounds) -> f32 {
        let along = |(axis, size): (&Axis, f32)| (size / axis.cell_size + 2.0).min(axis.cells as f32);
        self.axes.iter().zip(bounds.size().to_array()).map(along).product()
    }

    /// Visits the runs of adjacent cells that two runs along each axis make together.
    #[inline(always)]
    fn for_each_run(&self, [in_row, rows, layers]: [[Range<u32>; 2]; 3], mut visit: impl FnMut(Range<usize>)) {
        let [x, y, _] = &self.axes;
        for layer in layers.into_iter().flatten() {
            for row in rows.clone().into_iter().flatten() {
                let row_start = (layer * y.cells + row) * x.cells;
                for run in in_row.iter().filter(|run| !run.is_empty()) {
                    visit((row_start + run.start) as usize..(row_start + run.end) as usize);
                }
            }
        }
    }
}

/// Shortens the longest of three rings until they make at most `budget` cells.
fn cut_to_budget(mut cells: [f64; 3], budget: usize) -> [f64; 3] {
    while cells.iter().product::<f64>() > budget.max(1) as f64 {
        let longest = (0..3).max_by(|&one, &other| cells[one].total_cmp(&cells[other])).unwrap_or(0);
        cells[longest] = (cells[longest] * KEPT_PER_CUT).floor().max(1.0);
    }
    cells
}
