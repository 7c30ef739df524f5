//! The scene as a whole.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::evolution::EvolutionSettings;
use super::fish::FishType;
use super::identity::{FishTypeId, ObjectId};
use super::keyframes::Track;
use super::numbers::{whole_nanoseconds, widen};
use super::objects::{Object, Shark};
use super::params::{Param, Spec, Table, param};
use super::world::World;

/// The version of the scene format that this program writes.
pub const VERSION: u32 = 2;
pub const MAX_OBJECTS: usize = 10_000;

/// Everything that a scene file says. The defaults are part of the format and never change.
///
/// `==` compares ids too. Two readings of one file differ in those: see [`Self::has_same_content`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scene {
    /// Always [`VERSION`] once a file has been read.
    pub version: u32,
    pub name: String,
    pub notes: String,
    /// Decides where fish start, and all of a run's noise.
    pub seed: u64,
    /// In seconds.
    pub time_step: f32,
    /// The length of the shot in seconds; 0 if the scene runs on for ever.
    #[serde(skip_serializing_if = "is_default")]
    pub duration: f32,
    /// Whether the editor plays it again from the start once its duration is over.
    #[serde(skip_serializing_if = "is_default")]
    pub loops: bool,
    pub world: World,
    pub fish_types: Vec<FishType>,
    pub objects: Vec<Object>,
    /// Shared, because a keyed scene is copied in every step.
    #[serde(skip_serializing_if = "is_default")]
    pub keyframes: Arc<Vec<Track>>,
    pub evolution: EvolutionSettings,
}

/// An undirected scene is written without the fields of direction, and so keeps its fingerprint.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            version: VERSION,
            name: "Untitled".into(),
            notes: String::new(),
            seed: 1,
            time_step: 0.1,
            duration: 0.0,
            loops: false,
            world: World::default(),
            fish_types: Vec::new(),
            objects: Vec::new(),
            keyframes: Arc::default(),
            evolution: EvolutionSettings::default(),
        }
    }
}

impl Table for Scene {
    const PARAMS: &'static [Param<Self>] = &[param!(
        time_step,
        Spec {
            label: "Time step",
            unit: " s",
            help: "The simulated time that one step covers.",
            limits: 1e-6..=1e3,
            comfortable: 0.01..=0.5,
            ..Spec::NUMBER
        }
    )];
}

impl Scene {
    /// How many fish start, of all types.
    pub fn fish_count(&self) -> usize {
        let counts = self.fish_types.iter().map(|fish_type| fish_type.count as usize);
        counts.fold(0, usize::saturating_add)
    }

    pub fn fish_type(&self, id: FishTypeId) -> Option<&FishType> {
        self.fish_types.iter().find(|fish_type| fish_type.id == id)
    }

    pub fn fish_type_mut(&mut self, id: FishTypeId) -> Option<&mut FishType> {
        self.fish_types.iter_mut().find(|fish_type| fish_type.id == id)
    }

    /// A linear search: to look up many objects, go through `objects` once instead.
    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        self.objects.iter().find(|object| object.id == id)
    }

    /// The objects that are sharks, each with its settings.
    pub fn sharks(&self) -> impl Iterator<Item = (&Object, &Shark)> {
        self.objects.iter().filter_map(|object| Some((object, object.shark()?)))
    }

    /// The goals, paths and currents.
    pub fn guides(&self) -> impl Iterator<Item = &Object> {
        self.objects.iter().filter(|object| object.is_guide())
    }

    /// Whether it is meant to be played from its start, the same each time: it has a duration or keyframes.
    pub fn is_shot(&self) -> bool {
        self.duration > 0.0 || !self.keyframes.is_empty()
    }

    /// The scene with only what a run of it depends on, apart from the seed.
    pub fn setup(&self) -> Self {
        let world = self.world.without_unit();
        let keyframes = self.keyframes.clone();
        let mut setup = Self { time_step: self.time_step, world, keyframes, ..Self::default() };
        for object in &self.objects {
            setup.objects.push(Object { hidden: false, locked: false, ..object.clone() });
        }
        for fish_type in &self.fish_types {
            setup.fish_types.push(fish_type.unpainted());
        }
        setup
    }

    /// Whether the two give the same run from the same seed.
    pub fn has_same_setup(&self, other: &Self) -> bool {
        self.setup().has_same_content(&other.setup())
    }

    /// The seconds that `steps` steps cover, free of the binary noise in an `f32` time step.
    pub fn duration_of(&self, steps: u64) -> f64 {
        whole_nanoseconds(steps as f64 * widen(self.time_step))
    }
}
