//! A cell index whose memory follows the number of points.
//!
//! Each axis is wound round a ring of cells. In a periodic world the ring is the period, or a whole fraction
//! of it. Where more cells would be needed than the points pay for, distant points share a cell; the exact
//! distance test then rejects the strangers.

use std::ops::Range;

use glam::{DVec3, Vec3};

use super::axis::{Axis, MAX_TURNS};
use crate::geometry::Bounds;
use crate::scene::World;

/// The smallest cell, as a share of the extent of the points and in units.
const MIN_CELL_SHARE: f64 = 4e-6;
const MIN_CELL_SIZE: f64 = 1e-9;
/// Where the world does not wrap, these keep queries at one edge from reaching round to the other.
const SPARE_CELLS: f64 = 2.0;
/// The share of its cells that the longest ring keeps in each round of cuts.
const KEPT_PER_CUT: f64 = 0.85;

const _: () = assert!(1.0 / MIN_CELL_SHARE < MAX_TURNS, "a ring of one smallest cell must not wind too often");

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
                Axis::new(origin, granted[axis] * cell_size[axis], granted[axis])
            };
        }
    }

    #[inline(always)]
    pub fn starts(&self) -> &[u32] {
        &self.starts
    }

    /// Writes the cell of each point into `cells`.
    pub fn locate(&self, is_flat: bool, points: impl Iterator<Item = Vec3>, cells: &mut [u32]) {
        let [x, y, z] = self.axes;
        for (cell, point) in cells.iter_mut().zip(points) {
            let layer = if is_flat { 0 } else { z.cell(point.z) };
            let row = layer * y.cells + y.cell(point.y);
            *cell = row * x.cells + x.cell(point.x);
        }
    }

    /// A stable counting sort: replaces each point's cell by its place in the sorted order.
    pub fn sort(&mut self, cells: &mut [u32]) {
        let cell_count: usize = self.axes.iter().map(|axis| axis.cells as usize).product();
        self.starts.clear();
        self.starts.resize(cell_count + 2, 0);
        // Cell `c` is counted at `c + 2`, so that summing leaves its start at `c + 1`.
        for &cell in cells.iter() {
            self.starts[cell as usize + 2] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        // Handing out its places moves that entry on to its end, which is the start of cell `c + 1`.
        for cell in cells {
            let next_place = &mut self.starts[*cell as usize + 1];
            *cell = *next_place;
            *next_place += 1;
        }
    }

    /// Visits runs of sorted points that hold, once each, all those within `radius` of `center`.
    /// This is for a lone query; a step's fish use a `Search`.
    pub fn for_each_span(&self, center: Vec3, radius: f32, mut visit: impl FnMut(Range<usize>)) {
        let [x, y, z] = &self.axes;
        let runs_in_row = x.around(center.x, radius);
        let rows = y.around(center.y, radius);
        let layers = z.around(center.z, radius);
        for layer in layers.into_iter().flatten() {
            for row in rows.clone().into_iter().flatten() {
                let row_start = (layer * y.cells + row) * x.cells;
                for run in &runs_in_row {
                    let first = self.starts[(row_start + run.start) as usize];
                    let end = self.starts[(row_start + run.end) as usize];
                    visit(first as usize..end as usize);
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
