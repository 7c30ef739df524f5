//! The results that a sweep can be asked for.

use std::str::FromStr;

use super::summary::Summary;
use crate::scene::Unit;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quantity {
    #[default]
    Polarization,
    Rotation,
    Spacing,
    Groups,
    Survival,
    Survivors,
    State,
}

impl Quantity {
    pub const ALL: [Self; 7] =
        [Self::Polarization, Self::Rotation, Self::Spacing, Self::Groups, Self::Survival, Self::Survivors, Self::State];

    /// In lower case, it is what files and flags call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Polarization => "Polarization",
            Self::Rotation => "Rotation",
            Self::Spacing => "Spacing",
            Self::Groups => "Groups",
            Self::Survival => "Survival",
            Self::Survivors => "Survivors",
            Self::State => "State",
        }
    }

    /// For an axis, with its unit.
    pub fn label(self, unit: Unit) -> String {
        match self {
            Self::Polarization | Self::Rotation | Self::Groups => self.name().into(),
            Self::Spacing => format!("Nearest-neighbor distance ({unit})"),
            Self::Survival => "Mean share of fish alive".into(),
            Self::Survivors => "Survivors at the end (fish)".into(),
            Self::State => "Share of runs in the commonest state".into(),
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Polarization => "1 when all fish point one way.",
            Self::Rotation => "1 when all fish circle one center.",
            Self::Spacing => "The mean distance from a fish to the nearest of its type.",
            Self::Groups => "How many separate groups the fish form.",
            Self::Survival => "The share of the fish that lives, as a mean over the last half of the steps.",
            Self::Survivors => "How many fish live after the last step.",
            Self::State => "The state that most runs are in: swarm, milling, polarized and so on.",
        }
    }

    /// Whether it lies between 0 and 1. None lies below 0.
    pub(super) fn is_share(self) -> bool {
        matches!(self, Self::Polarization | Self::Rotation | Self::Survival | Self::State)
    }

    /// Its value in one run of a type that started with `count` fish. A state is no number.
    pub(super) fn of(self, summary: &Summary, count: u32) -> Option<f64> {
        match self {
            Self::Polarization => summary.polarization,
            Self::Rotation => summary.rotation,
            Self::Spacing => summary.nearest_neighbor,
            Self::Groups => Some(summary.groups),
            Self::Survival => (count > 0).then(|| summary.alive / f64::from(count)),
            Self::Survivors => Some(summary.survivors as f64),
            Self::State => None,
        }
    }
}

impl FromStr for Quantity {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = Self::ALL.into_iter().find(|quantity| quantity.name().eq_ignore_ascii_case(text));
        named.ok_or_else(|| format!("choose one of {}", Self::ALL.map(Self::name).join(", ").to_lowercase()))
    }
}
