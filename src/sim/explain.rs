//! Why one fish turns.

use glam::Vec3;

use super::Simulation;
use super::school::Fish;
use super::steering::{Behavior, Decision};
use crate::geometry::NO_DIRECTION;
use crate::scene::Model;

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

#[derive(Clone, Copy, Debug)]
pub struct Neighbor {
    pub kind: usize,
    pub ordinal: u32,
    /// From the focal fish to the neighbor's nearest image.
    pub offset: Vec3,
    pub zone: Zone,
}

/// The decision that a fish makes from the present state, and who it makes it about.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub kind: usize,
    pub ordinal: u32,
    pub decision: Decision,
    pub neighbors: Vec<Neighbor>,
}

impl Explanation {
    pub fn count(&self, zone: Zone) -> usize {
        self.neighbors.iter().filter(|neighbor| neighbor.zone == zone).count()
    }

    /// The fish of its own type that it senses.
    pub fn mates(&self) -> impl Iterator<Item = &Neighbor> {
        self.neighbors.iter().filter(|neighbor| neighbor.kind == self.kind && neighbor.zone != Zone::Unseen)
    }

    /// The offset to their center of mass.
    pub fn center_of_mass(&self) -> Option<Vec3> {
        let (sum, count) =
            self.mates().fold((Vec3::ZERO, 0.0), |(sum, count), neighbor| (sum + neighbor.offset, count + 1.0));
        (count > 0.0).then(|| sum / count)
    }
}

fn zone(behavior: &Behavior, heading: Vec3, offset: Vec3, same_type: bool) -> Option<Zone> {
    let (squared, near) = (offset.length_squared(), behavior.model.near_radius());
    let distance = squared.sqrt();
    let zone = match &behavior.model {
        _ if squared <= NO_DIRECTION => return None,
        Model::Couzin(_) if squared < near * near => return Some(Zone::TooClose),
        Model::Boids(_) if squared < near * near => Zone::TooClose,
        Model::Couzin(zones) if same_type && distance < zones.orientation_radius => Zone::Aligning,
        Model::Couzin(zones) if same_type && distance <= zones.attraction_radius => Zone::Attracting,
        Model::Boids(boids) if same_type && distance < boids.view_radius => Zone::Aligning,
        _ => return None,
    };
    Some(if behavior.cone.sees(heading, offset) { zone } else { Zone::Unseen })
}

impl Simulation {
    /// The type and sorted index of the living fish with this id.
    fn find(&self, id: u32) -> Option<(usize, usize)> {
        self.schools.iter().enumerate().find_map(|(kind, school)| {
            let ordinal = school.ids.ordinal(id)?;
            Some((kind, school.fish.iter().position(|fish| fish.ordinal() == ordinal)?))
        })
    }

    /// The position and velocity of the fish with this id, while it lives.
    pub fn motion_of(&self, id: u32) -> Option<(Vec3, Vec3)> {
        let (kind, index) = self.find(id)?;
        let fish = &self.schools[kind].fish[index];
        Some((fish.position, fish.heading * fish.speed))
    }

    /// The decision comes from the code that the next step runs, so it is the one that step makes.
    pub fn explain(&self, id: u32) -> Option<Explanation> {
        let (kind, index) = self.find(id)?;
        let (focal, behavior): (&Fish, _) = (&self.schools[kind].fish[index], &self.behaviors[kind]);
        let mut decision = None;
        self.decide(kind, index..index + 1, |_, made| decision = Some(made));
        let mut neighbors = Vec::new();
        for (other_kind, school) in self.schools.iter().enumerate() {
            school.for_each_candidate(focal.position, behavior.model.widest_radius(), |other| {
                let offset = self.scene.world.offset(focal.position, other.position);
                let found = zone(behavior, focal.heading, offset, other_kind == kind);
                neighbors.extend(found.map(|zone| Neighbor {
                    kind: other_kind,
                    ordinal: other.ordinal(),
                    offset,
                    zone,
                }));
            });
        }
        Some(Explanation { kind, ordinal: focal.ordinal(), decision: decision?, neighbors })
    }
}
