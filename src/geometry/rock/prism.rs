//! One of the hexagonal prisms that a boulder's core is put together from.

use std::f32::consts::TAU;

use glam::Vec3;

use crate::geometry::direction::direction_at;
use crate::geometry::random::chance;

/// An outline of a prism, as shares of its radius and its height.
struct PrismRing {
    width: f32,
    rise: f32,
}

const PRISM_SIDES: u32 = 6;
const PRISM_RINGS: [PrismRing; 3] =
    [PrismRing { width: 1.0, rise: 0.0 }, PrismRing { width: 0.9, rise: 0.86 }, PrismRing { width: 0.64, rise: 1.0 }];
/// The gradient of a prism's top.
const TOP_SLOPE: f32 = 0.28;
/// How much nearer to the rock's axis a prism's top is than its foot.
const INWARD_LEAN: f32 = 0.1;

/// The closed surface of a prism with a bevelled, sloping top. `key` decides how it is turned and which way it slopes.
pub fn triangles(foot_center: Vec3, radius: f32, height: f32, key: u64) -> Vec<[Vec3; 3]> {
    let slope = direction_at(TAU * chance(key)) * TOP_SLOPE;
    let turns = chance(key + 1);
    let corner = |ring: &PrismRing, side: u32| {
        let angle_rad = TAU * (side as f32 / PRISM_SIDES as f32 + turns);
        let outward = direction_at(angle_rad) * radius * ring.width;
        let center = foot_center * (1.0 - INWARD_LEAN * ring.rise);
        let sloped_height = height + outward.dot(slope) * height.min(1.0);
        center + outward + Vec3::Z * ring.rise * sloped_height
    };
    let outlines: [Vec<Vec3>; 3] = PRISM_RINGS.map(|ring| (0..PRISM_SIDES).map(|side| corner(&ring, side)).collect());
    let [foot, shoulder, top] = &outlines;
    let mut triangles = Vec::new();
    for this in 0..foot.len() {
        let next = (this + 1) % foot.len();
        triangles.extend([
            [middle(foot), foot[next], foot[this]],
            [foot[this], foot[next], shoulder[next]],
            [foot[this], shoulder[next], shoulder[this]],
            [shoulder[this], shoulder[next], top[next]],
            [shoulder[this], top[next], top[this]],
            [middle(top), top[this], top[next]],
        ]);
    }
    triangles
}

fn middle(outline: &[Vec3]) -> Vec3 {
    outline.iter().sum::<Vec3>() / outline.len() as f32
}
