//! Looking at a run, which changes nothing.

use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i32x8};
use glam::Vec3;

use super::simulation::Simulation;
use crate::frame::{Event, FishView, Frame, SchoolView, SharkView};
use crate::scene::{ObjectId, Scene};
use crate::sim::neighbors::{LANES, Search};
use crate::sim::parallel;
use crate::sim::schools::{Census, Counted, Fish};
use crate::sim::sharks::SharkState;

impl Simulation {
    /// As its keyframes have it at this moment.
    pub fn scene(&self) -> &Arc<Scene> {
        &self.state.scene
    }

    /// The number of steps taken.
    pub fn steps(&self) -> u64 {
        self.state.step
    }

    /// The seconds that they covered.
    pub fn time(&self) -> f64 {
        self.state.seconds()
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.state.events
    }

    pub fn alive(&self) -> usize {
        self.state.schools.iter().map(|school| school.fish.len()).sum()
    }

    /// How many fish streams have yet to release.
    pub fn waiting(&self) -> usize {
        self.state.schools.iter().map(|school| school.waiting as usize).sum()
    }

    /// The seconds that the fish of a type have lived, added up.
    pub fn seconds_lived(&self, type_index: usize) -> f64 {
        self.state.schools[type_index].lifetime.seconds(self.state.scene.time_step)
    }

    /// A digest of every fish and shark.
    pub fn state_hash(&self) -> u64 {
        self.state.hash()
    }

    /// The fish with this id and the index of its type, while it lives. It costs far less than a whole frame.
    pub fn fish(&self, id: u32) -> Option<(usize, FishView)> {
        let (type_index, fish) = self.state.find(id)?;
        Some((type_index, fish_view(fish, 0)))
    }

    /// Each living fish's id and position, in no set order. It costs far less than a whole frame.
    pub fn positions(&self) -> impl Iterator<Item = (u32, Vec3)> {
        let schools = self.state.schools.iter();
        schools.flat_map(|school| school.fish.iter().map(|fish| (school.ids.id(fish.ordinal()), fish.position)))
    }

    pub fn shark(&self, object: ObjectId) -> Option<SharkView> {
        self.state.sharks.iter().find(|shark| shark.object == object).map(shark_view)
    }

    /// In the scene's order.
    pub fn sharks(&self) -> impl ExactSizeIterator<Item = SharkView> {
        self.state.sharks.iter().map(shark_view)
    }

    /// This moment, without neighbor counts.
    pub fn frame(&self) -> Frame {
        self.frame_with(|_| Vec::new())
    }

    /// This moment with each fish's neighbor count, which costs about as much as a step.
    pub fn frame_counting_neighbors(&self) -> Frame {
        self.frame_with(|type_index| self.neighbor_counts(type_index))
    }

    fn frame_with(&self, neighbor_counts: impl Fn(usize) -> Vec<u32>) -> Frame {
        let type_indices = 0..self.state.schools.len();
        Frame {
            scene: self.state.scene.clone(),
            step: self.state.step,
            time: self.time(),
            schools: type_indices
                .map(|type_index| self.school_view(type_index, &neighbor_counts(type_index)))
                .collect(),
            sharks: self.sharks().collect(),
            events: self.state.events.clone(),
            aims: self.state.followers.iter().map(|follower| (follower.camera, follower.aim)).collect(),
        }
    }

    fn school_view(&self, type_index: usize, neighbor_counts: &[u32]) -> SchoolView {
        let school = &self.state.schools[type_index];
        let model = &self.prepared.behaviors[type_index].model;
        let mut by_ordinal = vec![None; school.ids.count() as usize];
        for (index, fish) in school.fish.iter().enumerate() {
            let neighbors = neighbor_counts.get(index).copied().unwrap_or(0);
            by_ordinal[fish.ordinal() as usize] = Some(fish_view(fish, neighbors));
        }
        SchoolView {
            type_id: self.state.scene.fish_types[type_index].id,
            ids: school.ids.clone(),
            fish: by_ordinal,
            builds: school.traits.builds.clone(),
            kicks: (0..school.ids.count())
                .map_while(|ordinal| model.last_kick(school.fish_state.row(ordinal)))
                .collect(),
            alive: school.fish.len(),
            waiting: school.waiting as usize,
            seconds_lived: self.seconds_lived(type_index),
            reach: model.reach(),
        }
    }

    /// The mean of [`Self::neighbor_counts`] over all fish.
    pub fn mean_neighbors(&self) -> f64 {
        let total_of = |type_index: usize| match self.census(type_index) {
            Some(census) => 2 * total(self.count_in(&census, Counted::Later)),
            None => total(self.neighbor_counts(type_index)),
        };
        (0..self.state.schools.len()).map(total_of).sum::<u64>() as f64 / self.alive().max(1) as f64
    }

    /// For each fish of a type, in sorted order, the others of that type within its schooling radius.
    pub fn neighbor_counts(&self, type_index: usize) -> Vec<u32> {
        if let Some(census) = self.census(type_index) {
            let mut counts = vec![0; census.places.len()];
            for (&place, count) in census.places.iter().zip(self.count_in(&census, Counted::All)) {
                counts[place as usize] = count;
            }
            return counts;
        }
        let school = &self.state.schools[type_index];
        let radius = self.prepared.behaviors[type_index].model.wide_radius();
        let chunks = parallel::map_chunks(school.fish.len(), |indices| {
            let mut search = school.search(&self.state.scene.world, radius);
            dispatch!(self.level, simd => count_neighbors(simd, &mut search, &school.fish[indices]))
        });
        chunks.concat()
    }

    /// `None` where a search of the school's grid is faster.
    fn census(&self, type_index: usize) -> Option<Census> {
        let school = &self.state.schools[type_index];
        let radius = self.prepared.behaviors[type_index].model.wide_radius();
        school.grid_fit().is_throng.then(|| Census::new(&self.state.scene.world, &school.fish, radius))
    }

    fn count_in(&self, census: &Census, counted: Counted) -> Vec<u32> {
        let count = |members| dispatch!(self.level, simd => census.count(simd, members, counted));
        parallel::map_chunks(census.places.len(), count).concat()
    }
}

fn total(counts: Vec<u32>) -> u64 {
    counts.into_iter().map(u64::from).sum()
}

#[inline(always)]
fn count_neighbors<S: Simd>(simd: S, search: &mut Search<'_>, fish: &[Fish]) -> Vec<u32> {
    let radius_squared = search.radius * search.radius;
    let mut counts = Vec::with_capacity(fish.len());
    for batch in fish.chunks(LANES) {
        search.aim::<S, 3>(simd, batch.iter().map(|fish| fish.position));
        for lane in 0..batch.len() {
            let mut found = i32x8::splat(simd, 0);
            search.candidates(lane).for_each_block::<S, 3>(
                simd,
                #[inline(always)]
                |block| {
                    let is_neighbor = block.live & block.squared.simd_le(radius_squared);
                    // A lane that is true holds -1.
                    found -= is_neighbor.to_vector();
                },
            );
            let with_itself = found.reduce_sum() as u32;
            counts.push(with_itself.saturating_sub(1));
        }
    }
    counts
}

fn fish_view(fish: &Fish, neighbors: u32) -> FishView {
    FishView {
        position: fish.position,
        heading: fish.heading,
        speed: fish.speed,
        neighbors: u16::try_from(neighbors).unwrap_or(u16::MAX),
        rule: fish.rule(),
    }
}

fn shark_view(shark: &SharkState) -> SharkView {
    SharkView {
        id: shark.id,
        object: shark.object,
        traits: shark.traits,
        start: shark.put_at,
        position: shark.position,
        heading: shark.heading,
        speed: shark.speed,
    }
}
