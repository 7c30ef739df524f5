//! The shape and the markings that a fish type is drawn with. They have no bearing on how it swims.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Looks {
    pub body: Body,
    pub pattern: Pattern,
}

impl Looks {
    /// Such looks are left out of a file, so that its scene keeps its fingerprint.
    pub fn are_default(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Body {
    #[default]
    Sardine,
    Tetra,
    Disc,
    Tuna,
}

impl Body {
    pub const ALL: [Self; 4] = [Self::Sardine, Self::Tetra, Self::Disc, Self::Tuna];

    pub fn label(self) -> &'static str {
        match self {
            Self::Sardine => "Sardine",
            Self::Tetra => "Tetra",
            Self::Disc => "Disc",
            Self::Tuna => "Tuna",
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Sardine => "Slender, with a forked tail.",
            Self::Tetra => "Short and deep, with large eyes and fins.",
            Self::Disc => "A tall, flat fish of the reef.",
            Self::Tuna => "A heavy spindle with a crescent tail.",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pattern {
    #[default]
    Plain,
    Striped,
    Barred,
}

impl Pattern {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Striped, Self::Barred];

    pub fn label(self) -> &'static str {
        match self {
            Self::Plain => "Plain",
            Self::Striped => "Striped",
            Self::Barred => "Barred",
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Plain => "A dark back and bright flanks.",
            Self::Striped => "Dark stripes from head to tail.",
            Self::Barred => "Dark bars across the body.",
        }
    }
}
