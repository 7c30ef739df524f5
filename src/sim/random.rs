//! A run's random numbers. Each is a hash of the seed, the school, the fish, the step and a named stream, so there is no
//! generator to share between threads or to keep in a snapshot, and a new stream changes no other's numbers.

use std::f32::consts::{FRAC_PI_2, TAU};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::geometry::{fraction, scramble};

/// A school's key stands above this many bits of the step's number.
const STEP_BITS: u32 = 40;
/// The step's number that stands for a fish's birth. No run gets that far.
const BIRTH: u64 = (1 << STEP_BITS) - 1;

/// What a number is drawn for. Two streams are independent of each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// 64 bits of its own. Make one with [`Stream::named`].
    Named { salt: u64 },
    /// [`Stream::NOISE_BITS`] bits. The three noises of steering are drawn for every fish in every step,
    /// so they share one hash.
    Noise { first_bit: u32 },
}

impl Stream {
    pub const NOISE_BITS: u32 = 21;

    /// Turns a fish's whole wish. A model has either this noise or the three below.
    pub const WISH_NOISE: Self = Self::Noise { first_bit: 0 };
    pub const SEPARATION_NOISE: Self = Self::Noise { first_bit: 0 };
    pub const ALIGNMENT_NOISE: Self = Self::Noise { first_bit: Self::NOISE_BITS };
    pub const COHESION_NOISE: Self = Self::Noise { first_bit: 2 * Self::NOISE_BITS };

    /// The stream with this name. Renaming it changes results.
    pub const fn named(name: &str) -> Self {
        // FNV-1a, which is short enough to run at compile time.
        const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x0000_0100_0000_01b3;
        let mut salt = OFFSET_BASIS;
        let mut index = 0;
        while index < name.len() {
            salt = (salt ^ name.as_bytes()[index] as u64).wrapping_mul(PRIME);
            index += 1;
        }
        Self::Named { salt }
    }
}

const _: () = assert!(3 * Stream::NOISE_BITS <= u64::BITS, "the three noises must fit in one hash");

/// All the chance of one fish at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Luck(u64);

impl Luck {
    #[inline(always)]
    pub fn bits(self, stream: Stream) -> u64 {
        match stream {
            Stream::Named { salt } => scramble(self.0 ^ salt),
            Stream::Noise { first_bit } => (self.0 >> first_bit) % (1 << Stream::NOISE_BITS),
        }
    }
}

/// Draws for what needs more than one of a kind. Their functions come from `libm`, which gives the same bits everywhere.
impl Luck {
    /// Another chance, independent of this one and of those with other numbers.
    pub fn again(self, number: u64) -> Self {
        Self(scramble(self.0 ^ scramble(number)))
    }

    /// In `0..1`.
    pub fn uniform(self, stream: Stream) -> f32 {
        fraction(self.bits(stream))
    }

    /// Of mean 0 and deviation 1, by Box and Muller's method.
    pub fn normal(self, stream: Stream) -> f32 {
        let bits = self.bits(stream);
        let angle_rad = TAU * fraction(scramble(bits));
        plane_normal_length(fraction(bits)) * libm::cosf(angle_rad)
    }

    /// Of Rayleigh's distribution, with mean 1.
    pub fn rayleigh(self, stream: Stream) -> f32 {
        plane_normal_length(self.uniform(stream)) / FRAC_PI_2.sqrt()
    }
}

/// The length that the share `share` of standard normal vectors in a plane stay below.
fn plane_normal_length(share: f32) -> f32 {
    (-2.0 * libm::logf(1.0 - share)).sqrt()
}

/// All the chance of one school at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct SchoolLuck(u64);

impl SchoolLuck {
    pub fn at_step(seed: u64, school_key: u64, step: u64) -> Self {
        let moment = scramble((school_key << STEP_BITS) ^ step);
        Self(scramble(scramble(seed) ^ moment))
    }

    /// For what a fish draws once, whenever it joins the run.
    pub fn at_birth(seed: u64, school_key: u64) -> Self {
        Self::at_step(seed, school_key, BIRTH)
    }

    /// What all its fish share.
    pub fn of_all(self) -> Luck {
        Luck(self.0)
    }

    #[inline(always)]
    pub fn of_fish(self, ordinal: u32) -> Luck {
        Luck(scramble(self.0.wrapping_add(ordinal.into())))
    }
}

/// The stream that a fish's start is drawn from, which takes any number of draws.
/// Each fish has its own, so adding fish leaves the others' starts alone.
pub fn start_stream(seed: u64, school_key: u64, ordinal: u32) -> Xoshiro256PlusPlus {
    let school_seed = scramble(scramble(seed).wrapping_add(school_key));
    Xoshiro256PlusPlus::seed_from_u64(school_seed ^ u64::from(ordinal))
}
