//! How far a camera may zoom: the limits of a plan's height and of an orbit's distance, in units.

pub const NEAREST: f32 = 0.05;
pub const FARTHEST: f32 = 1e10;

pub fn clamp(units: f32) -> f32 {
    units.clamp(NEAREST, FARTHEST)
}

pub fn allows(units: f32) -> bool {
    (NEAREST..=FARTHEST).contains(&units)
}
