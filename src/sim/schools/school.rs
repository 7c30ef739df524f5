//! The living fish of one type, kept sorted by grid cell.

use glam::Vec3;

use super::clock::Clock;
use super::fish::{Fish, bounds_of};
use super::fish_state::FishState;
use super::progress::Progress;
use super::sorter::{GridFit, GridNeeds, Sorter};
use super::traits::Traits;
use crate::frame::Ids;
use crate::geometry::Bounds;
use crate::scene::World;
use crate::sim::neighbors::{Columns, ColumnsRef, Grid, Search};
use crate::sim::random::SchoolLuck;

#[derive(Clone, Debug, Default)]
pub struct School {
    /// Tells this school's random numbers from the others', wherever it moves in the list of types.
    /// Unlike its type's id, it is the same in every run of the scene.
    pub key: u64,
    /// For what its fish draw once. It outlasts a change of the seed.
    pub birth_luck: SchoolLuck,
    pub ids: Ids,
    /// The seconds that its fish have lived, added up.
    pub lifetime: Clock,
    /// In the grid's order.
    pub fish: Vec<Fish>,
    pub fish_state: FishState,
    pub traits: Traits,
    /// How many of the last ordinals a stream has yet to release, and the share of the next fish that is due.
    pub waiting: u32,
    pub share_due: f64,
    /// One for each of its type's guides.
    pub progress: Vec<Progress>,
    index: SearchIndex,
}

/// The fish again, laid out for the neighbor search. It follows from them, so a snapshot leaves it out.
#[derive(Clone, Debug, Default)]
struct SearchIndex {
    grid: Grid,
    fit: GridFit,
    positions: Columns,
    headings: Columns,
}

impl School {
    /// A school with no fish yet.
    pub fn new(seed: u64, key: u64) -> Self {
        Self { key, birth_luck: SchoolLuck::at_birth(seed, key), ..Self::default() }
    }

    /// A copy that has to be sorted before it is searched.
    pub fn without_index(&self) -> Self {
        Self {
            key: self.key,
            birth_luck: self.birth_luck,
            ids: self.ids.clone(),
            lifetime: self.lifetime,
            fish: self.fish.clone(),
            fish_state: self.fish_state.clone(),
            traits: self.traits.clone(),
            waiting: self.waiting,
            share_due: self.share_due,
            progress: self.progress.clone(),
            index: SearchIndex::default(),
        }
    }

    /// The memory that [`Self::without_index`] takes.
    pub fn bytes(&self) -> usize {
        let of_progress: usize = self.progress.iter().map(|progress| size_of_val(progress.legs.as_slice())).sum();
        size_of::<Self>() + size_of_val(self.fish.as_slice()) + self.fish_state.bytes() + of_progress
    }

    /// Makes `unsorted` this school's fish, in the order of a grid. Returns the box around them.
    /// Before they are searched, they need [`Self::split_for_indexing`].
    pub fn sort_from(&mut self, unsorted: &[Fish], world: &World, needs: GridNeeds, sorter: &mut Sorter) -> Bounds {
        let bounds = bounds_of(unsorted, world);
        self.index.fit = sorter.lay_out(&mut self.index.grid, unsorted, world, bounds, needs);
        sorter.sort(&mut self.index.grid, unsorted, &mut self.fish);
        bounds
    }

    /// Its sorted fish, and the work that makes them searchable, which can be done while they are read.
    pub fn split_for_indexing(&mut self) -> (&[Fish], impl FnOnce() + Send) {
        let Self { fish, index: SearchIndex { positions, headings, .. }, .. } = self;
        let fish = fish.as_slice();
        let index = move || {
            positions.fill(fish.iter().map(|fish| fish.position));
            headings.fill(fish.iter().map(|fish| fish.heading));
        };
        (fish, index)
    }

    pub fn grid_fit(&self) -> GridFit {
        self.index.fit
    }

    /// Where in [`Self::fish`] each ordinal is, if it lives.
    pub fn places_by_ordinal(&self) -> Vec<Option<u32>> {
        let mut places = vec![None; self.ids.count() as usize];
        for (place, fish) in (0..).zip(&self.fish) {
            places[fish.ordinal() as usize] = Some(place);
        }
        places
    }

    /// The living fish with this id, by a linear search.
    pub fn find(&self, id: u32) -> Option<&Fish> {
        let ordinal = self.ids.ordinal(id)?;
        self.fish.iter().find(|fish| fish.ordinal() == ordinal)
    }

    /// Visits fish that include all those within `radius` of `center`.
    pub fn for_each_candidate(&self, center: Vec3, radius: f32, mut visit: impl FnMut(&Fish)) {
        self.for_each_place(center, radius, |place| visit(&self.fish[place]));
    }

    /// The same by their places in [`Self::fish`].
    pub fn for_each_place(&self, center: Vec3, radius: f32, mut visit: impl FnMut(usize)) {
        self.index.grid.for_each_span(center, radius, |span| span.for_each(&mut visit));
    }

    pub fn search(&self, world: &World, radius: f32) -> Search<'_> {
        Search::new(world, &self.index.grid, self.index.positions.view(self.fish.len()), radius)
    }

    /// The headings, at the places that a search gives.
    #[inline(always)]
    pub fn headings(&self) -> ColumnsRef<'_> {
        self.index.headings.view(self.fish.len())
    }
}
