//! What a schooling model has to say.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::noise::Noise;
use super::senses::{Crowding, Mates, Senses, Viewer};
use super::wish::Steering;
use super::zones::{Headcount, Ring};
use crate::frame::Rule;
use crate::sim::neighbors::{ColumnsRef, LANES, Vectors};
use crate::sim::schools::Column;

/// A model's sensing, steering, zones and words. The engine does the search, leveling, bursts, obstacles, the turn limit
/// and containment.
///
/// The generic methods must be `#[inline(always)]`, or they are not compiled for the machine's instruction set.
/// No lane's result may depend on another's.
pub trait Schooling: Send + Sync + 'static {
    /// The radius within which a fish avoids fish of any type.
    fn near_radius(&self) -> f32;

    /// The radius within which a fish schools with its own type.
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

    /// Reads the fish of any type within the near radius.
    fn sense_near<S: Simd, const D: usize>(&self, simd: S, viewer: Viewer<'_>) -> Crowding
    where
        Self: Sized;

    /// Reads the fish of the same type within the wide radius. `headings` are theirs.
    fn sense_wide<S: Simd, const D: usize>(&self, simd: S, viewer: Viewer<'_>, headings: ColumnsRef<'_>) -> Mates
    where
        Self: Sized;

    /// Gives eight fish their terms and their wish. `state` has their values in each column, to read and to change.
    fn steer<S: Simd, const D: usize>(
        &self,
        simd: S,
        senses: &Senses,
        noise: &Noise,
        state: &mut [[f32; LANES]],
    ) -> Steering<S, D>
    where
        Self: Sized;

    /// Lets the sharks' field, `threat`, outrank the leveled wish. `fear` is its strength, from 0 to 1.
    /// A model that weighs sharks in [`Self::steer`] leaves this out.
    #[inline(always)]
    fn flee<S: Simd, const D: usize>(&self, _steering: &mut Steering<S, D>, _threat: Vectors<S, D>, _fear: f32x8<S>)
    where
        Self: Sized,
    {
    }

    /// The zones that the two senses use, innermost first.
    fn rings(&self) -> Vec<Ring>;

    /// The rules that it has a name of its own for.
    fn rule_names(&self) -> &'static [(Rule, &'static str)];

    /// What a fish that `rule` decides for is doing, if the model has words of its own for that.
    fn sentence(&self, rule: Rule, count: Headcount) -> Option<String>;
}
