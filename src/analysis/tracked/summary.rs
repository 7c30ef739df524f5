//! A whole recording in a few numbers.

use serde::Serialize;

use super::order::{Order, spacings};
use super::quantiles::{mean, median};
use crate::analysis::kd_tree::KdTree;
use crate::tracks::Recording;

/// Shoaling fish keep about two body lengths apart.
const LENGTH_PER_SPACING: f64 = 0.55;
/// Fish that keep apart, and a lone one, are taken to be this share of the arena's longest side.
const MOST_LENGTH_PER_SIDE: f32 = 0.05;
const LEAST_LENGTH_PER_SIDE: f32 = 0.001;
const FRAMES_FOR_LENGTH: usize = 200;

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
        let orders: Vec<Order> = recording.occupied_frames().filter_map(|frame| Order::of(world, frame)).collect();
        let mean_spacings = recording.occupied_frames().filter_map(|frame| {
            KdTree::new(world, frame.iter().map(|sighting| sighting.position).collect()).mean_nearest_distance()
        });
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

/// The fish's body length: the recording's own, or else a guess from how far apart they keep.
pub fn fish_length(recording: &Recording) -> f32 {
    let facts = recording.facts();
    facts.body_length.unwrap_or_else(|| {
        let stride = recording.occupied_frames().count().div_ceil(FRAMES_FOR_LENGTH).max(1);
        let frames = recording.occupied_frames().step_by(stride);
        let spacing = median(frames.flat_map(|frame| spacings(&facts.world, frame))).unwrap_or(f64::INFINITY);
        let side = facts.world.bounds().size().max_element();
        ((spacing * LENGTH_PER_SPACING) as f32).clamp(side * LEAST_LENGTH_PER_SIDE, side * MOST_LENGTH_PER_SIDE)
    })
}
