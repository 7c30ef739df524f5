//! The name for what a school's measures amount to.

use std::fmt;

/// Polarization and rotation count as high above the first, and as low below the second.
const HIGH_ORDER: f64 = 0.65;
const LOW_ORDER: f64 = 0.35;
/// A school is scattered unless at least this share of it is in one group.
const LEAST_TOGETHER: f64 = 0.5;

/// The collective state of a school, after Tunstrøm et al. (2013).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GroupState {
    /// Polarization above 0.65 and rotation below 0.35.
    Polarized,
    /// Rotation above 0.65 and polarization below 0.35.
    Milling,
    /// Both below 0.35.
    Swarm,
    /// Between those states.
    Transitional,
    /// Most fish are outside the largest group, or fewer than two are alive.
    Scattered,
}

impl GroupState {
    pub(crate) const ALL: [Self; 5] =
        [Self::Polarized, Self::Milling, Self::Swarm, Self::Transitional, Self::Scattered];

    /// The state of a school with these measures, of which the share `together` is in its largest group.
    pub(crate) fn classify(polarization: f64, rotation: f64, together: f64) -> Self {
        if together < LEAST_TOGETHER {
            Self::Scattered
        } else if polarization > HIGH_ORDER && rotation < LOW_ORDER {
            Self::Polarized
        } else if rotation > HIGH_ORDER && polarization < LOW_ORDER {
            Self::Milling
        } else if polarization < LOW_ORDER && rotation < LOW_ORDER {
            Self::Swarm
        } else {
            Self::Transitional
        }
    }
}

impl fmt::Display for GroupState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Polarized => "polarized",
            Self::Milling => "milling",
            Self::Swarm => "swarm",
            Self::Transitional => "transitional",
            Self::Scattered => "scattered",
        })
    }
}
