//! One fish's decision, as plain data.

use glam::Vec3;

use crate::sim::steering::{Decision, Headcount, Ring, Zone};

/// A fish within the focal one's rings.
#[derive(Clone, Copy, Debug)]
pub struct Neighbor {
    pub type_index: usize,
    pub ordinal: u32,
    /// From the focal fish to the neighbor's nearest image.
    pub offset: Vec3,
    pub zone: Zone,
}

/// The decision that a fish makes from the present state, and who it makes it about.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub type_index: usize,
    pub ordinal: u32,
    pub decision: Decision,
    /// Its model's zones, innermost first.
    pub rings: Vec<Ring>,
    pub neighbors: Vec<Neighbor>,
    /// What decides this step, in plain words.
    pub sentence: String,
}

impl Explanation {
    pub fn count(&self, zone: Zone) -> usize {
        self.neighbors.iter().filter(|neighbor| neighbor.zone == zone).count()
    }

    /// The fish of its own type that it senses.
    pub fn mates(&self) -> impl Iterator<Item = &Neighbor> {
        self.neighbors.iter().filter(|neighbor| neighbor.type_index == self.type_index && neighbor.zone != Zone::Unseen)
    }

    /// The offset to their center of mass.
    pub fn center_of_mass(&self) -> Option<Vec3> {
        let count = self.mates().count();
        let sum: Vec3 = self.mates().map(|neighbor| neighbor.offset).sum();
        (count > 0).then(|| sum / count as f32)
    }

    /// The radius of the widest ring.
    pub fn reach(&self) -> f32 {
        self.rings.iter().map(|ring| ring.radius).fold(0.0, f32::max)
    }

    pub(super) fn headcount(&self) -> Headcount {
        Headcount {
            too_close: self.count(Zone::TooClose),
            aligning: self.count(Zone::Aligning),
            attracting: self.count(Zone::Attracting),
            mates: self.mates().count(),
        }
    }
}
