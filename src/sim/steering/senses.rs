//! What fish perceive.

use glam::Vec3;

use crate::sim::neighbors::{Cone, LANES, Packed, Search};
use crate::sim::random::Luck;

/// One fish that is looking about it.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    /// Aimed so that this fish is the center in `lane`.
    pub search: &'a Search<'a>,
    pub lane: usize,
    pub heading: Vec3,
    pub cone: Cone,
}

/// What a fish makes of those of any type within its near radius.
pub struct Crowding {
    /// Points away from the fish that are too close.
    pub away: Vec3,
    /// Whether it ignores all farther fish, which spares it the wide search.
    pub ignores_mates: bool,
}

/// What a fish makes of those of its own type within its wide radius.
pub struct Mates {
    /// The summed headings of those to line up with.
    pub headings: Vec3,
    /// Points to those to swim towards.
    pub towards: Vec3,
}

/// All that eight fish steer by.
#[derive(Clone, Copy, Default)]
pub struct Senses {
    /// Their own headings.
    pub heading: Packed,
    /// From their [`Crowding`].
    pub ignores_mates: [bool; LANES],
    pub away: Packed,
    /// From their [`Mates`]; zero for those that ignore them.
    pub headings: Packed,
    pub towards: Packed,
    /// The field of the sharks.
    pub threat: Packed,
    /// The field of solids and tank sides.
    pub obstacles: Packed,
    pub luck: [Luck; LANES],
}
