//! Fish of all types on one fine grid, for short-range searches.

use glam::Vec3;

use super::columns::Columns;
use super::grid::Grid;
use super::parallel;
use super::school::Fish;
use super::search::Search;
use crate::geometry::Bounds;
use crate::scene::World;

const CELLS_PER_FISH: usize = 2;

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
        let count: usize = schools.iter().map(|fish| fish.len()).sum();
        // With cells twice the radius, a search reads two of them along each axis.
        self.grid.lay_out(world, bounds, Vec3::splat(radius * 2.002), CELLS_PER_FISH * count + 512);
        self.places.resize(count, 0);
        let mut start = 0;
        for fish in schools {
            parallel::for_chunks(&mut self.places[start..start + fish.len()], |first, cells| {
                self.grid.locate(world.is_flat(), fish[first..].iter().map(|fish| fish.position), cells);
            });
            start += fish.len();
        }
        self.grid.sort(&mut self.places);
        self.positions.resize(count);
        let mut places = self.places.as_slice();
        for school in schools {
            self.positions.scatter(school.iter().zip(places).map(|(fish, &place)| (place as usize, fish.position)));
            places = &places[school.len()..];
        }
    }

    pub fn search(&self, world: &World, radius: f32) -> Search<'_> {
        Search::new(world, &self.grid, self.positions.view(self.places.len()), radius)
    }
}
