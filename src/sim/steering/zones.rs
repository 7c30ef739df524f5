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
    /// Near enough, but behind a solid that blocks sight.
    Hidden,
    /// Sensed, but not among the few that count.
    Unheeded,
}

impl Zone {
    /// The zones of the fish that do not count, each with what the inspector calls them.
    pub const IGNORED: [(Self, &'static str); 3] =
        [(Self::Unseen, "In the blind cone"), (Self::Hidden, "Behind a solid"), (Self::Unheeded, "Seen, not heeded")];

    pub fn counts(self) -> bool {
        matches!(self, Self::TooClose | Self::Aligning | Self::Attracting)
    }
}

/// One of a model's zones. A neighbor belongs to the innermost ring that takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    pub zone: Zone,
    pub radius: f32,
    /// What the inspector calls the fish in it.
    pub label: &'static str,
    /// Whether fish that are not its mates count.
    pub takes_any_type: bool,
    /// Whether fish in the blind cone count.
    pub takes_unseen: bool,
    /// Whether a fish at exactly `radius` counts.
    pub takes_rim: bool,
}

impl Ring {
    /// A ring for the mates that are seen, closer than `radius`.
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
    /// The mates that count, in any zone.
    pub mates: usize,
}
