use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{World, whole};
use crate::geometry::{Placement, Solid};

/// Something that a user places.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Object {
    Rock(Prop),
    Wall(Wall),
    Seaweed(Prop),
    Shark(Shark),
}

/// A rock or a plant: a placed template.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Prop {
    pub position: [f32; 3],
    pub rotation: [f32; 3],
    pub scale: [f32; 3],
    #[serde(deserialize_with = "whole")]
    pub template: u32,
}

impl Default for Prop {
    fn default() -> Self {
        Self { position: [0.0; 3], rotation: [0.0; 3], scale: [1.0; 3], template: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wall {
    pub position: [f32; 3],
    pub rotation: [f32; 3],
    /// Length, thickness and height.
    pub scale: [f32; 3],
}

impl Default for Wall {
    fn default() -> Self {
        Self { position: [0.0; 3], rotation: [0.0; 3], scale: [1.0; 3] }
    }
}

/// Where a shark starts and how it hunts. The fields are described in the parameter table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Shark {
    pub position: [f32; 3],
    pub rotation: [f32; 3],
    pub length: f32,
    pub speed: f32,
    pub turn_rate: f32,
    pub sight: f32,
    pub field_of_view: f32,
    pub eats: bool,
    pub catch_pause: f32,
}

impl Default for Shark {
    fn default() -> Self {
        Self {
            position: [0.0; 3],
            rotation: [0.0; 3],
            length: 8.0,
            speed: 4.0,
            turn_rate: 45.0,
            sight: 40.0,
            field_of_view: 240.0,
            eats: false,
            catch_pause: 2.0,
        }
    }
}

impl Object {
    pub fn kind_name(&self) -> &'static str {
        match self {
            Self::Rock(_) => "Rock",
            Self::Wall(_) => "Wall",
            Self::Seaweed(_) => "Seaweed",
            Self::Shark(_) => "Shark",
        }
    }

    /// Position, rotation in degrees and scale, as the file has them. A shark's scale is its length.
    pub fn transform(&self) -> [Vec3; 3] {
        match *self {
            Self::Rock(Prop { position, rotation, scale, .. })
            | Self::Seaweed(Prop { position, rotation, scale, .. })
            | Self::Wall(Wall { position, rotation, scale }) => [position, rotation, scale].map(Vec3::from),
            Self::Shark(shark) => [shark.position, shark.rotation, [shark.length; 3]].map(Vec3::from),
        }
    }

    pub fn with_transform(self, transform: [Vec3; 3]) -> Self {
        let [position, rotation, scale] = transform.map(|vector| vector.to_array());
        match self {
            Self::Rock(prop) => Self::Rock(Prop { position, rotation, scale, ..prop }),
            Self::Seaweed(prop) => Self::Seaweed(Prop { position, rotation, scale, ..prop }),
            Self::Wall(_) => Self::Wall(Wall { position, rotation, scale }),
            Self::Shark(shark) => Self::Shark(Shark { position, rotation, length: scale[0], ..shark }),
        }
    }

    pub fn position(&self) -> Vec3 {
        self.transform()[0]
    }

    pub fn moved_to(self, position: Vec3) -> Self {
        let [_, rotation, scale] = self.transform();
        self.with_transform([position, rotation, scale])
    }

    /// Where the object stands. A flat world ignores its height and tilt.
    pub fn placement(&self, world: &World) -> Placement {
        let [position, rotation, scale] = self.transform();
        if world.is_flat() {
            Placement::new(position.with_z(0.0), Vec3::Z * rotation.z, scale.with_z(scale.x.min(scale.y)))
        } else {
            Placement::new(position, rotation, scale)
        }
    }

    /// What fish cannot enter, if this is a rock or a wall.
    pub fn solid(&self, world: &World) -> Option<Solid> {
        match self {
            Self::Rock(_) if world.is_flat() => Some(Solid::disc(self.placement(world))),
            Self::Rock(rock) => Some(Solid::rock(self.placement(world), rock.template)),
            Self::Wall(_) => Some(Solid::wall(self.placement(world), world.is_flat())),
            Self::Seaweed(_) | Self::Shark(_) => None,
        }
    }
}
