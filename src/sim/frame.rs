//! A read-only copy of one moment, for views and exports.

use std::sync::Arc;

use glam::Vec3;

use super::school::Ids;
use super::{Field, Rule, SharkState, Simulation};
use crate::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FishView {
    pub position: Vec3,
    pub heading: Vec3,
    pub speed: f32,
    /// Zero unless the frame was taken with neighbor counts.
    pub neighbors: u16,
    pub rule: Rule,
}

#[derive(Clone)]
pub struct SchoolView {
    /// The same in every frame of a run that has this school.
    pub key: u64,
    pub ids: Ids,
    /// By ordinal, so a fish has the same index in every frame; `None` once it is eaten.
    pub fish: Vec<Option<FishView>>,
    pub alive: usize,
    pub seconds_lived: f64,
}

impl SchoolView {
    /// The living fish with their ordinals.
    pub fn living(&self) -> impl Iterator<Item = (u32, &FishView)> {
        (0..).zip(&self.fish).filter_map(|(ordinal, fish)| Some((ordinal, fish.as_ref()?)))
    }
}

#[derive(Clone)]
pub struct Frame {
    pub scene: Arc<Scene>,
    pub step: u64,
    pub schools: Vec<SchoolView>,
    pub field: Field,
}

impl Frame {
    pub fn time(&self) -> f64 {
        self.scene.time_at(self.step)
    }

    pub fn alive(&self) -> usize {
        self.schools.iter().map(|school| school.alive).sum()
    }

    pub fn sharks(&self) -> &[SharkState] {
        &self.field.sharks
    }

    /// The type and ordinal of the fish with this id, living or eaten.
    pub fn locate(&self, id: u32) -> Option<(usize, u32)> {
        self.schools.iter().enumerate().find_map(|(kind, school)| Some((kind, school.ids.ordinal(id)?)))
    }
}

impl Simulation {
    pub fn frame(&self, count_neighbors: bool) -> Frame {
        let view = |kind: usize| {
            let school = &self.schools[kind];
            let counts = if count_neighbors { self.neighbor_counts(kind) } else { Vec::new() };
            let mut views = vec![None; school.ids.count() as usize];
            for (index, fish) in school.fish.iter().enumerate() {
                let neighbors = counts.get(index).map_or(0, |&count| count.min(u16::MAX.into()) as u16);
                let (position, heading, speed, rule) = (fish.position, fish.heading, fish.speed, fish.rule());
                views[fish.ordinal() as usize] = Some(FishView { position, heading, speed, neighbors, rule });
            }
            let (alive, seconds_lived) = (school.fish.len(), self.seconds_lived(kind));
            SchoolView { key: school.key, ids: school.ids.clone(), fish: views, alive, seconds_lived }
        };
        let wariness = self.behaviors.iter().map(|behavior| behavior.wariness).collect();
        Frame {
            scene: self.scene.clone(),
            step: self.step,
            schools: (0..self.schools.len()).map(view).collect(),
            field: Field { obstacles: self.obstacles.clone(), sharks: self.sharks.clone(), wariness },
        }
    }
}
