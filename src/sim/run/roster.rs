//! The living fish as rows in the order of their ids, which is how other programs steer and move them.

use glam::Vec3;

use super::simulation::Simulation;
use crate::geometry::unit_or;
use crate::scene::World;
use crate::sim::steering::{OwnRule, Say};

/// Where the fish of one row is.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    id: u32,
    pub type_index: usize,
    /// Its index in its school.
    pub place: usize,
}

/// New values for swimmers: one row for each, and all finite. What is `None` stays.
#[derive(Clone, Copy)]
pub struct Motions<'a> {
    pub positions: Option<&'a [[f32; 3]]>,
    pub velocities: Option<&'a [[f32; 3]]>,
}

impl Simulation {
    pub(super) fn roster(&self) -> Vec<Seat> {
        let mut seats = Vec::with_capacity(self.alive());
        for (type_index, school) in self.state.schools.iter().enumerate() {
            for (place, fish) in school.fish.iter().enumerate() {
                seats.push(Seat { id: school.ids.id(fish.ordinal()), type_index, place });
            }
        }
        seats.sort_unstable_by_key(|seat| seat.id);
        seats
    }

    /// A step in which the types that `obeys` holds for are steered by `rows`: a finite vector for each living fish.
    pub fn step_steered(&mut self, say: Say, rows: &[[f32; 3]], obeys: impl Fn(usize) -> bool) {
        let schools = &self.state.schools;
        let mut by_type: Vec<Vec<Vec3>> =
            schools.iter().map(|school| vec![Vec3::ZERO; school.ids.count() as usize]).collect();
        for (Seat { type_index, place, .. }, &row) in self.roster().into_iter().zip(rows) {
            let ordinal = schools[type_index].fish[place].ordinal();
            by_type[type_index][ordinal as usize] = self.state.scene.world.flatten(row);
        }
        self.step_with(&|type_index| obeys(type_index).then(|| OwnRule { say, vectors: &by_type[type_index] }));
    }

    /// Whoever has no room where it is put goes to free water, as after an edit.
    pub fn set_fish(&mut self, motions: Motions<'_>) {
        let world = self.state.scene.world;
        for (row, Seat { type_index, place, .. }) in self.roster().into_iter().enumerate() {
            let fish = &mut self.state.schools[type_index].fish[place];
            motions.apply(row, &world, [&mut fish.position, &mut fish.heading], &mut fish.speed);
        }
        self.state.make_room(&self.prepared.obstacles);
        self.sort_in_place();
    }

    /// The same for the sharks, in the scene's order.
    pub fn set_sharks(&mut self, motions: Motions<'_>) {
        let world = self.state.scene.world;
        for (row, shark) in self.state.sharks.iter_mut().enumerate() {
            motions.apply(row, &world, [&mut shark.position, &mut shark.heading], &mut shark.speed);
        }
        self.state.make_room(&self.prepared.obstacles);
        self.sort_in_place();
    }
}

impl Motions<'_> {
    /// Gives one swimmer the values of its `row`. One that is stopped keeps its heading.
    fn apply(self, row: usize, world: &World, [position, heading]: [&mut Vec3; 2], speed: &mut f32) {
        if let Some(positions) = self.positions {
            *position = world.flatten(positions[row]);
        }
        let velocity = self.velocities.map(|velocities| world.flatten(velocities[row]));
        // Splitting its present velocity again would round, and so change the run.
        if let Some(velocity) = velocity.filter(|&velocity| velocity != *heading * *speed) {
            *heading = unit_or(velocity, *heading);
            *speed = velocity.length();
        }
    }
}
