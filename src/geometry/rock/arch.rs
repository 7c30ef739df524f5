//! The arch: stone along a curve, which is open along x.

use std::f32::consts::PI;

use glam::Vec3;

use crate::geometry::bounds::Sphere;
use crate::geometry::direction::direction_at;

/// The middle of the stone runs along half an ellipse with these radii.
const HALF_SPAN: f32 = 0.76;
const RISE: f32 = 1.12;
/// The stone's radius at the feet and at the crown.
const FOOT_RADIUS: f32 = 0.235;
const CROWN_RADIUS: f32 = 0.14;
/// How many balls it collides as.
const OUTLINES: u64 = 23;

/// The stone at an angle from 0 at one foot to π at the other, as a ball that it lies within there.
pub fn section_at(angle_rad: f32) -> Sphere {
    let turn = direction_at(angle_rad);
    // The last sine is a hair below zero.
    let height = turn.y.max(0.0);
    let center = Vec3::new(0.0, turn.x * HALF_SPAN, height * RISE);
    Sphere { center, radius: FOOT_RADIUS + (CROWN_RADIUS - FOOT_RADIUS) * height }
}

fn section(outline: u64) -> Sphere {
    section_at(PI * outline as f32 / (OUTLINES - 1) as f32)
}

/// A ball about each outline, large enough to hold the stone half way to the next.
pub fn spheres() -> Vec<Sphere> {
    let grown = |outline: u64| {
        let Sphere { center, radius } = section(outline);
        let neighbor = section(if 2 * outline < OUTLINES { outline.saturating_sub(1) } else { outline + 1 });
        let half_gap = PI * (RISE + radius) / (OUTLINES - 1) as f32 / 2.0;
        Sphere { center, radius: libm::hypotf(radius.max(neighbor.radius), half_gap) }
    };
    (0..OUTLINES).map(grown).collect()
}

/// Its two feet, which are all that a flat scene has of it.
pub fn feet() -> [Sphere; 2] {
    [section(0), section(OUTLINES - 1)]
}
