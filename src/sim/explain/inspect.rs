//! Asks a run about one fish.

use super::explanation::{Explanation, Neighbor};
use super::words::sentence;
use crate::geometry::NO_DIRECTION;
use crate::sim::run::Simulation;
use crate::sim::schools::Fish;
use crate::sim::steering::{Ring, Zone};

impl Simulation {
    /// The decision comes from the code that the next step runs, so it is the one that step makes.
    pub fn explain(&self, id: u32) -> Option<Explanation> {
        let (type_index, focal) = self.state.find(id)?;
        let model = &*self.prepared.behaviors[type_index].model;
        let rings = model.rings();
        let mut explanation = Explanation {
            type_index,
            ordinal: focal.ordinal(),
            decision: model.decide(&self.situation(type_index), focal),
            neighbors: self.neighbors_of(type_index, focal, &rings),
            rings,
            sentence: String::new(),
        };
        explanation.sentence = sentence(model, focal.heading, &explanation.decision, explanation.headcount());
        Some(explanation)
    }

    fn neighbors_of(&self, own_type: usize, focal: &Fish, rings: &[Ring]) -> Vec<Neighbor> {
        let behavior = &self.prepared.behaviors[own_type];
        let mut neighbors = Vec::new();
        for (type_index, school) in self.state.schools.iter().enumerate() {
            school.for_each_candidate(focal.position, behavior.model.reach(), |other| {
                let offset = self.state.scene.world.offset(focal.position, other.position);
                let squared = offset.length_squared();
                // That is the fish itself, or one that it cannot tell from itself.
                if squared <= NO_DIRECTION {
                    return;
                }
                let takes = |ring: &&Ring| ring.reaches(squared) && (ring.takes_any_type || type_index == own_type);
                if let Some(ring) = rings.iter().find(takes) {
                    let is_sensed = ring.takes_unseen || behavior.body.cone.sees(focal.heading, offset);
                    let zone = if is_sensed { ring.zone } else { Zone::Unseen };
                    neighbors.push(Neighbor { type_index, ordinal: other.ordinal(), offset, zone });
                }
            });
        }
        neighbors
    }
}
