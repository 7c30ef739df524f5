//! Which solids are near a point.

use std::sync::Arc;

use glam::Vec3;

use crate::geometry::{Bounds, Solid};
use crate::scene::World;
use crate::sim::neighbors::BoxGrid;

/// How many cells wide a typical solid is with its margin.
const CELLS_PER_SOLID: u32 = 4;
/// What covers rounding: a factor on the margin, and a share of a solid's distance from the origin.
const MARGIN_SAFETY: f32 = 1.01;
const ROUNDING_PER_UNIT: f32 = 1e-5;

/// Cells that are to last leave room for a margin that is wider by this share, and for this many more moves like the last.
const MARGIN_ROOM: f32 = 0.25;
const MOVES_OF_ROOM: f32 = 12.0;

/// Each cell lists every solid within a margin of it, and maybe more. No result may depend on which more.
#[derive(Debug)]
pub struct BroadPhase {
    cells: Arc<Cells>,
    /// A box about each solid.
    boxes: Vec<Sides>,
}

#[derive(Debug)]
struct Cells {
    grid: BoxGrid,
    /// The box in whose cells each solid is listed.
    reaches: Vec<Bounds>,
}

impl Cells {
    fn new(world: &World, reaches: Vec<Bounds>) -> Self {
        Self { grid: BoxGrid::new(world, &reaches, CELLS_PER_SOLID), reaches }
    }
}

impl BroadPhase {
    pub fn new(world: &World, solids: &[Solid], margin: f32) -> Self {
        let boxes: Vec<Bounds> = solids.iter().map(box_about).collect();
        let reaches = boxes.iter().map(|bounds| bounds.grown(margin * MARGIN_SAFETY)).collect();
        let cells = Arc::new(Cells::new(world, reaches));
        Self { cells, boxes: boxes.into_iter().map(Sides::of).collect() }
    }

    /// For `solids`, which are those that it was made for, `before`, one step on. Keyframes ask for this in every
    /// step, so the cells are kept while they serve, and new ones are made with room to spare.
    pub fn following(&self, world: &World, before: &[Solid], solids: &[Solid], margin: f32) -> Self {
        let mut boxes = self.boxes.clone();
        for ((sides, solid), old) in boxes.iter_mut().zip(solids).zip(before) {
            if solid.placement != old.placement || solid.bound != old.bound {
                *sides = Sides::of(box_about(solid));
            }
        }
        let needed = |sides: &Sides| sides.bounds().grown(margin * MARGIN_SAFETY);
        if self.cells.reaches.iter().zip(&boxes).all(|(reach, sides)| reach.holds(needed(sides))) {
            return Self { cells: self.cells.clone(), boxes };
        }
        let roomy = |(sides, old_sides): (&Sides, &Sides)| {
            let reach = needed(sides).grown(margin * MARGIN_ROOM);
            let min = reach.min + (sides.bounds().min - old_sides.bounds().min) * MOVES_OF_ROOM;
            let max = reach.max + (sides.bounds().max - old_sides.bounds().max) * MOVES_OF_ROOM;
            reach.union(Bounds { min, max })
        };
        let reaches = boxes.iter().zip(&self.boxes).map(roomy).collect();
        Self { cells: Arc::new(Cells::new(world, reaches)), boxes }
    }

    /// Indices of solids, which include all those within the margin of `point`.
    #[inline(always)]
    pub fn around(&self, point: Vec3) -> &[u16] {
        self.cells.grid.around(point)
    }

    /// False if the solid with this index is sure to lie outside `area`.
    #[inline(always)]
    pub fn may_touch(&self, solid_index: u16, area: Bounds) -> bool {
        self.boxes[usize::from(solid_index)].overlaps(area)
    }

    /// The box about the solid with this index.
    #[inline(always)]
    pub fn bounds(&self, solid_index: u16) -> Bounds {
        self.boxes[usize::from(solid_index)].bounds()
    }

    /// A bit for each solid that may touch `area`. It has room for only the first 32.
    #[inline(always)]
    pub fn touching(&self, area: Bounds) -> u32 {
        self.boxes.iter().rev().fold(0, |bits, sides| bits << 1 | u32::from(sides.overlaps(area)))
    }
}

/// A box, laid out so that one vector comparison tests all its sides.
#[derive(Clone, Copy, Debug)]
struct Sides([f32; 8]);

impl Sides {
    #[inline(always)]
    fn of(Bounds { min, max }: Bounds) -> Self {
        Self([min.x, min.y, min.z, 0.0, -max.x, -max.y, -max.z, 0.0])
    }

    #[inline(always)]
    fn bounds(&self) -> Bounds {
        let [min_x, min_y, min_z, _, max_x, max_y, max_z, _] = self.0;
        Bounds { min: Vec3::new(min_x, min_y, min_z), max: -Vec3::new(max_x, max_y, max_z) }
    }

    /// Whether the two have a point in common.
    #[inline(always)]
    fn overlaps(&self, area: Bounds) -> bool {
        let Self(far_sides) = Self::of(Bounds { min: area.max, max: area.min });
        self.0.iter().zip(far_sides).fold(true, |overlaps, (&side, far_side)| overlaps & (side <= far_side))
    }
}

fn box_about(solid: &Solid) -> Bounds {
    let rounding = ROUNDING_PER_UNIT * (solid.bound.center.abs().max_element() + solid.bound.radius);
    solid.bounds().grown(rounding)
}
