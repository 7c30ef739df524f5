//! What only some schools tell of each fish: its own build, and its last kick.

use std::sync::Arc;

use crate::scene::Build;

/// A body takes this long to swing round to the course of a kick.
const SWING_SECONDS: f32 = 0.2;

/// The build of each fish of a school. A clone shares them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Builds(Arc<[Build]>);

impl Builds {
    /// By ordinal; none if the fish are all alike.
    pub fn new(builds: Vec<Build>) -> Self {
        Self(builds.into())
    }

    #[inline(always)]
    pub fn of(&self, ordinal: u32) -> &Build {
        self.0.get(ordinal as usize).unwrap_or(&Build::TYPICAL)
    }

    #[inline(always)]
    pub fn are_alike(&self) -> bool {
        self.0.is_empty()
    }
}

/// The last kick of a fish that bursts and coasts. Its course changed at once, and its body follows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Kick {
    /// How far its body then had to swing to the left.
    pub swing_rad: f32,
    /// The seconds since.
    pub age: f32,
}

impl Kick {
    /// How far its body still has to swing.
    pub fn swing_left_rad(self) -> f32 {
        let time = (self.age / SWING_SECONDS).clamp(0.0, 1.0);
        let done = time * time * (3.0 - 2.0 * time);
        self.swing_rad * (1.0 - done)
    }
}
