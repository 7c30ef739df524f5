//! Numbers that look random, but depend only on a key.

use glam::Vec3;

/// The constants of SplitMix64.
const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;
const FIRST_MULTIPLIER: u64 = 0xbf58_476d_1ce4_e5b9;
const SECOND_MULTIPLIER: u64 = 0x94d0_49bb_1331_11eb;

/// How many of 64 random bits make a fraction.
const FRACTION_BITS: u32 = 24;
const _: () = assert!(FRACTION_BITS <= f32::MANTISSA_DIGITS, "more bits could round a fraction up to 1");

/// Scrambles the bits of `key`: the SplitMix64 finalizer.
#[inline(always)]
pub fn scramble(key: u64) -> u64 {
    let key = key.wrapping_add(GOLDEN_GAMMA);
    let key = (key ^ (key >> 30)).wrapping_mul(FIRST_MULTIPLIER);
    let key = (key ^ (key >> 27)).wrapping_mul(SECOND_MULTIPLIER);
    key ^ (key >> 31)
}

/// The number in `0..1` that 64 random bits stand for.
pub fn fraction(bits: u64) -> f32 {
    const STEPS: f32 = (1_u32 << FRACTION_BITS) as f32;
    let top_bits = bits >> (u64::BITS - FRACTION_BITS);
    top_bits as f32 / STEPS
}

/// A repeatable number in `0..1` for each key.
pub fn chance(key: u64) -> f32 {
    fraction(scramble(key))
}

/// A repeatable point in the cube from -1 to 1 for each key.
pub fn jitter(key: u64) -> Vec3 {
    let key = scramble(key);
    Vec3::new(chance(key), chance(key ^ 1), chance(key ^ 2)) * 2.0 - 1.0
}

/// The values that a measure of a template varies over.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub least: f32,
    pub extra: f32,
}

impl Span {
    /// `least` at 0, and all of `extra` more at 1.
    pub fn at(self, fraction: f32) -> f32 {
        self.least + self.extra * fraction
    }

    /// A repeatable value for each key.
    pub fn pick(self, key: u64) -> f32 {
        self.at(chance(key))
    }
}
