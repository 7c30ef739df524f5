//! The tail beat, in two parts that add up to the body wave which Shoal draws.
//!
//! The *wag* turns the whole body, so it stays with any mesh that takes the body's place. The *bend* is the rest.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Quat, Vec2};

use crate::render::sway;

/// Two bent shapes would do, but with weights below zero, which Blender cuts off.
pub const BENT_SHAPES: usize = 3;
/// A harder beat bends the body no further.
const MOST_EFFORT: f32 = 1.6;
/// Where along the body, which is 1 long, a straight line is fitted to the wave.
const STATIONS: [f32; 6] = [-0.5, -0.3, -0.1, 0.1, 0.3, 0.5];

/// One moment of a swimmer's beat.
#[derive(Clone, Copy)]
pub struct Beat {
    pub phase_rad: f32,
    /// Multiplies the wave.
    pub effort: f32,
}

#[derive(Clone, Copy)]
pub struct Wave {
    /// The slope of the line through the wave, at the phases of 0 and a quarter turn. It is a sinusoid too.
    slopes: Vec2,
}

impl Wave {
    pub fn fitted() -> Self {
        let spread: f32 = STATIONS.iter().map(|x| x * x).sum();
        let slope_at = |phase_rad| STATIONS.iter().map(|&x| x * sway(x, phase_rad)).sum::<f32>() / spread;
        Self { slopes: Vec2::new(slope_at(0.0), slope_at(FRAC_PI_2)) }
    }

    fn slope_at(self, phase_rad: f32) -> f32 {
        self.slopes.dot(Vec2::from_angle(phase_rad))
    }

    /// In the body's own space.
    pub fn wag(self, beat: Beat) -> Quat {
        Quat::from_rotation_z(self.slope_at(beat.phase_rad) * beat.effort.min(MOST_EFFORT))
    }

    /// How far to the left one of the [`BENT_SHAPES`] has the point at `x`.
    pub fn bend(self, shape: usize, x: f32) -> f32 {
        let phase_rad = phase_of(shape);
        // A weight swings by a half, and the squares of evenly spaced cosines add up to half their number.
        let gain = 4.0 * MOST_EFFORT / BENT_SHAPES as f32;
        gain * (sway(x, phase_rad) - x * self.slope_at(phase_rad))
    }
}

impl Beat {
    /// Of the bent shapes, each from 0 to 1. Equal weights cancel out.
    pub fn weights(self) -> [f32; BENT_SHAPES] {
        let swing = 0.5 * self.effort.min(MOST_EFFORT) / MOST_EFFORT;
        std::array::from_fn(|shape| 0.5 + swing * (self.phase_rad - phase_of(shape)).cos())
    }
}

fn phase_of(shape: usize) -> f32 {
    TAU * shape as f32 / BENT_SHAPES as f32
}

#[cfg(test)]
mod tests {
    use glam::Vec3;

    use super::*;

    #[test]
    fn the_wag_and_the_bend_add_up_to_the_drawn_wave() {
        let wave = Wave::fitted();
        for phase_rad in [0.0, 1.0, 2.5, 4.0, 5.5] {
            for x in [-0.5, -0.2, 0.0, 0.5] {
                let beat = Beat { phase_rad, effort: 0.8 };
                let bend: f32 = (0..BENT_SHAPES).map(|shape| beat.weights()[shape] * wave.bend(shape, x)).sum();
                let baked = wave.wag(beat) * Vec3::new(x, bend, 0.0);
                let drawn = 0.8 * sway(x, phase_rad);
                assert!((baked.y - drawn).abs() < 1e-3, "at {x} and {phase_rad}: {} is not {drawn}", baked.y);
            }
        }
    }
}
