//! Smooth noise, for the shapes of rocks and the grain of surfaces.

use glam::{IVec3, Vec3};

use crate::geometry::{jitter, scramble};

/// Gradient noise, from about -1 to 1, with a bump or a dent in each unit cell. It repeats after `period` cells.
pub fn noise(point: Vec3, period: i32, seed: u64) -> f32 {
    let cell = point.floor();
    let within = point - cell;
    let eased = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    let mut sum = 0.0;
    for corner in 0..8 {
        let step = IVec3::new(corner & 1, (corner >> 1) & 1, corner >> 2);
        let weight = Vec3::select(step.cmpeq(IVec3::ONE), eased, 1.0 - eased).element_product();
        if weight > 0.0 {
            let place = (cell.as_ivec3() + step).rem_euclid(IVec3::splat(period));
            let key = scramble(seed) ^ (place.x + period * (place.y + period * place.z)) as u64;
            sum += weight * jitter(key).dot(within - step.as_vec3());
        }
    }
    2.0 * sum
}
