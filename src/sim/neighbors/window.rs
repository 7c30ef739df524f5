//! The cells along one axis that eight searches reach, one search in each lane.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};

use super::axis::Axis;
use super::lanes::LANES;

/// In cells: covers the rounding of positions within a cell.
const SLACK: f32 = 2e-4;
/// Covers the rounding of a radius in cells.
const REACH_MARGIN: f32 = 1.0001;
/// From a cell's middle to its edge.
const HALF_CELL: f32 = 0.5;

/// The top bits of a spot's fraction that are kept, and what the last of them is worth.
const FRACTION_BITS: u32 = 24;
const CELLS_PER_FRACTION: f32 = 1.0 / (1_u32 << FRACTION_BITS) as f32;

const _: () = assert!(FRACTION_BITS <= f32::MANTISSA_DIGITS, "a fraction must pass through `i32` to `f32` exactly");
const _: () = assert!(CELLS_PER_FRACTION < SLACK, "the slack must cover the bits that are dropped");

/// A run of `count` cells about each of eight centers.
#[derive(Clone, Copy)]
pub struct Window<S: Simd> {
    /// Each run's first cell. The run may go on past the ring's end and, unless it `winds`, start before its start.
    first: i32x8<S>,
    /// Each center, in cells from the start of its first cell.
    center: f32x8<S>,
    pub count: i32,
    /// How many cells make the ring.
    pub ring: i32,
    /// Zero if the searches lap the ring: they then meet each cell from two sides, and none can be ruled out.
    cell_size: f32,
    /// False if nothing lies beyond the ring's ends.
    winds: bool,
}

/// One cell of each run.
#[derive(Clone, Copy)]
pub struct Slab<S: Simd> {
    /// On the ring.
    pub cell: i32x8<S>,
    /// A lower bound on the squared distance from the center to the cell.
    pub gap_squared: f32x8<S>,
}

/// The cells `first..end` of each run. They may go on past the ring's end.
#[derive(Clone, Copy)]
pub struct Chord<S: Simd> {
    pub first: i32x8<S>,
    pub end: i32x8<S>,
}

/// `radius` in cells of `axis`, erring on the large side.
#[inline(always)]
fn reach_in_cells(axis: &Axis, radius: f32) -> f32 {
    radius / axis.cell_size * REACH_MARGIN + SLACK
}

/// The most cells that a search of `radius` touches: those that its diameter fills, and a part of one at each end.
#[inline(always)]
pub fn most_cells_touched(axis: &Axis, radius: f32) -> u32 {
    let filled = (2.0 * reach_in_cells(axis, radius)) as u32;
    filled.saturating_add(2)
}

impl<S: Simd> Window<S> {
    /// The cells within `radius` of each of `coordinates`.
    #[inline(always)]
    pub fn new(simd: S, axis: &Axis, radius: f32, coordinates: [f32; LANES]) -> Self {
        let reach = reach_in_cells(axis, radius);
        let count = most_cells_touched(axis, radius);
        let ring = axis.cells as i32;
        if count > axis.cells {
            return Self::whole_ring(simd, ring);
        }
        let mut coordinates = f32x8::from_slice(simd, &coordinates);
        if let Some([least, greatest]) = axis.ends {
            // A center that is beyond all points is moved to the last of them, which brings none farther away.
            coordinates = coordinates.max(least).min(greatest);
        }
        let coordinates = coordinates.to_array();
        let mut cells = [0; LANES];
        let mut fractions = [0; LANES];
        for lane in 0..LANES {
            let spot = axis.spot(coordinates[lane]);
            cells[lane] = spot.cell as i32;
            fractions[lane] = (spot.fraction >> (u32::BITS - FRACTION_BITS)) as i32;
        }
        let within_cell = i32x8::from_slice(simd, &fractions).to_float::<f32x8<S>>() * CELLS_PER_FRACTION;
        // From the center's cell to the first: zero or negative.
        let cells_to_first = (within_cell - reach).floor();
        let first = i32x8::from_slice(simd, &cells) + cells_to_first.to_int::<i32x8<S>>();
        let winds = axis.ends.is_none();
        Self {
            first: if winds { first.simd_lt(0).select(first + ring, first) } else { first },
            center: within_cell - cells_to_first,
            count: count as i32,
            ring,
            cell_size: axis.cell_size,
            winds,
        }
    }

    #[inline(always)]
    fn whole_ring(simd: S, ring: i32) -> Self {
        let first = i32x8::splat(simd, 0);
        Self { first, center: f32x8::splat(simd, 0.0), count: ring, ring, cell_size: 0.0, winds: false }
    }

    #[inline(always)]
    fn is_whole_ring(&self) -> bool {
        self.cell_size == 0.0
    }

    /// Whether any run goes on round the ring's end.
    #[inline(always)]
    pub fn passes_ring_end(&self) -> bool {
        self.winds && (self.first + self.count).simd_gt(self.ring).any_true()
    }

    /// The cell at `index` of each run.
    #[inline(always)]
    pub fn slab(&self, index: i32) -> Slab<S> {
        let unwound = self.first + index;
        let to_middle = (self.center - (index as f32 + HALF_CELL)).abs();
        let gap = (to_middle - (HALF_CELL + SLACK)).max(0.0) * self.cell_size;
        if self.winds {
            return Slab {
                cell: unwound.simd_ge(self.ring).select(unwound - self.ring, unwound),
                gap_squared: gap * gap,
            };
        }
        let cell = unwound.max(0).min(self.ring - 1);
        let beyond_reach = f32x8::splat(gap.token(), f32::INFINITY);
        Slab { cell, gap_squared: cell.simd_eq(unwound).select(gap * gap, beyond_reach) }
    }

    /// The cells within the square root of `reach_squared` of each center: none where that is negative.
    #[inline(always)]
    pub fn chord(&self, reach_squared: f32x8<S>) -> Chord<S> {
        let Chord { first, end } = if self.is_whole_ring() {
            Chord { first: self.first, end: self.first + self.count }
        } else {
            let reach = reach_squared.max(0.0).sqrt() * (1.0 / self.cell_size) + SLACK;
            let low = (self.center - reach).max(0.0);
            let high = (self.center + reach + 1.0).min(self.count as f32);
            Chord { first: self.first + low.to_int::<i32x8<S>>(), end: self.first + high.to_int::<i32x8<S>>() }
        };
        Chord { first, end: reach_squared.simd_lt(0.0).select(first, end) }
    }
}

impl<S: Simd> Chord<S> {
    /// The part that lies on a ring of `ring` cells without winding.
    #[inline(always)]
    pub fn clamped(self, ring: i32) -> Self {
        Self { first: self.first.max(0).min(ring), end: self.end.max(0).min(ring) }
    }

    /// One turn back, which brings what was past the ring's end onto the ring.
    #[inline(always)]
    pub fn turned_back(self, ring: i32) -> Self {
        Self { first: self.first - ring, end: self.end - ring }
    }
}
