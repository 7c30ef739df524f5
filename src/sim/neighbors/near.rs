//! Fish of all types on one fine grid, for short-range searches.

use glam::Vec3;

use super::columns::Columns;
use super::grid::Grid;
use super::search::Search;
use crate::geometry::Bounds;
use crate::scene::{MAX_FISH, World};
use crate::sim::parallel;
use crate::sim::schools::Fish;

/// The grid's budget: this many cells for each fish, and some that even a handful of fish get.
const CELLS_PER_FISH: usize = 2;
const FREE_CELLS: usize = 512;
/// With cells a little over twice the radius, a search reads two of them along each axis.
const CELL_SIZE_PER_RADIUS: f32 = 2.002;

const _: () = assert!(
    CELLS_PER_FISH * MAX_FISH + FREE_CELLS <= i32::MAX as usize,
    "searches hold cells and counts of fish in `i32` lanes"
);

/// The positions of all fish, sorted by cell.
#[derive(Clone, Debug, Default)]
pub struct NearGrid {
    grid: Grid,
    /// In sorted order.
    pub positions: Columns,
    /// The sorted place of each fish, school after school.
    pub places: Vec<u32>,
}

impl NearGrid {
    /// Sorts the fish of `schools`, all within `bounds`, for searches of about `radius`.
    pub fn rebuild(&mut self, world: &World, schools: &[&[Fish]], bounds: Bounds, radius: f32) {
        let count: usize = schools.iter().map(|school| school.len()).sum();
        let cell_size = Vec3::splat(radius * CELL_SIZE_PER_RADIUS);
        self.grid.lay_out(world, bounds, cell_size, CELLS_PER_FISH * count + FREE_CELLS);
        self.places.resize(count, 0);
        self.positions.resize(count);
        self.find_places(schools);
        self.store_positions(schools);
    }

    fn find_places(&mut self, schools: &[&[Fish]]) {
        // `places` holds each fish's cell until the sort.
        let mut start = 0;
        for school in schools {
            let end = start + school.len();
            parallel::for_chunks(&mut self.places[start..end], |first, cells| {
                let positions = school[first..].iter().map(|fish| fish.position);
                self.grid.locate(positions, cells);
            });
            start = end;
        }
        self.grid.count(&self.places);
        self.grid.find_places(&mut self.places);
    }

    fn store_positions(&mut self, schools: &[&[Fish]]) {
        let mut places = self.places.as_slice();
        for school in schools {
            let placed = school.iter().zip(places).map(|(fish, &place)| (place as usize, fish.position));
            self.positions.scatter(placed);
            places = &places[school.len()..];
        }
    }

    pub fn search(&self, world: &World, radius: f32) -> Search<'_> {
        let positions = self.positions.view(self.places.len());
        Search::new(world, &self.grid, positions, radius)
    }
}
