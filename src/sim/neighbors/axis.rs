//! One axis of a grid, wound round a ring of cells.
//!
//! A point on the ring is a `u32` *phase*, in which 2³² is one turn, so integer overflow does the winding.

use std::ops::Range;

/// The phases in one turn.
const TURN: f64 = (1_u64 << u32::BITS) as f64;
/// Before it is wound, a phase must be smaller than this.
const MAX_UNWOUND_PHASE: f64 = (1_u64 << 51) as f64;
/// Adding this leaves such a phase, rounded, in the low bits of the sum: much faster than a cast.
const TO_LOW_BITS: f64 = 3.0 * MAX_UNWOUND_PHASE;
/// The most turns that a point may be from the origin.
pub const MAX_TURNS: f64 = MAX_UNWOUND_PHASE / TURN;

const _: () = {
    assert!(low_bits(1.0) == 1, "the last bit of the sum must be worth one phase");
    assert!(low_bits(TURN + 1.0) == 1, "a whole turn must drop out");
    assert!(low_bits(-1.0) == u32::MAX, "a phase before the origin must wind back");
    assert!(low_bits(MAX_UNWOUND_PHASE - 1.0) == u32::MAX, "the largest phase must keep its last bit");
};

/// A lone query counts as a little wider than it is, to cover rounding.
const RADIUS_MARGIN: f32 = 1.001;

/// An unwound phase, rounded and wound.
#[inline(always)]
const fn low_bits(phase: f64) -> u32 {
    (phase + TO_LOW_BITS).to_bits() as u32
}

/// A ring of equal cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Axis {
    /// The coordinate at which cell 0 starts.
    origin: f64,
    phase_per_unit: f64,
    /// How many cells make the ring.
    pub cells: u32,
    pub cell_size: f32,
}

/// Where on a ring a coordinate lies.
#[derive(Clone, Copy)]
pub struct Spot {
    pub cell: u32,
    /// How far into the cell, in 2³²ths of it.
    pub fraction: u32,
}

impl Axis {
    /// A ring of `cells` cells, a whole number, that is `span` long.
    pub fn new(origin: f32, span: f64, cells: f64) -> Self {
        Self {
            origin: origin.into(),
            phase_per_unit: TURN / span,
            cells: cells as u32,
            cell_size: (span / cells) as f32,
        }
    }

    #[inline(always)]
    pub fn spot(&self, coordinate: f32) -> Spot {
        let phase = low_bits((f64::from(coordinate) - self.origin) * self.phase_per_unit);
        // A share of a turn times the cells in a turn: a fixed-point number of cells.
        let in_cells = u64::from(phase) * u64::from(self.cells);
        Spot { cell: (in_cells >> u32::BITS) as u32, fraction: in_cells as u32 }
    }

    #[inline(always)]
    pub fn cell(&self, coordinate: f32) -> u32 {
        self.spot(coordinate).cell
    }

    /// Two runs of cells that hold everything within `radius` of `coordinate`.
    /// The second is empty unless the first runs into the ring's end.
    pub fn around(&self, coordinate: f32, radius: f32) -> [Range<u32>; 2] {
        let whole_cells = (radius / self.cell_size * RADIUS_MARGIN) as u32;
        let reach = whole_cells.saturating_add(1);
        if reach >= self.cells / 2 {
            return [0..self.cells, 0..0];
        }
        let first = (self.cell(coordinate) + self.cells - reach) % self.cells;
        let end = first + 2 * reach + 1;
        [first..end.min(self.cells), 0..end.saturating_sub(self.cells)]
    }
}
