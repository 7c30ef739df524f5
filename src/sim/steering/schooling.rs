//! What a schooling model has to say.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::noise::Noise;
use super::senses::{Crowding, Mates, Senses, Viewer};
use super::wish::Steering;
use super::zones::{Headcount, Ring};
use crate::frame::{Kick, Rule};
use crate::scene::Build;
use crate::sim::neighbors::{ColumnsRef, LANES, Vectors};
use crate::sim::schools::Column;

/// What any model says of itself: its reach, its state, its zones and its words.
pub trait ModelFacts: Send + Sync + 'static {
    /// The radius within which a fish avoids fish of any type.
    fn near_radius(&self) -> f32;

    /// The radius within which a fish schools with its mates: the fish of its type or group.
    fn wide_radius(&self) -> f32;

    /// The farthest that a fish reacts to another.
    fn reach(&self) -> f32 {
        self.near_radius().max(self.wide_radius())
    }

    /// The factor on the sharks' field as a fish feels it.
    fn shark_weight(&self) -> f32;

    /// What each fish carries from step to step. It is in snapshots and the state hash.
    fn columns(&self) -> &'static [Column] {
        &[]
    }

    /// What a fish's `row` of state says of its last kick, if the model has kicks.
    fn last_kick(&self, _row: &[f32]) -> Option<Kick> {
        None
    }

    /// The zones of a fish with this build, innermost first.
    fn rings(&self, build: &Build) -> Vec<Ring>;

    /// The rules that it has a name of its own for.
    fn rule_names(&self) -> &'static [(Rule, &'static str)];

    /// What a fish that `rule` decides for is doing, if the model has words of its own for that.
    fn sentence(&self, rule: Rule, count: Headcount) -> Option<String>;
}

/// The sensing and steering of a model whose fish turn in every step. The engine does the search, leveling, bursts,
/// surfaces, the limits and containment.
///
/// The generic methods must be `#[inline(always)]`, or they are not compiled for the machine's instruction set.
/// No lane's result may depend on another's.
pub trait Schooling: ModelFacts + Sized {
    /// Whether its near sense has no blind cone.
    const FEELS_ALL_ROUND: bool;

    /// The same with the radii of a fish that has `build`.
    fn for_build(&self, build: &Build) -> Self;

    /// Reads the fish of any type within the near radius.
    fn sense_near<S: Simd, const D: usize>(&self, simd: S, viewer: Viewer<'_>) -> Crowding;

    /// Reads the mates within the wide radius. `headings` are theirs.
    fn sense_wide<S: Simd, const D: usize>(&self, simd: S, viewer: Viewer<'_>, headings: ColumnsRef<'_>) -> Mates;

    /// Gives eight fish their terms and their wish. `state` has their values in each column, to read and to change.
    fn steer<S: Simd, const D: usize>(
        &self,
        simd: S,
        senses: &Senses,
        noise: &Noise,
        state: &mut [[f32; LANES]],
    ) -> Steering<S, D>;

    /// Lets the sharks' field, `threat`, outrank the leveled wish. `fear` is its strength, from 0 to 1.
    /// A model that weighs sharks in [`Self::steer`] leaves this out.
    #[inline(always)]
    fn flee<S: Simd, const D: usize>(&self, _steering: &mut Steering<S, D>, _threat: Vectors<S, D>, _fear: f32x8<S>) {}
}
