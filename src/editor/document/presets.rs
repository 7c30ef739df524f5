//! Fish types that swim like real species from the start.

use super::new_things;
use crate::scene::{Boids, BurstCoast, Couzin, FishType, Model, Scene, TETRA_LENGTH, Variation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Sardine,
    Tetra,
    ReefFish,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Sardine, Self::Tetra, Self::ReefFish];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sardine => "Sardine",
            Self::Tetra => "Tetra",
            Self::ReefFish => "Reef fish",
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Sardine => "A large, tight school that keeps to open water.",
            Self::Tetra => "A few fish that burst and coast along the glass, as measured in centimeters.",
            Self::ReefFish => "A loose shoal of slow, nimble fish of all sizes, which pass close by rocks.",
        }
    }

    /// A new type for `scene`, with a name, a color and a start of its own.
    pub fn fish_type(self, scene: &Scene) -> FishType {
        let plain = FishType { name: scene.unused_name(self.name()), ..new_things::fish_type(scene) };
        match self {
            Self::Sardine => FishType {
                count: 300,
                length: 1.8,
                speed: 5.0,
                turn_rate: 100.0,
                burst_speed: 12.0,
                wall_distance: 4.0,
                surge: 0.25,
                variation: Variation { speed: 0.03, length: 0.08, ..Variation::default() },
                model: Model::Couzin(Couzin {
                    repulsion_radius: 1.7,
                    orientation_radius: 8.0,
                    attraction_radius: 20.0,
                }),
                ..plain
            },
            Self::Tetra => FishType {
                count: 8,
                length: TETRA_LENGTH,
                flee_radius: 15.0,
                burst_speed: 40.0,
                wall_distance: 0.0,
                variation: Variation { length: 0.05, ..Variation::default() },
                model: Model::BurstCoast(BurstCoast::default()),
                ..plain
            },
            Self::ReefFish => FishType {
                count: 40,
                length: 3.0,
                speed: 3.0,
                turn_rate: 140.0,
                noise: 12.0,
                burst_speed: 12.0,
                stamina: 3.0,
                wall_distance: 1.0,
                surge: 0.5,
                variation: Variation { speed: 0.1, length: 0.18, ..Variation::default() },
                model: Model::Boids(Boids {
                    view_radius: 16.0,
                    separation_radius: 5.0,
                    alignment: 20.0,
                    cohesion: 15.0,
                    ..Boids::default()
                }),
                ..plain
            },
        }
    }
}
