//! A fish type: its body, where it starts and the model that it schools by.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::color::{Color, PALETTE};
use super::model::{Couzin, Model};
use crate::scene::identity::FishTypeId;
use crate::scene::numbers::whole;
use crate::scene::params::{ANGLE, DISTANCE, Group, Param, RATE, SIZE, Spec, SweepRange, Table, param};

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
    #[serde(deserialize_with = "whole")]
    pub count: u32,
    pub length: f32,
    pub speed: f32,
    pub turn_rate: f32,
    pub field_of_view: f32,
    pub noise: f32,
    pub flee_radius: f32,
    pub burst_speed: f32,
    pub leveling: f32,
    pub spawn: Spawn,
    pub model: Model,
}

impl Default for FishType {
    fn default() -> Self {
        Self {
            id: FishTypeId::fresh(),
            name: "Fish".into(),
            color: PALETTE[0],
            count: 100,
            length: 1.0,
            speed: 3.0,
            turn_rate: 40.0,
            field_of_view: 270.0,
            noise: 2.9,
            flee_radius: 12.0,
            burst_speed: 6.0,
            leveling: 0.0,
            spawn: Spawn::Anywhere,
            model: Model::Couzin(Couzin::default()),
        }
    }
}

const SWIMMING: Spec = Spec { group: Group::Swimming, ..Spec::NUMBER };

impl Table for FishType {
    const PARAMS: &'static [Param<Self>] = &[
        param!(
            count,
            Spec {
                label: "Count",
                unit: " fish",
                help: "How many fish of this type start.",
                limits: 0.0..=MAX_FISH as f64,
                comfortable: 0.0..=100_000.0,
                sweep: Some(SweepRange { from: 25.0, to: 200.0, step: 25.0 }),
                ..Spec::WHOLE
            }
        ),
        param!(
            length,
            Spec {
                label: "Length",
                unit: " u",
                help: "The body length, which sets how large a fish is drawn and how much room its solid body takes.",
                limits: SIZE,
                comfortable: 0.2..=6.0,
                ..SWIMMING
            }
        ),
        param!(
            speed,
            Spec {
                label: "Speed",
                unit: " u/s",
                help: "The cruising speed.",
                limits: RATE,
                comfortable: 0.0..=20.0,
                ..SWIMMING
            }
        ),
        param!(
            turn_rate,
            Spec {
                label: "Turn rate",
                unit: " °/s",
                help: "The fastest that a fish can turn.",
                limits: RATE,
                comfortable: 0.0..=360.0,
                ..SWIMMING
            }
        ),
        param!(
            field_of_view,
            Spec {
                label: "Field of view",
                unit: "°",
                help: "The full angle that a fish sees; the rest is a blind cone behind it.",
                limits: ANGLE,
                comfortable: ANGLE,
                ..SWIMMING
            }
        ),
        param!(
            noise,
            Spec {
                label: "Noise",
                unit: "°",
                help: "The standard deviation of the random error in a fish's wish (Couzin) or in what it reads of its neighbors (boids).",
                limits: ANGLE,
                comfortable: 0.0..=30.0,
                ..SWIMMING
            }
        ),
        param!(
            flee_radius,
            Spec {
                label: "Flee radius",
                unit: " u",
                help: "How near a shark comes before a fish flees.",
                limits: DISTANCE,
                comfortable: 0.0..=40.0,
                ..SWIMMING
            }
        ),
        param!(
            burst_speed,
            Spec {
                label: "Burst speed",
                unit: " u/s",
                help: "The speed of a fish in full flight, if that is above its cruising speed.",
                limits: RATE,
                comfortable: 0.0..=30.0,
                ..SWIMMING
            }
        ),
        param!(
            leveling,
            Spec {
                label: "Leveling",
                help: "How much a fish prefers level swimming in 3D; 0 is the published model.",
                ..SWIMMING
            }
        ),
    ];
}

/// Where the fish of a type start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Spawn {
    Anywhere,
    Ball {
        #[serde(default)]
        center: [f32; 3],
        #[serde(default = "default_ball_radius")]
        radius: f32,
    },
    /// Shared, because undo and the timeline keep many copies of a scene.
    Listed(Arc<Vec<Pose>>),
}

fn default_ball_radius() -> f32 {
    10.0
}

/// Where one listed fish starts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pose {
    pub position: [f32; 3],
    pub heading: [f32; 3],
}

impl Default for Pose {
    fn default() -> Self {
        Self { position: [0.0; 3], heading: [1.0, 0.0, 0.0] }
    }
}
