//! Who sees whom, as a list for a rule from outside the engine.

use std::sync::atomic::{AtomicUsize, Ordering};

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use glam::Vec3;

use super::roster::Seat;
use super::simulation::Simulation;
use crate::geometry::NO_DIRECTION;
use crate::sim::neighbors::{Gaze, LANES, NearGrid, nearest_limit};
use crate::sim::parallel;
use crate::sim::schools::{Fish, bounds_of};
use crate::sim::surroundings::Screens;

/// They take 20 bytes each here, and twice that in Python.
pub const MAX_PAIRS: usize = 50_000_000;

/// One fish that sees another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pair {
    /// The row of the fish that sees, among the living fish in the order of their ids.
    pub viewer: u32,
    /// The row of the fish that is seen.
    pub other: u32,
    /// From the viewer to the other; in a periodic world, to its nearest image.
    pub offset: [f32; 3],
}

/// All living fish, by row, on a grid that suits the radius which is asked for.
struct Survey<'a> {
    simulation: &'a Simulation,
    seats: &'a [Seat],
    fish: &'a [Fish],
    /// By type.
    radii: &'a [f32],
    grid: &'a NearGrid,
    /// The row of the fish at each of the grid's places.
    rows: &'a [u32],
    pair_count: AtomicUsize,
}

impl Simulation {
    /// The fish of any type that each fish sees within `radius`, or within its model's reach: in the order of the
    /// viewers, and then of the others. `None` if there are more than `most`.
    pub fn pairs(&self, radius: Option<f32>, most: usize) -> Option<Vec<Pair>> {
        let world = &self.state.scene.world;
        let seats = self.roster();
        let fish: Vec<Fish> = seats.iter().map(|seat| self.state.schools[seat.type_index].fish[seat.place]).collect();
        let behaviors = self.prepared.behaviors.iter();
        let radii: Vec<f32> = behaviors.map(|behavior| radius.unwrap_or(behavior.model.reach())).collect();
        let mut grid = NearGrid::default();
        grid.rebuild(world, &[&fish], bounds_of(&fish, world), widest(&radii));
        let mut rows = vec![0; fish.len()];
        for (row, &place) in (0..).zip(&grid.places) {
            rows[place as usize] = row;
        }

        let pair_count = AtomicUsize::new(0);
        let survey = Survey {
            simulation: self,
            seats: &seats,
            fish: &fish,
            radii: &radii,
            grid: &grid,
            rows: &rows,
            pair_count,
        };
        let chunks = parallel::map_chunks(fish.len(), |rows| {
            let rows: Vec<usize> = rows.collect();
            dispatch!(self.level, simd => survey.pairs_of(simd, &rows, most))
        });
        let chunks: Vec<Vec<Pair>> = chunks.into_iter().collect::<Option<_>>()?;
        Some(chunks.concat())
    }
}

fn widest(radii: &[f32]) -> f32 {
    radii.iter().copied().fold(0.0, f32::max)
}

impl Survey<'_> {
    #[inline(always)]
    fn pairs_of<S: Simd>(&self, simd: S, viewers: &[usize], most: usize) -> Option<Vec<Pair>> {
        let mut search = self.grid.search(&self.simulation.state.scene.world, widest(self.radii));
        let mut pairs = Vec::new();
        let mut seen = Vec::new();
        for batch in viewers.chunks(LANES) {
            search.aim::<S, 3>(simd, batch.iter().map(|&row| self.fish[row].position));
            for (lane, &row) in batch.iter().enumerate() {
                let Gaze { heading, cone, radius } = self.gaze_of(row);
                search.candidates(lane).for_each_block::<S, 3>(
                    simd,
                    #[inline(always)]
                    |block| {
                        let is_near = block.squared.simd_le(radius * radius) & block.squared.simd_gt(NO_DIRECTION);
                        let lanes = (block.live & is_near).to_bitmask();
                        for lane in (0..LANES).filter(|lane| lanes & (1 << lane) != 0) {
                            let offset = block.offset.lane(lane);
                            if cone.sees(heading, offset) {
                                let other = self.rows[block.first + lane];
                                seen.push(Pair { viewer: row as u32, other, offset: offset.into() });
                            }
                        }
                    },
                );
                self.sift(row, radius, &mut seen);
                if self.pair_count.fetch_add(seen.len(), Ordering::Relaxed) + seen.len() > most {
                    return None;
                }
                pairs.append(&mut seen);
            }
        }
        Some(pairs)
    }

    fn gaze_of(&self, row: usize) -> Gaze {
        let type_index = self.seats[row].type_index;
        let cone = self.simulation.prepared.behaviors[type_index].body.cone;
        Gaze { heading: self.fish[row].heading, cone, radius: self.radii[type_index] }
    }

    /// Drops those that a solid hides, and then all but the nearest that count. Puts the rest in order.
    fn sift(&self, row: usize, radius: f32, seen: &mut Vec<Pair>) {
        let prepared = &self.simulation.prepared;
        if !prepared.blinds.solids.is_empty() {
            let screens = Screens::about(&prepared.blinds, self.fish[row].position, radius);
            seen.retain(|pair| !screens.hide(pair.offset.into()));
        }
        let nearest = prepared.behaviors[self.seats[row].type_index].body.nearest;
        if nearest > 0 {
            let squared = |pair: &Pair| Vec3::from(pair.offset).length_squared();
            let farthest = nearest_limit(&mut seen.iter().map(squared).collect::<Vec<_>>(), nearest);
            seen.retain(|pair| squared(pair) <= farthest);
        }
        seen.sort_unstable_by_key(|pair| pair.other);
    }
}
