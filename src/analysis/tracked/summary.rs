//! A whole recording in a few numbers.

use rayon::prelude::*;
use serde::Serialize;

use super::order::Order;
use super::quantiles::{mean, median};
use crate::analysis::kd_tree::KdTree;
use crate::tracks::{Recording, Sighting};

/// Its fields are the keys of `shoal measure --json`. What nothing was seen of is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub frames: u32,
    pub fish: usize,
    /// The share of frames times fish that has no position.
    pub missing: f64,
    /// Per second. Still fish count.
    pub median_speed: Option<f64>,
    /// These three are means over the frames that have them.
    pub polarization: Option<f64>,
    pub rotation: Option<f64>,
    pub nearest_neighbor: Option<f64>,
}

impl Summary {
    pub fn of(recording: &Recording) -> Self {
        let facts = recording.facts();
        let world = &facts.world;
        let sightings = recording.sightings();
        let frames: Vec<&[Sighting]> = recording.occupied_frames().collect();
        let mean_spacing = |frame: &&[Sighting]| {
            KdTree::new(world, frame.iter().map(|sighting| sighting.position).collect()).mean_nearest_distance()
        };
        let orders: Vec<Order> = frames.par_iter().filter_map(|frame| Order::of(world, frame)).collect();
        let mean_spacings: Vec<f64> = frames.par_iter().filter_map(mean_spacing).collect();
        let places = f64::from(facts.frames) * recording.fish() as f64;
        Self {
            frames: facts.frames,
            fish: recording.fish(),
            missing: 1.0 - sightings.len() as f64 / places.max(1.0),
            median_speed: median(sightings.iter().filter_map(|sighting| Some(sighting.velocity?.length()))),
            polarization: mean(orders.iter().map(|order| order.polarization)),
            rotation: mean(orders.iter().map(|order| order.rotation)),
            nearest_neighbor: mean(mean_spacings),
        }
    }
}
