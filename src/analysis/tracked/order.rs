//! The order and the spacing of the fish in one frame of a recording.

use glam::Vec3;

use crate::analysis::kd_tree::KdTree;
use crate::analysis::measures::{FEWEST_FOR_ORDER, order_of};
use crate::scene::World;
use crate::tracks::Sighting;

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

/// Each fish's distance to the nearest other, in no set order. A lone fish has none.
pub fn spacings(world: &World, frame: &[Sighting]) -> Vec<f32> {
    KdTree::new(world, frame.iter().map(|sighting| sighting.position).collect()).nearest_distances()
}
