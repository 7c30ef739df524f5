//! A fish type: its body, where it starts and the model that it schools by.

use serde::{Deserialize, Serialize};

use super::color::{Color, PALETTE};
use super::looks::Looks;
use super::model::{Couzin, Model};
use super::spawn::Spawn;
use super::variation::{Trait, Variation};
use crate::scene::identity::FishTypeId;
use crate::scene::numbers::whole;
use crate::scene::params::{ANGLE, STRAIGHT_UP_DEG};

/// The most fish of all types together, and the most types, that a scene may have.
pub const MAX_FISH: usize = 2_000_000;
pub const MAX_TYPES: usize = 256;

/// A species. Its table describes the numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FishType {
    /// A copy that is to be another type needs a fresh one.
    #[serde(skip)]
    pub id: FishTypeId,
    /// Unique among the scene's types and objects.
    pub name: String,
    pub color: Color,
    #[serde(skip_serializing_if = "Looks::are_default")]
    pub looks: Looks,
    #[serde(deserialize_with = "whole")]
    pub count: u32,
    pub length: f32,
    pub speed: f32,
    pub turn_rate: f32,
    pub field_of_view: f32,
    pub noise: f32,
    pub flee_radius: f32,
    pub burst_speed: f32,
    pub stamina: f32,
    pub leveling: f32,
    pub max_pitch: f32,
    pub wall_distance: f32,
    pub surge: f32,
    pub surge_time: f32,
    #[serde(deserialize_with = "whole")]
    pub nearest: u32,
    /// Types that share one, unless it is empty, school together.
    pub group: String,
    pub variation: Variation,
    pub spawn: Spawn,
    pub model: Model,
}

impl Default for FishType {
    fn default() -> Self {
        Self {
            id: FishTypeId::fresh(),
            name: "Fish".into(),
            color: PALETTE[0],
            looks: Looks::default(),
            count: 100,
            length: 1.0,
            speed: 3.0,
            turn_rate: 40.0,
            field_of_view: 270.0,
            noise: 2.9,
            flee_radius: 12.0,
            burst_speed: 6.0,
            stamina: 0.0,
            leveling: 0.0,
            max_pitch: STRAIGHT_UP_DEG,
            wall_distance: 1.5,
            surge: 0.0,
            surge_time: 3.0,
            nearest: 0,
            group: String::new(),
            variation: Variation::default(),
            spawn: Spawn::Anywhere,
            model: Model::Couzin(Couzin::default()),
        }
    }
}

impl FishType {
    /// The same type without what only shows in a picture.
    pub fn unpainted(&self) -> Self {
        Self { color: PALETTE[0], looks: Looks::default(), ..self.clone() }
    }

    /// The speed of a calm fish; of one that bursts and coasts, the mean speed that a kick gives it.
    pub fn calm_speed(&self) -> f32 {
        match self.model {
            Model::BurstCoast(kicks) => kicks.kick_speed,
            Model::Couzin(_) | Model::Boids(_) => self.speed,
        }
    }

    /// The full angle that its fish see. One that bursts and coasts has no blind cone.
    pub fn view_deg(&self) -> f32 {
        if self.model.swims_steadily() { self.field_of_view } else { *ANGLE.end() as f32 }
    }

    /// The value of a trait about which its fish draw theirs. `None` if its model has no use for that trait.
    pub fn typical(&self, which: Trait) -> Option<f32> {
        match (which, self.model) {
            (Trait::Speed, _) => Some(self.calm_speed()),
            (Trait::Length, _) => Some(self.length),
            (Trait::TurnRate, model) => model.swims_steadily().then_some(self.turn_rate),
            (Trait::RepulsionRadius, Model::Couzin(zones)) => Some(zones.repulsion_radius),
            (Trait::OrientationRadius, Model::Couzin(zones)) => Some(zones.orientation_radius),
            (Trait::AttractionRadius, Model::Couzin(zones)) => Some(zones.attraction_radius),
            (Trait::SeparationRadius, Model::Boids(boids)) => Some(boids.separation_radius),
            (Trait::ViewRadius, Model::Boids(boids)) => Some(boids.view_radius),
            (Trait::ViewRadius, Model::BurstCoast(kicks)) => Some(kicks.view_radius),
            _ => None,
        }
    }

    /// The relative standard deviation of a trait among its fish. Zero if its model has no use for that trait.
    pub fn spread(&self, which: Trait) -> f32 {
        if self.typical(which).is_some() { self.variation.of(which) } else { 0.0 }
    }

    /// Whether its fish school with those of `other`.
    pub fn schools_with(&self, other: &Self) -> bool {
        self.id == other.id || (!self.group.is_empty() && self.group == other.group)
    }
}
