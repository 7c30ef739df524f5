//! What each fish draws once.

use crate::frame::Builds;
use crate::scene::{Build, FishType, Trait};
use crate::sim::random::{SchoolLuck, Stream};

/// No fish is more standard deviations from its type than this, which bounds how far a search has to reach.
const MOST_DEVIATIONS: f32 = 4.0;

/// The builds of a school's fish. Each follows from the school's luck, the fish's ordinal and the type's variation,
/// so a fish keeps its rank among the others through any edit.
#[derive(Clone, Debug, Default)]
pub struct Traits {
    pub builds: Builds,
    /// The greatest factor on the length, if they differ.
    longest: Option<f32>,
    /// What they were drawn for.
    spreads: [f32; Trait::ALL.len()],
    ordinals: u32,
}

impl Traits {
    /// Makes it hold `ordinals` fish of `fish_type`.
    pub fn fit(&mut self, fish_type: &FishType, ordinals: u32, luck: SchoolLuck) {
        let spreads = Trait::ALL.map(|which| fish_type.spread(which));
        if spreads == self.spreads && ordinals == self.ordinals {
            return;
        }
        let mut builds = Vec::new();
        for (which, spread) in Trait::ALL.into_iter().zip(spreads).filter(|&(_, spread)| spread > 0.0) {
            builds.resize(ordinals as usize, Build::TYPICAL);
            // Log-normal, so positive, with a mean of 1 and the standard deviation `spread`.
            let log_variance = libm::log1pf(spread * spread);
            let stream = Stream::named(which.key());
            for (ordinal, build) in (0..).zip(&mut builds) {
                let deviations = luck.of_fish(ordinal).normal(stream).clamp(-MOST_DEVIATIONS, MOST_DEVIATIONS);
                build[which] = libm::expf(deviations * log_variance.sqrt() - log_variance / 2.0);
            }
        }
        let longest = builds.iter().map(|build| build[Trait::Length]).reduce(f32::max);
        *self = Self { builds: Builds::new(builds), longest, spreads, ordinals };
    }

    /// The length of the longest fish, in that of its type.
    pub fn longest(&self) -> f32 {
        self.longest.unwrap_or(1.0)
    }
}
