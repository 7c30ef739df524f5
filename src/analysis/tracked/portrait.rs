//! All that the plots show of one recording.

use super::distributions::Samples;
use super::maps::{Following, Grid, Leaders, NeighborMaps, order_map};
use super::ruler::Ruler;
use crate::tracks::Recording;

/// N fish that head at random have a mean polarization of this over the root of N, in two dimensions and in three.
const CHANCE_FLAT: f64 = 0.886;
const CHANCE_DEEP: f64 = 0.921;

#[derive(Clone, Debug, PartialEq)]
pub struct Portrait {
    pub samples: Samples,
    pub neighbors: NeighborMaps,
    pub order: Grid,
    pub following: Following,
    pub leaders: Leaders,
    /// The mean over the frames that have any.
    pub fish_per_frame: f64,
    /// The polarization of as many fish that head at random.
    pub chance_polarization: f64,
}

impl Portrait {
    pub fn of(recording: &Recording, ruler: &Ruler) -> Self {
        let fish_per_frame = recording.sightings().len() as f64 / recording.occupied_frames().count().max(1) as f64;
        let chance = if recording.facts().world.is_flat() { CHANCE_FLAT } else { CHANCE_DEEP };
        Self {
            samples: Samples::of(recording, ruler),
            neighbors: NeighborMaps::of(recording, ruler),
            order: order_map(recording),
            following: Following::front_to_back(recording, ruler),
            leaders: Leaders::of(recording, ruler),
            fish_per_frame,
            chance_polarization: chance / fish_per_frame.max(1.0).sqrt(),
        }
    }
}
