//! Chooses the cells of a school's grid, and puts its fish in their order.

use glam::Vec3;

use super::fish::Fish;
use crate::geometry::Bounds;
use crate::scene::{Boundary, World};
use crate::sim::neighbors::Grid;
use crate::sim::parallel;

const CELLS_PER_FISH: usize = 4;
/// A cell's size in search radii. Thinner rows would fit a ball better, but each row costs a search a fixed amount.
const CELL_SHAPE: Vec3 = Vec3::new(0.25, 2.0 / 3.0, 2.0 / 3.0);
/// Cells are this much larger, so that rounding does not make a search reach one more.
const CELL_SLACK: f32 = 1.001;
/// How many such cells a search covers in a plane and in space.
const CELLS_PER_DISC: f32 = 18.8;
const CELLS_PER_BALL: f32 = 37.7;

/// A first search for the nearest few should take in this many fish for each of them, and some more, or too many
/// fish would have to look again.
const FOUND_PER_NEAREST: f32 = 1.5;
const SPARE_FOUND: f32 = 6.0;
/// Among thousands of neighbors the rows' fixed cost is small, and thinner ones pay. These are the least size of such
/// a school, and the crowding of its cells before and after.
const FEWEST_IN_A_THRONG: usize = 5000;
const THRONG_CROWDING: f32 = 64.0;
const THINNED_CROWDING: f32 = 8.0;
/// Cells are shrunk until they are less than this many times as crowded as is wanted, but only so often.
const CROWDING_TOLERANCE: f32 = 2.0;
const MOST_SHRINKINGS: usize = 3;

/// The searches that a school's grid is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridNeeds {
    pub radius: f32,
    /// How many neighbors count; 0 is all.
    pub nearest: usize,
}

/// Scratch space that serves one school after another.
#[derive(Default)]
pub struct Sorter {
    /// The cell of each unsorted fish.
    cells: Vec<u32>,
    /// For each sorted place, the index of the unsorted fish that goes there.
    pub(super) order: Vec<u32>,
}

impl Sorter {
    /// Lays `grid` out for `fish`, which lie within `bounds`, and finds their order in it. Gives the radius that it
    /// suits. The layout does not depend on the order that they come in, so sorting again changes nothing.
    pub(super) fn sort(
        &mut self,
        grid: &mut Grid,
        fish: &[Fish],
        world: &World,
        bounds: Bounds,
        needs: GridNeeds,
    ) -> f32 {
        let mut reach = needs.radius;
        let mut crowding = self.count(grid, fish, world, bounds, reach);
        if let Some(wanted) = wanted_crowding(world, needs, fish.len(), crowding) {
            // A ring that is shorter than a search would be read whole.
            let least_size = Vec3::splat(if needs.nearest == 0 { 2.0 * needs.radius } else { 0.0 });
            let roomy = bounds.including(bounds.min + world.flatten(least_size));
            for _ in 0..MOST_SHRINKINGS {
                if crowding < CROWDING_TOLERANCE * wanted {
                    break;
                }
                let share = wanted / crowding;
                reach *= if world.is_flat() { share.sqrt() } else { libm::cbrtf(share) };
                crowding = self.count(grid, fish, world, roomy, reach);
            }
        }
        self.order.resize(fish.len(), 0);
        grid.hand_out_places(&mut self.cells, |index, _, place| self.order[place as usize] = index as u32);
        reach
    }

    /// Counts the fish into cells for searches of `reach`, and gives their crowding.
    fn count(&mut self, grid: &mut Grid, fish: &[Fish], world: &World, bounds: Bounds, reach: f32) -> f32 {
        grid.lay_out(world, bounds, CELL_SHAPE * reach * CELL_SLACK, CELLS_PER_FISH * fish.len() + 1);
        self.cells.resize(fish.len(), 0);
        parallel::for_chunks(&mut self.cells, |first, cells| {
            grid.locate(fish[first..].iter().map(|fish| fish.position), cells);
        });
        grid.count(&self.cells)
    }
}

/// How crowded the cells of `count` fish should be, if not as their radius makes them: which is `crowding`.
fn wanted_crowding(world: &World, needs: GridNeeds, count: usize, crowding: f32) -> Option<f32> {
    if needs.nearest > 0 {
        let cells_per_search = if world.is_flat() { CELLS_PER_DISC } else { CELLS_PER_BALL };
        return Some((FOUND_PER_NEAREST * needs.nearest as f32 + SPARE_FOUND) / cells_per_search);
    }
    // The cells decide how sums round, and the published models keep their bits in open water in every release.
    let is_enclosed = matches!(world.boundary, Boundary::Tank | Boundary::Ocean);
    (is_enclosed && count >= FEWEST_IN_A_THRONG && crowding > THRONG_CROWDING).then_some(THINNED_CROWDING)
}
