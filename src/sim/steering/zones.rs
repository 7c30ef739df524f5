//! How a model sorts the fish about it, for the inspector to show.

/// What a nearby fish is to the focal one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// Repulsion or separation.
    TooClose,
    /// Orientation; for a boid, in view, which counts for both alignment and cohesion.
    Aligning,
    Attracting,
    /// Near enough, but in the blind cone.
    Unseen,
}

impl Zone {
    pub const UNSEEN_LABEL: &'static str = "In the blind cone";
}

/// One of a model's zones. A neighbor belongs to the innermost ring that takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    pub zone: Zone,
    pub radius: f32,
    /// What the inspector calls the fish in it.
    pub label: &'static str,
    /// Whether fish of other types count.
    pub takes_any_type: bool,
    /// Whether fish in the blind cone count.
    pub takes_unseen: bool,
    /// Whether a fish at exactly `radius` counts.
    pub takes_rim: bool,
}

impl Ring {
    /// A ring for the fish of the same type that are seen, closer than `radius`.
    pub fn new(zone: Zone, radius: f32, label: &'static str) -> Self {
        Self { zone, radius, label, takes_any_type: false, takes_unseen: false, takes_rim: false }
    }

    /// Whether a fish at this squared distance is inside.
    pub fn reaches(&self, squared: f32) -> bool {
        let rim_squared = self.radius * self.radius;
        squared < rim_squared || (self.takes_rim && squared == rim_squared)
    }
}

/// How many fish a decision is about.
#[derive(Clone, Copy, Debug)]
pub struct Headcount {
    pub too_close: usize,
    pub aligning: usize,
    pub attracting: usize,
    /// Those of its own type that it senses, in any zone.
    pub mates: usize,
}
