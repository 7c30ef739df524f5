//! Reynolds' boids (1987): alignment, cohesion and separation, weighted and added.

use fearless_simd::prelude::*;
use glam::Vec3;

use crate::frame::Rule;
use crate::geometry::NO_DIRECTION;
use crate::scene::{Boids, Build, Trait};
use crate::sim::neighbors::{ColumnsRef, LANES, Vectors, only};
use crate::sim::random::Stream;
use crate::sim::steering::{
    Crowding, Headcount, Mates, ModelFacts, Noise, Ring, Schooling, Senses, Steering, Viewer, Zone,
};

/// The weight at which alignment or cohesion pulls as hard as a fish holds its own course.
const EVEN_WEIGHT: f32 = 50.0;
/// The strongest separation and shark terms at the even weight, in units of that pull.
const SEPARATION_GAIN: f32 = 4.0;
const SHARK_GAIN: f32 = 4.0;

/// The factor on a rule's term.
#[inline(always)]
fn factor(is_on: bool, weight: f32) -> f32 {
    if is_on { weight / EVEN_WEIGHT } else { 0.0 }
}

impl ModelFacts for Boids {
    fn near_radius(&self) -> f32 {
        self.separation_radius.min(self.view_radius)
    }

    fn wide_radius(&self) -> f32 {
        self.view_radius
    }

    fn shark_weight(&self) -> f32 {
        factor(self.shark_avoidance_on, self.shark_avoidance)
    }

    fn rings(&self, build: &Build) -> Vec<Ring> {
        let own = self.for_build(build);
        let separation = Ring::new(Zone::TooClose, own.near_radius(), "Too close");
        let view = Ring::new(Zone::Aligning, own.view_radius, "Others in view");
        vec![Ring { takes_any_type: true, ..separation }, view]
    }

    fn rule_names(&self) -> &'static [(Rule, &'static str)] {
        &[(Rule::Repulsion, "Separation"), (Rule::Attraction, "Cohesion")]
    }

    fn sentence(&self, rule: Rule, count: Headcount) -> Option<String> {
        match rule {
            Rule::Alignment => Some(format!("Mostly lining up with {} fish", count.mates)),
            Rule::Attraction => Some(format!("Mostly swimming towards the center of {} fish", count.mates)),
            _ => None,
        }
    }
}

impl Schooling for Boids {
    const FEELS_ALL_ROUND: bool = false;

    fn for_build(&self, build: &Build) -> Self {
        Self {
            separation_radius: self.separation_radius * build[Trait::SeparationRadius],
            view_radius: self.view_radius * build[Trait::ViewRadius],
            ..*self
        }
    }

    /// Separation: each fish that is seen pushes, more the closer it is.
    #[inline(always)]
    fn sense_near<S: Simd, const D: usize>(&self, simd: S, viewer: Viewer<'_>) -> Crowding {
        let radius = self.near_radius();
        let heading = Vectors::<S, D>::splat(simd, viewer.heading);
        let mut away = Vectors::<S, D>::splat(simd, Vec3::ZERO);
        viewer.candidates.for_each_block(
            simd,
            #[inline(always)]
            |block| {
                let is_too_close = block.squared.simd_lt(radius * radius) & block.squared.simd_gt(NO_DIRECTION);
                let pushes = is_too_close & viewer.cone.sees_in(heading, &block);
                // An offset times this is 1 - distance / radius long.
                let push_per_unit = block.squared.sqrt().recip() - 1.0 / radius;
                away = away.minus(block.offset.times(only(pushes, push_per_unit)));
            },
        );
        Crowding { away: away.sum(), ignores_mates: false }
    }

    /// Sums the headings of, and the offsets to, the fish that are in view.
    #[inline(always)]
    fn sense_wide<S: Simd, const D: usize>(&self, simd: S, viewer: Viewer<'_>, headings: ColumnsRef<'_>) -> Mates {
        let view_squared = self.view_radius * self.view_radius;
        let heading = Vectors::<S, D>::splat(simd, viewer.heading);
        let mut along = Vectors::<S, D>::splat(simd, Vec3::ZERO);
        let mut towards = Vectors::<S, D>::splat(simd, Vec3::ZERO);
        viewer.candidates.for_each_block(
            simd,
            #[inline(always)]
            |block| {
                let is_seen = viewer.cone.sees_in(heading, &block) & block.squared.simd_lt(view_squared);
                along = along.plus(headings.load(simd, block.first).only(is_seen));
                towards = towards.plus(block.offset.only(is_seen));
            },
        );
        Mates { headings: along.sum(), towards: towards.sum() }
    }

    /// The fish's own heading is part of the sum, so two fish meet halfway instead of swapping headings.
    /// Noise turns each reading of the neighbors on its own.
    #[inline(always)]
    fn steer<S: Simd, const D: usize>(
        &self,
        simd: S,
        senses: &Senses,
        noise: &Noise,
        _state: &mut [[f32; LANES]],
    ) -> Steering<S, D> {
        let heading = senses.heading.load(simd);
        let crowding = senses.away.load(simd);
        let away = noise.perturb(simd, crowding.unit(), &senses.luck, Stream::SEPARATION_NOISE);
        let along = noise.perturb(simd, senses.headings.load(simd).unit(), &senses.luck, Stream::ALIGNMENT_NOISE);
        let towards = noise.perturb(simd, senses.towards.load(simd).unit(), &senses.luck, Stream::COHESION_NOISE);

        let strongest_separation = SEPARATION_GAIN * factor(self.separation_on, self.separation);
        let separation = away.times(crowding.length().min(1.0) * strongest_separation);
        let alignment = along.scaled(factor(self.alignment_on, self.alignment));
        let cohesion = towards.scaled(factor(self.cohesion_on, self.cohesion));
        // The threat carries its weight already, since that also decides the burst.
        let flight = senses.threat.load(simd).scaled(SHARK_GAIN);

        let mut steering = Steering::straight_on(simd, heading);
        steering.terms[Rule::Repulsion] = separation;
        steering.terms[Rule::Alignment] = alignment;
        steering.terms[Rule::Attraction] = cohesion;
        steering.terms[Rule::Shark] = flight;
        steering.wish = heading.plus(separation).plus(alignment).plus(cohesion).plus(flight).unit_or(heading);
        steering
    }
}
