//! Brings a run's schools and sharks into line with its scene's fish types and objects, by their ids.

use std::collections::HashMap;

use glam::Vec3;

use super::prepared::Behavior;
use super::state::State;
use crate::geometry::unit_or;
use crate::scene::{FishTypeId, Object, ObjectId, Scene, Shark, World};
use crate::sim::random::start_stream;
use crate::sim::schools::{Fish, School, spawn};
use crate::sim::sharks::{Chase, SharkState};
use crate::sim::surroundings::Obstacles;

impl State {
    /// Each type keeps the school that it had in `before`, and a new type gets an empty one.
    pub(super) fn match_schools(&mut self, before: &Scene) {
        let old_ids = before.fish_types.iter().map(|fish_type| fish_type.id);
        let mut old_schools: HashMap<FishTypeId, School> = old_ids.zip(self.schools.drain(..)).collect();
        for fish_type in &self.scene.fish_types {
            let school = match old_schools.remove(&fish_type.id) {
                Some(school) => school,
                None => {
                    self.schools_founded += 1;
                    School::new(self.scene.seed, self.schools_founded)
                }
            };
            self.schools.push(school);
        }
    }

    /// A count that rose since `before` brings that many new fish. One that fell takes living fish only as far as
    /// they exceed it: the places of the eaten go first.
    pub(super) fn match_counts(&mut self, before: &Scene, obstacles: &Obstacles) {
        for (school, fish_type) in self.schools.iter_mut().zip(&self.scene.fish_types) {
            let old_count = before.fish_type(fish_type.id).map_or(0, |old| old.count);
            let ordinals = if fish_type.count >= old_count {
                let first = school.ids.count();
                let end = (first + fish_type.count - old_count).min(Fish::ORDINALS);
                for ordinal in first..end {
                    let rng = start_stream(self.scene.seed, school.key, ordinal);
                    school.fish.push(spawn(fish_type, ordinal, rng, obstacles));
                }
                end
            } else {
                keep_oldest(&mut school.fish, fish_type.count);
                let last_ordinal = school.fish.iter().map(Fish::ordinal).max();
                last_ordinal.map_or(0, |ordinal| ordinal + 1).max(fish_type.count)
            };
            school.ids.resize(ordinals, &mut self.next_id);
        }
    }

    /// Gives every fish its build, and the columns of state that its model and its body ask for.
    pub(in crate::sim) fn match_individuals(&mut self, behaviors: &[Behavior]) {
        for ((school, behavior), fish_type) in self.schools.iter_mut().zip(behaviors).zip(&self.scene.fish_types) {
            let columns = [behavior.model.columns(), behavior.body.columns()].concat();
            school.fish_state.fit(columns, school.ids.count(), school.birth_luck);
            school.traits.fit(fish_type, school.ids.count(), school.birth_luck);
        }
    }

    /// Levels the fish that are steeper than their type's limit, as new ones may be. They have to be sorted again.
    pub(super) fn limit_pitches(&mut self, behaviors: &[Behavior]) {
        for (school, behavior) in self.schools.iter_mut().zip(behaviors) {
            let Some(pitch) = behavior.body.pitch else { continue };
            for fish in &mut school.fish {
                fish.heading = pitch.clamp(fish.heading, Vec3::X);
            }
        }
    }

    /// A shark swims on with its new settings. One whose start was moved or turned is put there.
    pub(super) fn match_sharks(&mut self) {
        let world = &self.scene.world;
        let old_sharks: HashMap<ObjectId, SharkState> =
            self.sharks.drain(..).map(|shark| (shark.object, shark)).collect();
        for (object, &traits) in self.scene.sharks() {
            let shark = match old_sharks.get(&object.id) {
                Some(old) => edited(old, object, traits, world),
                None => {
                    let id = self.next_id;
                    self.next_id = id.wrapping_add(1);
                    at_start(id, object, traits, world)
                }
            };
            self.sharks.push(shark);
        }
    }
}

/// Keeps the `count` fish with the lowest ordinals, in the order that they have.
fn keep_oldest(fish: &mut Vec<Fish>, count: u32) {
    if fish.len() <= count as usize {
        return;
    }
    let mut ordinals: Vec<u32> = fish.iter().map(Fish::ordinal).collect();
    let (_, &mut first_to_go, _) = ordinals.select_nth_unstable(count as usize);
    fish.retain(|fish| fish.ordinal() < first_to_go);
}

fn at_start(id: u32, object: &Object, traits: Shark, world: &World) -> SharkState {
    let placement = object.placement(world);
    SharkState {
        id,
        object: object.id,
        traits,
        start: object.transform,
        position: placement.position,
        heading: unit_or(world.flatten(placement.rotation * Vec3::X), Vec3::X),
        speed: traits.speed,
        pause: 0.0,
        chase: Chase::default(),
    }
}

fn edited(old: &SharkState, object: &Object, traits: Shark, world: &World) -> SharkState {
    let fresh = at_start(old.id, object, traits, world);
    let was_moved = old.start.position != fresh.start.position;
    let was_turned = old.start.rotation != fresh.start.rotation;
    SharkState {
        position: if was_moved { fresh.position } else { old.position },
        heading: if was_turned { fresh.heading } else { old.heading },
        speed: old.speed,
        pause: old.pause,
        chase: if was_moved || old.traits.target != traits.target { fresh.chase } else { old.chase },
        ..fresh
    }
}
