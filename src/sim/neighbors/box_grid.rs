//! A coarse grid that tells which of many boxes may hold a point.

use glam::Vec3;

use super::grid::Grid;
use crate::geometry::Bounds;
use crate::scene::{MAX_OBJECTS, World};

/// Up to this many boxes, finding a cell costs more than it saves.
const FEW_BOXES: usize = 4;
/// With fewer cells for each that a typical box touches, they would list many that are far away.
const CELLS_PER_ENTRY: usize = 3;
/// The most cells, and the most box-in-cell entries.
const MAX_CELLS: usize = 1 << 17;
const MAX_ENTRIES: usize = 1 << 20;
/// Keeps cells that are doubled from staying empty.
const MIN_CELL_SIZE: f32 = 1e-6;

const _: () = assert!(MAX_OBJECTS <= u16::MAX as usize, "cells list boxes by a `u16` index");
const _: () =
    assert!(MAX_OBJECTS * 8 <= MAX_ENTRIES, "coarsening must end, at two cells along each axis if not before");

/// Each cell lists the boxes that touch it, and in a periodic world those whose images do. Its cells suit the typical
/// box, and far places share them, so one box that is far away or huge does not slow the search among the others.
#[derive(Clone, Debug, Default)]
pub struct BoxGrid {
    /// No box reaches out of it. `None` in a periodic world.
    area: Option<Bounds>,
    /// `None` where all the boxes are one list.
    cells: Option<Grid>,
    /// For each cell in turn, indices of boxes in rising order.
    entries: Vec<u16>,
    /// Where each cell's entries start, and then where the last end.
    starts: Vec<u32>,
}

impl BoxGrid {
    /// The typical box is `cells_per_side` cells wide. More make the lists shorter, and take longer to fill.
    pub fn new(world: &World, boxes: &[Bounds], cells_per_side: u32) -> Self {
        let all = boxes.iter().copied().fold(Bounds::EMPTY, Bounds::union);
        let area = world.period().is_none().then_some(all);
        if boxes.len() <= FEW_BOXES {
            return Self { area, cells: None, entries: (0..boxes.len() as u16).collect(), starts: Vec::new() };
        }
        let grid = lay_out(world, all, boxes, cells_per_side);
        // A counting sort. Each cell's start is its end at first, and moves down as the cell is filled.
        let mut starts = vec![0_u32; grid.cell_count() + 1];
        for &bounds in boxes {
            grid.for_each_cell_in(bounds, |cell| starts[cell] += 1);
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut entries = vec![0; total as usize];
        for (index, &bounds) in boxes.iter().enumerate().rev() {
            grid.for_each_cell_in(bounds, |cell| {
                starts[cell] -= 1;
                entries[starts[cell] as usize] = index as u16;
            });
        }
        Self { area, cells: Some(grid), entries, starts }
    }

    /// Indices in rising order, which include those of all boxes that hold `point`.
    #[inline(always)]
    pub fn around(&self, point: Vec3) -> &[u16] {
        if self.area.is_some_and(|area| !area.contains(point)) {
            return &[];
        }
        let Some(grid) = &self.cells else { return &self.entries };
        let cell = grid.cell(point) as usize;
        &self.entries[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }
}

/// As fine as is asked for, or coarser if large boxes would make too many entries.
fn lay_out(world: &World, all: Bounds, boxes: &[Bounds], cells_per_side: u32) -> Grid {
    let cells_per_box = (cells_per_side as usize + 1).pow(world.axes() as u32);
    let budget = (CELLS_PER_ENTRY * boxes.len() * cells_per_box).min(MAX_CELLS);
    let mut cell_size = (median_size(boxes) / cells_per_side as f32).max(Vec3::splat(MIN_CELL_SIZE));
    let mut grid = Grid::default();
    loop {
        grid.lay_out(world, all, cell_size, budget);
        if boxes.iter().map(|&bounds| grid.most_cells_in(bounds)).sum::<f32>() <= MAX_ENTRIES as f32 {
            return grid;
        }
        cell_size *= 2.0;
    }
}

/// Along each axis on its own.
fn median_size(boxes: &[Bounds]) -> Vec3 {
    Vec3::from_array(std::array::from_fn(|axis| {
        let mut sizes: Vec<f32> = boxes.iter().map(|bounds| bounds.size()[axis]).collect();
        *sizes.select_nth_unstable_by(boxes.len() / 2, f32::total_cmp).1
    }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::geometry::jitter;
    use crate::scene::Boundary;
    use crate::sim::tests::support::{dimensions, seeded};

    fn small_boxes(world: &World, count: u64) -> Vec<Bounds> {
        let box_for = |key: u64| Bounds::around([world.flatten(jitter(key) * 50.0)]).grown(2.0 + jitter(!key).x);
        (0..count).map(box_for).collect()
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn each_box_that_holds_a_point_is_listed_once_and_in_order(
            is_flat in any::<bool>(),
            is_periodic in any::<bool>(),
            count in 0_u64..300,
            odd_center in prop_oneof![Just(0.0_f32), Just(1e5), Just(-1e9)],
            odd_size in prop_oneof![Just(0.0_f32), Just(40.0), Just(1e9)],
        ) {
            let boundary = if is_periodic { Boundary::Periodic } else { Boundary::Open };
            let world = World { dimensions: dimensions(is_flat), min: [-50.0; 3], max: [50.0; 3], boundary, ..World::default() };
            let mut boxes = small_boxes(&world, count);
            boxes.push(Bounds::around([world.wrap(world.flatten(Vec3::splat(odd_center)))]).grown(odd_size));
            let grid = BoxGrid::new(&world, &boxes, 2);
            for key in 1000..1300 {
                let point = world.flatten(jitter(key) * 50.0);
                let listed = grid.around(point);
                prop_assert!(listed.is_sorted_by(|one, other| one < other));
                for (index, bounds) in (0..).zip(&boxes) {
                    let image = bounds.center() + world.offset(bounds.center(), point);
                    prop_assert!(!bounds.grown(-1e-3).contains(image) || listed.contains(&index));
                }
            }
        }
    }

    #[test]
    fn one_far_box_leaves_the_lists_short() {
        let world = World::default();
        let mut boxes = small_boxes(&world, 1000);
        boxes.push(Bounds::around([Vec3::splat(1e5)]).grown(2.0));
        let grid = BoxGrid::new(&world, &boxes, 4);
        assert!((0..1000).all(|key| grid.around(jitter(key) * 50.0).len() < 12));
    }
}
