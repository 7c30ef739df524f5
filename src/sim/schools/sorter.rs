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
/// Cells are shrunk until they are less than this many times as crowded as is wanted, but only so often.
const CROWDING_TOLERANCE: f32 = 2.0;
const MOST_SHRINKINGS: usize = 3;
/// A *throng* has at least this many fish, with this many others in a cell. Among so many neighbors the rows' fixed
/// cost is small, and cells of a share of the size pay.
const FEWEST_IN_A_THRONG: usize = 5000;
const THRONG_CROWDING: f32 = 64.0;
const THRONG_CELL_SHARE: f32 = 0.3;

/// The searches that a school's grid is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridNeeds {
    pub radius: f32,
    /// How many neighbors count; 0 is all.
    pub nearest: usize,
}

/// How a school's grid has come out.
#[derive(Clone, Copy, Debug, Default)]
pub struct GridFit {
    /// The radius of the searches that it suits best.
    pub reach: f32,
    /// Whether its fish have thousands of others within their radius.
    pub is_throng: bool,
}

/// Scratch space that serves one school after another.
#[derive(Default)]
pub struct Sorter {
    /// The cell of each unsorted fish, and then its sorted place.
    cells: Vec<u32>,
}

impl Sorter {
    /// Lays `grid` out for `fish`, which lie within `bounds`, and counts them into its cells.
    /// The layout does not depend on the order that they come in, so sorting again changes nothing.
    pub(super) fn lay_out(
        &mut self,
        grid: &mut Grid,
        fish: &[Fish],
        world: &World,
        bounds: Bounds,
        needs: GridNeeds,
    ) -> GridFit {
        let mut reach = needs.radius;
        let mut crowding = self.count(grid, fish, world, bounds, reach);
        let is_throng = fish.len() >= FEWEST_IN_A_THRONG && crowding > THRONG_CROWDING;
        // The cells decide how sums round, and the published models keep their bits in open water in every release.
        let is_enclosed = matches!(world.boundary, Boundary::Tank | Boundary::Ocean);
        if needs.nearest > 0 {
            let cells_per_search = if world.is_flat() { CELLS_PER_DISC } else { CELLS_PER_BALL };
            let wanted = (FOUND_PER_NEAREST * needs.nearest as f32 + SPARE_FOUND) / cells_per_search;
            for _ in 0..MOST_SHRINKINGS {
                if crowding < CROWDING_TOLERANCE * wanted {
                    break;
                }
                let share = wanted / crowding;
                reach *= if world.is_flat() { share.sqrt() } else { libm::cbrtf(share) };
                crowding = self.count(grid, fish, world, bounds, reach);
            }
        } else if is_throng && is_enclosed {
            reach *= THRONG_CELL_SHARE;
            // A ring that is shorter than a search would be read whole.
            let roomy = bounds.including(bounds.min + world.flatten(Vec3::splat(2.0 * needs.radius + reach)));
            self.count(grid, fish, world, roomy, reach);
        }
        GridFit { reach, is_throng }
    }

    /// Makes `sorted` the `fish` that `grid` was laid out for, in its order.
    pub(super) fn sort(&mut self, grid: &mut Grid, fish: &[Fish], sorted: &mut Vec<Fish>) {
        grid.find_places(&mut self.cells);
        sorted.resize(fish.len(), Fish::default());
        // Most fish stay in their half, so two threads that each fill one read little twice.
        let fill = |first: usize, half: &mut [Fish]| {
            for (fish, &place) in fish.iter().zip(&self.cells) {
                if let Some(seat) = half.get_mut((place as usize).wrapping_sub(first)) {
                    *seat = *fish;
                }
            }
        };
        let middle = fish.len() / 2;
        let (low, high) = sorted.split_at_mut(middle);
        parallel::join(fish.len(), || fill(0, low), || fill(middle, high));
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
