//! What a new fish type starts as.

use super::new_things;
use crate::scene::{
    Body, Boids, BurstCoast, Couzin, FishType, Looks, Model, Pattern, Scene, TETRA_LENGTH, Variation, World,
};

/// A new fish gets a square or a cube of water with a side of this many of its lengths. More crowded, it does not school.
const ROOM_IN_LENGTHS: f32 = 3.5;
const FEWEST_FISH: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Sardine,
    Tetra,
    ReefFish,
    Plain,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Sardine, Self::Tetra, Self::ReefFish, Self::Plain];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sardine => "Sardine",
            Self::Tetra => "Tetra",
            Self::ReefFish => "Reef fish",
            Self::Plain => "Plain fish",
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Sardine => "A large, tight school that keeps to open water.",
            Self::Tetra => "A few fish that burst and coast along the glass, as measured in centimeters.",
            Self::ReefFish => "A loose shoal of slow, nimble fish of all sizes, which pass close by rocks.",
            Self::Plain => "A school of fish that are all alike, with Couzin's zones.",
        }
    }

    /// A new type for `scene`, with a name, a color and a start of its own, and no more fish than have room.
    pub fn fish_type(self, scene: &Scene) -> FishType {
        let fish_type = self.at_full_count(scene);
        let count = fish_type.count.min(room_for(fish_type.length, &scene.world));
        FishType { count, ..fish_type }
    }

    fn at_full_count(self, scene: &Scene) -> FishType {
        let plain = new_things::fish_type(scene);
        let named = FishType { name: scene.unused_name(self.name()), ..plain.clone() };
        match self {
            Self::Plain => plain,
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
                ..named
            },
            Self::Tetra => FishType {
                looks: Looks { body: Body::Tetra, pattern: Pattern::Striped },
                count: 8,
                length: TETRA_LENGTH,
                flee_radius: 15.0,
                burst_speed: 40.0,
                wall_distance: 0.0,
                variation: Variation { length: 0.05, ..Variation::default() },
                model: Model::BurstCoast(BurstCoast::default()),
                ..named
            },
            Self::ReefFish => FishType {
                looks: Looks { body: Body::Disc, pattern: Pattern::Barred },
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
                ..named
            },
        }
    }
}

/// How many fish of this length have room in `world`.
fn room_for(length: f32, world: &World) -> u32 {
    if world.is_endless() {
        return u32::MAX;
    }
    let places = world.tight_bounds().size() / (ROOM_IN_LENGTHS * length);
    let layers = places.z.max(1.0);
    ((places.x * places.y * layers) as u32).max(FEWEST_FISH)
}
