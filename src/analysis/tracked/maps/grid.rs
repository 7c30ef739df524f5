//! A square of cells that gathers values by where they fall.

use glam::DVec2;

/// Odd, so that a fish sits in the middle of a cell.
const CELLS_PER_SIDE: usize = 15;

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// What each of its two axes spans.
    pub range: [f64; 2],
    /// Row by row: how many values each cell has, and their total.
    tallies: Vec<(u32, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub corners: [[f64; 2]; 2],
    /// At least 1.
    pub count: u32,
    pub mean: f64,
}

impl Grid {
    pub fn new(range: [f64; 2]) -> Self {
        Self { range, tallies: vec![(0, 0.0); CELLS_PER_SIDE * CELLS_PER_SIDE] }
    }

    /// A point that is outside is left out.
    pub fn add(&mut self, point: DVec2, value: f64) {
        let [low, high] = self.range;
        if point.min_element() >= low && point.max_element() <= high {
            let [column, row] =
                point.to_array().map(|at| (((at - low) / self.cell_size()) as usize).min(CELLS_PER_SIDE - 1));
            let (count, total) = &mut self.tallies[row * CELLS_PER_SIDE + column];
            *count += 1;
            *total += value;
        }
    }

    /// Those that have any value.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        let filled = self.tallies.iter().enumerate().filter(|(_, (count, _))| *count > 0);
        filled.map(|(index, &(count, total))| {
            let place = [index % CELLS_PER_SIDE, index / CELLS_PER_SIDE];
            let corner = |past: usize| place.map(|cells| self.range[0] + (cells + past) as f64 * self.cell_size());
            Cell { corners: [corner(0), corner(1)], count, mean: total / f64::from(count) }
        })
    }

    /// The count of each cell if all had the same.
    pub fn even_count(&self) -> f64 {
        self.total_count() / self.tallies.len() as f64
    }

    pub fn total_count(&self) -> f64 {
        self.tallies.iter().map(|&(count, _)| f64::from(count)).sum()
    }

    fn cell_size(&self) -> f64 {
        (self.range[1] - self.range[0]) / CELLS_PER_SIDE as f64
    }
}

impl Cell {
    pub fn middle(&self) -> [f64; 2] {
        let [low, high] = self.corners;
        [low[0].midpoint(high[0]), low[1].midpoint(high[1])]
    }
}
