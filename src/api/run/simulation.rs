//! Stepping a run, and looking at it.

use std::sync::Arc;

use crate::analysis::{self, Measures};
use crate::api::scene::Scene;
use crate::sim;

/// One living fish.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fish {
    /// The same throughout a run; the `particle` of a trajectory file.
    pub id: u32,
    /// Its type's place in [`Scene::type_names`].
    pub type_index: usize,
    /// In scene units; z is up.
    pub position: [f32; 3],
    /// In scene units per second.
    pub velocity: [f32; 3],
    /// The way that it faces: a unit vector, also when it stands still.
    pub heading: [f32; 3],
}

/// One shark.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shark {
    /// No fish of the run has the same.
    pub id: u32,
    /// In scene units; z is up.
    pub position: [f32; 3],
    /// In scene units per second.
    pub velocity: [f32; 3],
}

/// All that a run needs to go on exactly. It lives in memory only.
#[derive(Clone)]
pub struct Snapshot(sim::Snapshot);

/// A run of a scene. It uses rayon's current thread pool, and gives the same result on any.
pub struct Simulation(pub(crate) sim::Simulation);

impl Simulation {
    /// Starts `scene` at step 0.
    pub fn new(scene: &Scene) -> Self {
        Self(sim::Simulation::new(scene.content.clone()))
    }

    /// Advances by the scene's time step.
    pub fn step(&mut self) {
        self.0.step();
    }

    /// Carries on with a changed scene and the same fish, as an edit in the editor does.
    /// If `scene` was read from another text, its fish types and objects are recognized by their names and places.
    pub fn apply(&mut self, scene: &Scene) {
        let mut scene = scene.content.clone();
        if !scene.has_ids_of(self.0.scene()) {
            Arc::make_mut(&mut scene).inherit_ids(self.0.scene());
        }
        self.0.apply(scene);
    }

    /// The number of steps taken.
    pub fn steps(&self) -> u64 {
        self.0.steps()
    }

    /// The seconds that they covered.
    pub fn time(&self) -> f64 {
        self.0.time()
    }

    /// The number of living fish.
    pub fn alive(&self) -> usize {
        self.0.alive()
    }

    /// This moment, to come back to.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.0.snapshot())
    }

    /// The run that `snapshot` was taken of, at that moment and with that scene.
    pub fn restore(snapshot: &Snapshot) -> Self {
        Self(sim::Simulation::restore(snapshot.0.clone()))
    }

    /// The living fish in the order of their ids. Pairs, steering and [`Self::set_fish`] have a row for each of these.
    pub fn fish_by_id(&self) -> Vec<Fish> {
        let mut fish = self.fish();
        fish.sort_unstable_by_key(|fish| fish.id);
        fish
    }

    /// The sharks, in the scene's order.
    pub fn sharks(&self) -> Vec<Shark> {
        let sharks = self.0.sharks();
        sharks
            .map(|shark| Shark { id: shark.id, position: shark.position.into(), velocity: shark.velocity().into() })
            .collect()
    }

    /// The living fish, type by type.
    pub fn fish(&self) -> Vec<Fish> {
        let frame = self.0.frame();
        let mut all = Vec::with_capacity(frame.alive());
        for (type_index, school) in frame.schools.iter().enumerate() {
            for (ordinal, fish) in school.living() {
                let id = school.ids.id(ordinal);
                all.push(Fish {
                    id,
                    type_index,
                    position: fish.position.into(),
                    velocity: fish.velocity().into(),
                    heading: fish.heading.into(),
                });
            }
        }
        all
    }

    /// The measures of each fish type, in the order of [`Scene::type_names`].
    pub fn measures(&self) -> Vec<Measures> {
        let mut measures = analysis::measures(&self.0.frame());
        measures.truncate(self.0.scene().fish_types.len());
        measures
    }

    /// A digest of every fish and shark. The same scene and Shoal version give the same digest on any machine.
    pub fn state_hash(&self) -> u64 {
        self.0.state_hash()
    }
}
