//! One axis of a grid, wound round a ring of cells.
//!
//! A point on the ring is a `u32` *phase*, in which 2³² is one turn, so integer overflow does the winding.

use std::ops::Range;

/// The phases in one turn.
const TURN: f64 = (1_u64 << u32::BITS) as f64;
/// Adding this leaves a small phase, rounded, in the low bits of the sum: much faster than a cast.
const TO_LOW_BITS: f64 = (3_u64 << 51) as f64;
/// Adding this and taking it away again rounds a phase to whole turns.
const TO_WHOLE_TURNS: f64 = TO_LOW_BITS * TURN;

const _: () = {
    assert!(wound(1.0) == 1, "the last bit of the sum must be worth one phase");
    assert!(wound(TURN + 1.0) == 1, "a whole turn must drop out");
    assert!(wound(-1.0) == u32::MAX, "a phase before the origin must wind back");
    assert!(wound(1e9 * TURN + 4096.0) == 4096, "so must the turns of a point that is far away");
};

/// A lone query counts as a little wider than it is, to cover rounding: by a factor, and by a share of a cell.
const RADIUS_MARGIN: f64 = 1.001;
const CELL_MARGIN: f64 = 0.01;

/// A phase, rounded and wound.
#[inline(always)]
const fn wound(phase: f64) -> u32 {
    let whole_turns = (phase + TO_WHOLE_TURNS) - TO_WHOLE_TURNS;
    (phase - whole_turns + TO_LOW_BITS).to_bits() as u32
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
    /// The least and the greatest coordinate of the points, if they fit into one turn of a world that does not wrap.
    /// A search then stops at the ring's ends.
    pub ends: Option<[f32; 2]>,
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
            ends: None,
        }
    }

    pub fn ending_at(self, ends: Option<[f32; 2]>) -> Self {
        Self { ends, ..self }
    }

    #[inline(always)]
    pub fn spot(&self, coordinate: impl Into<f64>) -> Spot {
        let phase = wound((coordinate.into() - self.origin) * self.phase_per_unit);
        // A share of a turn times the cells in a turn: a fixed-point number of cells.
        let in_cells = u64::from(phase) * u64::from(self.cells);
        Spot { cell: (in_cells >> u32::BITS) as u32, fraction: in_cells as u32 }
    }

    #[inline(always)]
    pub fn cell(&self, coordinate: impl Into<f64>) -> u32 {
        self.spot(coordinate).cell
    }

    /// As [`Self::between`], for everything within `radius` of `coordinate`.
    pub fn around(&self, coordinate: f32, radius: f32) -> [Range<u32>; 2] {
        let reach = f64::from(radius) * RADIUS_MARGIN + f64::from(self.cell_size) * CELL_MARGIN;
        self.between(f64::from(coordinate) - reach, f64::from(coordinate) + reach)
    }

    /// Two runs of cells that hold everything from `low` to `high`.
    /// The second is empty unless the first runs into the ring's end.
    pub fn between(&self, low: f64, high: f64) -> [Range<u32>; 2] {
        if let Some([least, greatest]) = self.ends.map(|ends| ends.map(f64::from)) {
            let [first, last] = [low, high].map(|coordinate| self.cell(coordinate.clamp(least, greatest)));
            return [first..last + 1, 0..0];
        }
        let most_cells = (high - low) / f64::from(self.cell_size) + 2.0;
        if most_cells >= f64::from(self.cells) {
            return [0..self.cells, 0..0];
        }
        let [first, last] = [low, high].map(|coordinate| self.cell(coordinate));
        if first <= last { [first..last + 1, 0..0] } else { [first..self.cells, 0..last + 1] }
    }
}
