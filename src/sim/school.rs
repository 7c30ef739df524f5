//! The living fish of one type, kept sorted by grid cell.

use glam::Vec3;

use super::columns::Columns;
use super::grid::Grid;
use super::parallel;
use super::search::Search;
use super::steering::Rule;
use crate::geometry::Bounds;
use crate::scene::World;

const CELLS_PER_FISH: usize = 4;

/// One fish in 32 bytes, which the sort moves in one piece.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(32))]
pub struct Fish {
    pub position: Vec3,
    pub heading: Vec3,
    pub speed: f32,
    /// The ordinal, with the rule that decided the last step in the top byte.
    tag: u32,
}

impl Fish {
    #[inline(always)]
    pub fn new(ordinal: u32, position: Vec3, heading: Vec3, speed: f32, rule: Rule) -> Self {
        Self { position, heading, speed, tag: ordinal | (rule as u32) << 24 }
    }

    /// Which of its type's fish this is, from 0 to the type's count.
    #[inline(always)]
    pub fn ordinal(&self) -> u32 {
        self.tag & 0x00ff_ffff
    }

    pub fn rule(&self) -> Rule {
        Rule::ALL[(self.tag >> 24) as usize]
    }
}

/// Gives each ordinal an id that is unique in the run, also when a type's count changes mid-run.
#[derive(Clone, Debug, Default)]
pub struct Ids {
    /// The first ordinal and first id of each batch of fish that was added.
    batches: Vec<(u32, u32)>,
    count: u32,
}

impl Ids {
    /// How many ordinals are in use, by living and eaten fish.
    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn resize(&mut self, count: u32, next_id: &mut u32) {
        self.batches.retain(|&(ordinal, _)| ordinal < count);
        if count > self.count {
            self.batches.push((self.count, *next_id));
            *next_id = next_id.wrapping_add(count - self.count);
        }
        self.count = count;
    }

    pub fn id(&self, ordinal: u32) -> u32 {
        let (first, id) = self.batches[self.batches.partition_point(|batch| batch.0 <= ordinal) - 1];
        id.wrapping_add(ordinal - first)
    }

    pub fn ordinal(&self, id: u32) -> Option<u32> {
        let ends = self.batches.iter().skip(1).map(|batch| batch.0).chain([self.count]);
        self.batches.iter().zip(ends).find_map(|(&(first, first_id), end)| {
            Some(id.wrapping_sub(first_id)).filter(|&place| place < end - first).map(|place| first + place)
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct School {
    /// Tells this school's random numbers from the others', wherever it moves in the list of types.
    pub key: u64,
    pub ids: Ids,
    /// The sum, over the steps so far, of the fish alive.
    pub fish_steps: u64,
    pub fish: Vec<Fish>,
    pub grid: Grid,
    /// The fish again, laid out for the neighbor search.
    pub positions: Columns,
    pub headings: Columns,
}

impl School {
    /// Makes `unsorted` this school's fish, sorted for searches of `radius`. Returns the box around them.
    pub fn sort_from(&mut self, unsorted: &[Fish], world: &World, radius: f32, places: &mut Vec<u32>) -> Bounds {
        let bounds = bounds_of(unsorted, world);
        // Thinner rows would fit a ball better, but each row costs a search a fixed amount.
        self.grid.lay_out(
            world,
            bounds,
            Vec3::new(0.25, 2.0 / 3.0, 2.0 / 3.0) * radius * 1.001,
            CELLS_PER_FISH * unsorted.len() + 1,
        );
        places.resize(unsorted.len(), 0);
        parallel::for_chunks(places, |first, cells| {
            self.grid.locate(world.is_flat(), unsorted[first..].iter().map(|fish| fish.position), cells);
        });
        self.grid.sort(places);
        self.fish.resize(unsorted.len(), Fish::default());
        for (fish, &place) in unsorted.iter().zip(places.iter()) {
            self.fish[place as usize] = *fish;
        }
        let fill = |columns: &mut Columns, of: fn(&Fish) -> Vec3| {
            columns.resize(self.fish.len());
            columns.scatter(self.fish.iter().map(of).enumerate());
        };
        parallel::join(
            self.fish.len(),
            || fill(&mut self.positions, |fish| fish.position),
            || fill(&mut self.headings, |fish| fish.heading),
        );
        bounds
    }

    /// Visits fish that include all those within `radius` of `center`.
    pub fn for_each_candidate(&self, center: Vec3, radius: f32, mut visit: impl FnMut(&Fish)) {
        self.grid.for_each_span(center, radius, |span| self.fish[span].iter().for_each(&mut visit));
    }

    pub fn search(&self, world: &World, radius: f32) -> Search<'_> {
        Search::new(world, &self.grid, self.positions.view(self.fish.len()), radius)
    }
}

/// A box that holds `fish`.
pub fn bounds_of(fish: &[Fish], world: &World) -> Bounds {
    if world.period().is_some() {
        return world.bounds();
    }
    let parts = parallel::map_chunks(fish.len(), |chunk| Bounds::around(fish[chunk].iter().map(|fish| fish.position)));
    parts.into_iter().fold(Bounds::EMPTY, Bounds::union)
}
