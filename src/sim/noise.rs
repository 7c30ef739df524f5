//! Gaussian turns from tables, so that a step needs no trigonometry and no generator state.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::{Vec2, Vec3};

use crate::geometry::direction_at;

const QUANTILES: usize = 2048;
const BEARINGS: usize = 1024;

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
    LazyLock::new(|| std::array::from_fn(|i| direction_at(TAU * i as f32 / BEARINGS as f32).truncate()));

#[derive(Clone, Debug)]
pub struct Noise {
    /// The cosine and sine of each quantile of the angle.
    turns: Box<[Vec2; QUANTILES]>,
    circle: &'static [Vec2; BEARINGS],
}

impl Noise {
    /// The bits that one turn uses up.
    pub const BITS: u32 = 21;

    pub fn new(deviation_deg: f32) -> Self {
        let turn = |i: usize| direction_at(MAGNITUDES[i] as f32 * deviation_deg.to_radians()).truncate();
        Self { turns: Box::new(std::array::from_fn(turn)), circle: &CIRCLE }
    }

    /// Turns `direction`, a unit vector or zero, by a Gaussian angle about a random perpendicular axis.
    #[inline(always)]
    pub fn perturb<const D: usize>(&self, direction: Vec3, bits: u64) -> Vec3 {
        let turn = self.turns[bits as usize % QUANTILES];
        let bearing = (bits as u32 as usize / QUANTILES) % BEARINGS;
        if D == 2 {
            let sin = f32::from_bits(turn.y.to_bits() ^ ((bearing as u32) << 31));
            return Vec2::new(turn.x, sin).rotate(direction.truncate()).extend(0.0);
        }
        if direction == Vec3::ZERO {
            return direction;
        }
        let ((u, v), bearing) = (direction.any_orthonormal_pair(), self.circle[bearing]);
        direction * turn.x + (u * bearing.x + v * bearing.y) * turn.y
    }
}
