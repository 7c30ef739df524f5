use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Color, PALETTE, whole};

/// A species. The fields are described in the parameter table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FishType {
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Model {
    Couzin(Couzin),
    Boids(Boids),
}

impl Model {
    /// The radius within which a fish avoids fish of any type.
    pub fn near_radius(&self) -> f32 {
        match self {
            Self::Couzin(zones) => zones.repulsion_radius,
            Self::Boids(boids) => boids.separation_radius.min(boids.view_radius),
        }
    }

    /// The radius within which a fish schools with its own type.
    pub fn wide_radius(&self) -> f32 {
        match self {
            Self::Couzin(zones) => zones.orientation_radius.max(zones.attraction_radius),
            Self::Boids(boids) => boids.view_radius,
        }
    }

    pub fn widest_radius(&self) -> f32 {
        self.near_radius().max(self.wide_radius())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Couzin {
    pub repulsion_radius: f32,
    pub orientation_radius: f32,
    pub attraction_radius: f32,
}

impl Default for Couzin {
    fn default() -> Self {
        Self { repulsion_radius: 1.0, orientation_radius: 5.0, attraction_radius: 14.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Boids {
    pub view_radius: f32,
    pub separation_radius: f32,
    pub alignment: f32,
    pub cohesion: f32,
    pub separation: f32,
    pub shark_avoidance: f32,
    pub alignment_on: bool,
    pub cohesion_on: bool,
    pub separation_on: bool,
    pub shark_avoidance_on: bool,
}

impl Default for Boids {
    fn default() -> Self {
        Self {
            view_radius: 8.0,
            separation_radius: 2.0,
            alignment: 50.0,
            cohesion: 50.0,
            separation: 50.0,
            shark_avoidance: 50.0,
            alignment_on: true,
            cohesion_on: true,
            separation_on: true,
            shark_avoidance_on: true,
        }
    }
}
