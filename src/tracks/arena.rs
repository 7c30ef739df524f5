//! Finds the tank that positions lie in.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};

use super::recording::Sighting;
use crate::geometry::{Bounds, direction_at};
use crate::scene::params::SIZE;
use crate::scene::{Boundary, Dimensions, TankShape, Unit, World};

/// No side is shorter than this share of the longest, so that fish which keep to a line still have water.
const LEAST_SIDE_SHARE: f32 = 0.05;
/// The height that a flat arena keeps for when it is made 3D, as a share of its shorter side.
const FLAT_HEIGHT_SHARE: f32 = 0.25;
/// Only the outermost positions decide a circle: those that are farthest along this many directions.
const OUTLINE_DIRECTIONS: usize = 48;
/// These leave the circle's middle within a 3,000th of its radius.
const CENTERING_ROUNDS: u32 = 3000;

/// The smallest box that holds `sightings`, or the smallest upright cylinder if that is smaller still.
pub fn arena_around(sightings: &[Sighting], dimensions: Dimensions, unit: Unit) -> World {
    let mut bounds = Bounds::around(sightings.iter().map(|sighting| sighting.position));
    if bounds.is_empty() {
        bounds = Bounds { min: Vec3::ZERO, max: Vec3::ONE };
    }
    let least_side = (bounds.size().max_element() * LEAST_SIDE_SHARE).max(2.0 * *SIZE.start() as f32);
    let growth = (least_side - bounds.size()).max(Vec3::ZERO) / 2.0;
    let mut min = bounds.min - growth;
    let mut max = bounds.max + growth;

    let floor = (max - min).truncate();
    let (center, radius) = circle_around(sightings, bounds.center().truncate());
    let is_round = radius > least_side && PI * radius * radius < floor.x * floor.y;
    if is_round {
        min = (center - radius).extend(min.z);
        max = (center + radius).extend(max.z);
    }
    if dimensions == Dimensions::Two {
        min.z = 0.0;
        max.z = (floor.min_element() * FLAT_HEIGHT_SHARE).max(least_side);
    }
    let shape = if is_round { TankShape::Round } else { TankShape::Box };
    World { dimensions, min: min.into(), max: max.into(), boundary: Boundary::Tank, shape, unit, solid_bodies: false }
}

/// Bădoiu and Clarkson's method: the middle takes ever smaller steps towards the farthest point.
fn circle_around(sightings: &[Sighting], mut center: Vec2) -> (Vec2, f32) {
    let points = || sightings.iter().map(|sighting| sighting.position.truncate());
    let outline = outline_of(points());
    for round in 1..=CENTERING_ROUNDS {
        let by_distance = |one: &&Vec2, other: &&Vec2| center.distance(**one).total_cmp(&center.distance(**other));
        if let Some(&farthest) = outline.iter().max_by(by_distance) {
            center += (farthest - center) / (round + 1) as f32;
        }
    }
    (center, points().map(|point| center.distance(point)).fold(0.0, f32::max))
}

/// The last of the farthest points along each direction. One pass finds them all, since there may be millions.
fn outline_of(points: impl Iterator<Item = Vec2>) -> Vec<Vec2> {
    let directions: [Vec2; OUTLINE_DIRECTIONS] =
        std::array::from_fn(|index| direction_at(2.0 * PI * index as f32 / OUTLINE_DIRECTIONS as f32).truncate());
    let mut reaches = [f32::NEG_INFINITY; OUTLINE_DIRECTIONS];
    let mut outline = [None; OUTLINE_DIRECTIONS];
    for point in points {
        for (index, &direction) in directions.iter().enumerate() {
            let reach = point.dot(direction);
            if reach >= reaches[index] {
                reaches[index] = reach;
                outline[index] = Some(point);
            }
        }
    }
    outline.into_iter().flatten().collect()
}
