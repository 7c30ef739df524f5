//! The order and the spacing of the fish in one frame of a recording.

use glam::Vec3;

use super::quantiles::median;
use crate::analysis::kd_tree::KdTree;
use crate::analysis::measures::{FEWEST_FOR_ORDER, order_of};
use crate::scene::World;
use crate::tracks::{Recording, Sighting};

/// The spacing is sampled in at most this many frames.
const FRAMES_FOR_SPACING: usize = 200;

/// Of the fish that have a heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    pub fish: usize,
    pub polarization: f64,
    pub rotation: f64,
}

impl Order {
    /// `None` with fewer than two headings.
    pub fn of(world: &World, frame: &[Sighting]) -> Option<Self> {
        let moving = frame.iter().filter_map(|sighting| Some((sighting.position, sighting.heading()?)));
        let (positions, headings): (Vec<Vec3>, Vec<Vec3>) = moving.unzip();
        (positions.len() >= FEWEST_FOR_ORDER).then(|| {
            let [polarization, rotation] = order_of(world, &positions, &headings);
            Self { fish: positions.len(), polarization, rotation }
        })
    }
}

/// The median of [`spacings`] in a sample of the frames, at least `least_stride` apart. `None` if none has two fish.
pub fn median_spacing(recording: &Recording, least_stride: usize) -> Option<f64> {
    let stride = recording.occupied_frames().count().div_ceil(FRAMES_FOR_SPACING).max(least_stride).max(1);
    let frames = recording.occupied_frames().step_by(stride);
    median(frames.flat_map(|frame| spacings(&recording.facts().world, frame)))
}

/// Each fish's distance to the nearest other, in no set order. A lone fish has none.
pub fn spacings(world: &World, frame: &[Sighting]) -> Vec<f32> {
    KdTree::new(world, frame.iter().map(|sighting| sighting.position).collect()).nearest_distances()
}
