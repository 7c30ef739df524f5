//! Gaussian turns from tables, so that a step needs no trigonometry and no generator state.

use std::f32::consts::TAU;
use std::f64::consts::{PI, SQRT_2};
use std::sync::{Arc, LazyLock};

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec2;

use crate::geometry::direction_at;
use crate::sim::neighbors::{LANES, Packed, Vectors};
use crate::sim::random::{Luck, Stream};

/// How many equally likely sizes a turn has, and how many sides it can go to.
const QUANTILES: usize = 2048;
const BEARINGS: usize = 1024;
/// From the quantile before, this many of Newton's steps find the next to full precision.
const NEWTON_STEPS: usize = 6;

const _: () =
    assert!(QUANTILES * BEARINGS == 1 << Stream::NOISE_BITS, "a draw picks a size and a side with all its bits");

/// The magnitudes of a standard normal variable at evenly spaced probabilities.
static MAGNITUDES: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let mut magnitudes = Vec::with_capacity(QUANTILES);
    let mut z = 0.0;
    for quantile in 0..QUANTILES {
        let share = (quantile as f64 + 0.5) / QUANTILES as f64;
        for _ in 0..NEWTON_STEPS {
            let density = libm::exp(-z * z / 2.0) * (2.0 / PI).sqrt();
            z += (share - libm::erf(z / SQRT_2)) / density;
        }
        magnitudes.push(z);
    }
    magnitudes
});

/// Evenly spaced points of the unit circle.
static CIRCLE: LazyLock<[Vec2; BEARINGS]> = LazyLock::new(|| {
    std::array::from_fn(|bearing| direction_at(TAU * (bearing as f32 + 0.5) / BEARINGS as f32).truncate())
});

/// Random turns of one standard deviation. A clone shares the table.
#[derive(Clone, Debug)]
pub struct Noise {
    pub(super) deviation_deg: f32,
    /// The cosine and sine of each quantile of the angle.
    turns: Arc<[Vec2; QUANTILES]>,
    circle: &'static [Vec2; BEARINGS],
}

impl Noise {
    pub(super) fn new(deviation_deg: f32) -> Self {
        let turn = |quantile: usize| direction_at(MAGNITUDES[quantile] as f32 * deviation_deg.to_radians()).truncate();
        Self { deviation_deg, turns: Arc::new(std::array::from_fn(turn)), circle: &CIRCLE }
    }

    /// Turns each direction, a unit vector or zero, by a Gaussian angle about a random perpendicular axis.
    /// A lane's angle and axis come from `stream` of its `luck`.
    #[inline(always)]
    pub fn perturb<S: Simd, const D: usize>(
        &self,
        simd: S,
        direction: Vectors<S, D>,
        luck: &[Luck; LANES],
        stream: Stream,
    ) -> Vectors<S, D> {
        let mut turns = Packed::default();
        let mut bearings = Packed::default();
        for (lane, luck) in luck.iter().enumerate() {
            let bits = luck.bits(stream) as usize;
            turns.set(lane, self.turns[bits % QUANTILES].extend(0.0));
            bearings.set(lane, self.circle[bits / QUANTILES % BEARINGS].extend(0.0));
        }
        let Vectors { x: cos, y: sin, .. } = turns.load::<S, 2>(simd);
        let side = side_at(simd, direction, bearings.load(simd));
        direction.times(cos).plus(side.times(sin))
    }
}

/// The unit vector across `direction` at `bearing` round it: in a plane, to the left or to the right.
#[inline(always)]
fn side_at<S: Simd, const D: usize>(simd: S, direction: Vectors<S, D>, bearing: Vectors<S, 2>) -> Vectors<S, D> {
    let one = f32x8::splat(simd, 1.0);
    if D == 2 {
        return direction.left().times(one.copysign(bearing.x));
    }
    // Two unit vectors across the direction, after Duff et al. (2017).
    let Vectors { x, y, z } = direction;
    let sign = one.copysign(z);
    let factor = -(sign + z).recip();
    let first = Vectors { x: sign * x * x * factor + 1.0, y: sign * x * y * factor, z: -sign * x };
    let second = Vectors { x: x * y * factor, y: sign + y * y * factor, z: -y };
    first.times(bearing.x).plus(second.times(bearing.y)).only(direction.is_some())
}
