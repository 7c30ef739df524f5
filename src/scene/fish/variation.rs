//! How the fish of one type differ from each other.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// Something that each fish may draw for itself. It is stored with the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trait {
    Speed,
    Length,
    TurnRate,
    RepulsionRadius,
    OrientationRadius,
    AttractionRadius,
    SeparationRadius,
    ViewRadius,
}

impl Trait {
    /// A trait's place here is `which as usize`. It is the order of the columns of a traits file.
    pub const ALL: [Self; 8] = [
        Self::Speed,
        Self::Length,
        Self::TurnRate,
        Self::RepulsionRadius,
        Self::OrientationRadius,
        Self::AttractionRadius,
        Self::SeparationRadius,
        Self::ViewRadius,
    ];

    /// Its field in [`Variation`], and its column in a traits file.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Speed => "speed",
            Self::Length => "length",
            Self::TurnRate => "turn_rate",
            Self::RepulsionRadius => "repulsion_radius",
            Self::OrientationRadius => "orientation_radius",
            Self::AttractionRadius => "attraction_radius",
            Self::SeparationRadius => "separation_radius",
            Self::ViewRadius => "view_radius",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Speed => "Own speed",
            Self::Length => "Body length",
            Self::TurnRate => "Turn rate",
            Self::RepulsionRadius => "Repulsion radius",
            Self::OrientationRadius => "Orientation radius",
            Self::AttractionRadius => "Attraction radius",
            Self::SeparationRadius => "Separation radius",
            Self::ViewRadius => "View radius",
        }
    }

    /// As the parameter table writes it.
    pub fn unit(self) -> &'static str {
        match self {
            Self::Speed => " u/s",
            Self::TurnRate => " °/s",
            _ => " u",
        }
    }

    pub fn is_zone(self) -> bool {
        !matches!(self, Self::Speed | Self::Length | Self::TurnRate)
    }
}

/// The relative standard deviation of each trait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Variation {
    pub speed: f32,
    pub length: f32,
    pub turn_rate: f32,
    pub repulsion_radius: f32,
    pub orientation_radius: f32,
    pub attraction_radius: f32,
    pub separation_radius: f32,
    pub view_radius: f32,
}

impl Variation {
    pub(super) fn of(&self, which: Trait) -> f32 {
        match which {
            Trait::Speed => self.speed,
            Trait::Length => self.length,
            Trait::TurnRate => self.turn_rate,
            Trait::RepulsionRadius => self.repulsion_radius,
            Trait::OrientationRadius => self.orientation_radius,
            Trait::AttractionRadius => self.attraction_radius,
            Trait::SeparationRadius => self.separation_radius,
            Trait::ViewRadius => self.view_radius,
        }
    }
}

/// What one fish drew: for each trait, the factor on its type's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Build([f32; Trait::ALL.len()]);

impl Build {
    /// A fish that is just like its type.
    pub const TYPICAL: Self = Self([1.0; Trait::ALL.len()]);
}

impl Index<Trait> for Build {
    type Output = f32;

    #[inline(always)]
    fn index(&self, which: Trait) -> &f32 {
        &self.0[which as usize]
    }
}

impl IndexMut<Trait> for Build {
    fn index_mut(&mut self, which: Trait) -> &mut f32 {
        &mut self.0[which as usize]
    }
}
