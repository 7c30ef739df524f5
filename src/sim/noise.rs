//! Gaussian turns from tables, so that a step needs no trigonometry and no generator state.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec2;

use super::lanes::{LANES, Packed, Vectors};
use crate::geometry::direction_at;

const QUANTILES: usize = 2048;
const BEARINGS: usize = 1024;
const BITS_PER_DRAW: u32 = (QUANTILES * BEARINGS).ilog2();

/// The magnitudes of a standard normal variable at evenly spaced probabilities.
static MAGNITUDES: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let mut z = 0.0;
    let quantile = |i: usize| {
        let share = (i as f64 + 0.5) / QUANTILES as f64;
        for _ in 0..6 {
            let density = libm::exp(-z * z / 2.0) * (2.0 / std::f64::consts::PI).sqrt();
            z += (share - libm::erf(z / std::f64::consts::SQRT_2)) / density;
        }
        z
    };
    (0..QUANTILES).map(quantile).collect()
});

static CIRCLE: LazyLock<[Vec2; BEARINGS]> =
    LazyLock::new(|| std::array::from_fn(|i| direction_at(TAU * (i as f32 + 0.5) / BEARINGS as f32).truncate()));

#[derive(Clone, Debug)]
pub struct Noise {
    /// The cosine and sine of each quantile of the angle.
    turns: Box<[Vec2; QUANTILES]>,
    circle: &'static [Vec2; BEARINGS],
}

impl Noise {
    pub fn new(deviation_deg: f32) -> Self {
        let turn = |i: usize| direction_at(MAGNITUDES[i] as f32 * deviation_deg.to_radians()).truncate();
        Self { turns: Box::new(std::array::from_fn(turn)), circle: &CIRCLE }
    }

    /// Turns each direction, a unit vector or zero, by a Gaussian angle about a random perpendicular axis.
    /// A lane's angle and axis come from its `luck`; each `draw`, from 0 to 2, uses other bits of it.
    #[inline(always)]
    pub fn perturb<S: Simd, const D: usize>(
        &self,
        simd: S,
        direction: Vectors<S, D>,
        luck: &[u64; LANES],
        draw: u32,
    ) -> Vectors<S, D> {
        let (mut turns, mut bearings) = (Packed::default(), Packed::default());
        for (lane, luck) in luck.iter().enumerate() {
            let bits = (luck >> (draw * BITS_PER_DRAW)) as usize;
            turns.set(lane, self.turns[bits % QUANTILES].extend(0.0));
            bearings.set(lane, self.circle[bits / QUANTILES % BEARINGS].extend(0.0));
        }
        let (turn, bearing) = (turns.load::<S, 2>(simd), bearings.load::<S, 2>(simd));
        let side = if D == 2 {
            direction.left().times(f32x8::splat(simd, 1.0).copysign(bearing.x))
        } else {
            // Two unit vectors across the direction, after Duff et al. (2017).
            let Vectors { x, y, z } = direction;
            let sign = f32x8::splat(simd, 1.0).copysign(z);
            let a = -(sign + z).recip();
            let u = Vectors { x: sign * x * x * a + 1.0, y: sign * x * y * a, z: -sign * x };
            let v = Vectors { x: x * y * a, y: sign + y * y * a, z: -y };
            u.times(bearing.x).plus(v.times(bearing.y)).only(direction.is_some())
        };
        direction.times(turn.x).plus(side.times(turn.y))
    }
}
