//! All that a run remembers. Whatever else a step needs follows from this.

use std::sync::Arc;

use glam::Vec3;

use crate::frame::Event;
use crate::geometry::scramble;
use crate::scene::Scene;
use crate::sim::schools::{Clock, Fish, School};
use crate::sim::sharks::SharkState;

#[derive(Clone, Default)]
pub struct State {
    pub scene: Arc<Scene>,
    /// The number of steps taken.
    pub step: u64,
    pub clock: Clock,
    /// One per fish type, in the scene's order.
    pub schools: Vec<School>,
    /// One per shark, in the scene's order.
    pub sharks: Vec<SharkState>,
    /// What happened in the last step.
    pub events: Vec<Event>,
    /// The id of the next fish or shark to join the run.
    pub next_id: u32,
    /// How many schools have joined the run, which is the last one's key.
    pub schools_founded: u64,
}

/// All that is needed to carry on a run exactly.
#[derive(Clone)]
pub struct Snapshot(pub(super) State);

impl Snapshot {
    pub fn step(&self) -> u64 {
        self.0.step
    }

    /// The memory that it takes besides its scene, which it shares.
    pub fn bytes(&self) -> usize {
        let State { schools, sharks, events, .. } = &self.0;
        let of_schools: usize = schools.iter().map(School::bytes).sum();
        size_of::<Self>() + of_schools + size_of_val(sharks.as_slice()) + size_of_val(events.as_slice())
    }
}

impl State {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(Self {
            scene: self.scene.clone(),
            schools: self.schools.iter().map(School::without_index).collect(),
            sharks: self.sharks.clone(),
            events: self.events.clone(),
            ..*self
        })
    }

    /// The living fish with this id, and the index of its type.
    pub fn find(&self, id: u32) -> Option<(usize, &Fish)> {
        self.schools.iter().enumerate().find_map(|(type_index, school)| Some((type_index, school.find(id)?)))
    }

    /// Counts one step on every clock.
    pub fn count_step(&mut self) {
        self.step += 1;
        self.clock.add_steps(1);
        for school in &mut self.schools {
            school.lifetime.add_steps(school.fish.len() as u64);
        }
    }

    /// Makes the time so far safe from a change of the scene's time step.
    pub fn bank_time(&mut self) {
        let time_step = self.scene.time_step;
        self.clock.bank(time_step);
        for school in &mut self.schools {
            school.lifetime.bank(time_step);
        }
    }

    /// A digest of every swimmer's id, position, heading, speed and state, bit for bit. Their order does not matter.
    pub fn hash(&self) -> u64 {
        let mut hash = scramble(self.step);
        for school in &self.schools {
            for fish in &school.fish {
                let id = school.ids.id(fish.ordinal());
                let own_state = school.fish_state.row(fish.ordinal());
                hash = hash.wrapping_add(digest(id, fish.position, fish.heading, fish.speed, own_state));
            }
        }
        for shark in &self.sharks {
            hash =
                hash.wrapping_add(digest(shark.id, shark.position, shark.heading, shark.speed, &shark.chase.numbers()));
        }
        hash
    }
}

fn digest(id: u32, position: Vec3, heading: Vec3, speed: f32, own_state: &[f32]) -> u64 {
    let motion = [position.x, position.y, position.z, heading.x, heading.y, heading.z, speed];
    let mut hash = scramble(id.into());
    for value in motion.iter().chain(own_state) {
        // Adding zero makes the two signs of zero one.
        let bits = (value + 0.0).to_bits();
        hash = scramble(hash ^ u64::from(bits));
    }
    hash
}
