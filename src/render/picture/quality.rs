//! How much a picture may ask of the graphics.

use serde::{Deserialize, Serialize};

/// A light picture takes the shape that a full one would for a thing this many times as large on screen.
const LIGHT_DETAIL_SHARE: f32 = 0.45;

/// It is stored with the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Quality {
    /// Simpler shapes and surfaces, and no specks or shadows of fish: for weak graphics and phones.
    Light,
    Full,
}

impl Quality {
    pub(super) fn detail_share(self) -> f32 {
        match self {
            Self::Light => LIGHT_DETAIL_SHARE,
            Self::Full => 1.0,
        }
    }
}
