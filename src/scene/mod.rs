//! The document: what a scene is made of, its parameters and what makes it valid.

mod color;
mod evolution;
mod fish;
pub mod keys;
mod object;
pub mod params;
mod validate;
mod world;

pub use color::{Color, PALETTE};
pub use evolution::EvolutionSettings;
pub use fish::{Boids, Couzin, FishType, Model, Pose, Spawn};
pub use object::{Object, Prop, Shark, Wall};
use serde::{Deserialize, Deserializer, Serialize};
pub use validate::Segment;
pub use world::{Boundary, Dimensions, World};

/// The version of the scene format that this program writes.
pub const VERSION: u32 = 1;
pub const MAX_FISH: usize = 2_000_000;
pub const MAX_TYPES: usize = 256;
pub const MAX_OBJECTS: usize = 10_000;

/// Everything that a scene file says. The defaults are part of the format and never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scene {
    pub version: u32,
    pub name: String,
    pub notes: String,
    pub seed: u64,
    pub time_step: f32,
    pub world: World,
    pub fish_types: Vec<FishType>,
    pub objects: Vec<Object>,
    pub evolution: EvolutionSettings,
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            version: VERSION,
            name: "Untitled".into(),
            notes: String::new(),
            seed: 1,
            time_step: 0.1,
            world: World::default(),
            fish_types: Vec::new(),
            objects: Vec::new(),
            evolution: EvolutionSettings::default(),
        }
    }
}

impl Scene {
    pub fn fish_count(&self) -> usize {
        self.fish_types.iter().fold(0, |sum, kind| sum.saturating_add(kind.count as usize))
    }

    /// What the editor calls the object at `index`: "Rock 2" is the second rock.
    pub fn object_name(&self, index: usize) -> String {
        let kind = self.objects[index].kind_name();
        format!("{kind} {}", self.objects[..=index].iter().filter(|object| object.kind_name() == kind).count())
    }

    /// The sharks, each with its index among the objects.
    pub fn sharks(&self) -> impl Iterator<Item = (usize, &Shark)> {
        self.objects.iter().enumerate().filter_map(|(index, object)| match object {
            Object::Shark(shark) => Some((index, shark)),
            _ => None,
        })
    }

    /// `wanted`, numbered if a fish type already has that name.
    pub fn unused_name(&self, wanted: &str) -> String {
        let candidates = std::iter::once(wanted.to_owned()).chain((2..).map(|n| format!("{wanted} {n}")));
        candidates
            .take(MAX_TYPES + 2)
            .find(|name| self.fish_types.iter().all(|kind| kind.name != *name))
            .unwrap_or_default()
    }

    /// The time in seconds after `steps` steps, free of the binary noise in an `f32` time step.
    pub fn time_at(&self, steps: u64) -> f64 {
        (steps as f64 * widen(self.time_step) * 1e9).round() / 1e9
    }
}

/// The `f64` that reads the same in decimal: 0.1 stays 0.1.
pub fn widen(value: f32) -> f64 {
    value.to_string().parse().unwrap_or(f64::from(value))
}

/// Reads a count, written as `30` or `30.0`.
fn whole<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let number = f64::deserialize(deserializer)?;
    if number >= 0.0 && number.fract() == 0.0 {
        // Saturates; validation then names the field's range.
        Ok(number as u32)
    } else {
        Err(serde::de::Error::custom(format!("write a whole number of 0 or more, not {number}")))
    }
}
