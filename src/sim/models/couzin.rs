//! The zonal model of Couzin, Krause, James, Ruxton and Franks (2002).

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, mask32x8};
use glam::Vec3;

use crate::frame::Rule;
use crate::geometry::NO_DIRECTION;
use crate::scene::{Build, Couzin, Trait};
use crate::sim::neighbors::{ColumnsRef, LANES, Vectors, only};
use crate::sim::random::Stream;
use crate::sim::steering::{
    Crowding, Headcount, Mates, ModelFacts, Noise, Ring, Schooling, Senses, Steering, Viewer, Zone,
};

/// A fish ignores its school once the sharks' field reaches the inverse of this.
const FLIGHT_URGENCY: f32 = 2.5;
/// With a zone of orientation below this share of that of attraction, few blocks of candidates have anyone in it.
const SMALL_ORIENTATION_SHARE: f32 = 0.15;

impl ModelFacts for Couzin {
    fn near_radius(&self) -> f32 {
        self.repulsion_radius
    }

    fn wide_radius(&self) -> f32 {
        self.orientation_radius.max(self.attraction_radius)
    }

    fn shark_weight(&self) -> f32 {
        1.0
    }

    fn rings(&self, build: &Build) -> Vec<Ring> {
        let own = self.for_build(build);
        let repulsion = Ring::new(Zone::TooClose, own.repulsion_radius, "Too close");
        let orientation = Ring::new(Zone::Aligning, own.orientation_radius, "To line up with");
        let attraction = Ring::new(Zone::Attracting, own.attraction_radius, "To swim towards");
        vec![
            Ring { takes_any_type: true, takes_unseen: true, ..repulsion },
            orientation,
            Ring { takes_rim: true, ..attraction },
        ]
    }

    fn rule_names(&self) -> &'static [(Rule, &'static str)] {
        &[(Rule::Alignment, "Orientation")]
    }

    fn sentence(&self, rule: Rule, count: Headcount) -> Option<String> {
        let Headcount { aligning, attracting, .. } = count;
        let does_both = matches!(rule, Rule::Alignment | Rule::Attraction) && aligning > 0 && attracting > 0;
        does_both.then(|| format!("Lining up with {aligning} fish and swimming towards {attracting} more"))
    }
}

impl Schooling for Couzin {
    const FEELS_ALL_ROUND: bool = true;

    fn for_build(&self, build: &Build) -> Self {
        Self {
            repulsion_radius: self.repulsion_radius * build[Trait::RepulsionRadius],
            orientation_radius: self.orientation_radius * build[Trait::OrientationRadius],
            attraction_radius: self.attraction_radius * build[Trait::AttractionRadius],
        }
    }

    /// The zone of repulsion: fish in any direction. With any there, the other zones do not count.
    #[inline(always)]
    fn sense_near<S: Simd, const D: usize>(&self, simd: S, viewer: Viewer<'_>) -> Crowding {
        let repulsion_squared = self.repulsion_radius * self.repulsion_radius;
        let mut away = Vectors::<S, D>::splat(simd, Vec3::ZERO);
        let mut is_crowded = mask32x8::splat(simd, false);
        viewer.candidates.for_each_block::<S, D>(
            simd,
            #[inline(always)]
            |block| {
                let is_another = block.live & block.squared.simd_gt(NO_DIRECTION);
                let is_too_close = is_another & block.squared.simd_lt(repulsion_squared);
                let inverse_distance = only(is_too_close, block.squared.sqrt().recip());
                away = away.minus(block.offset.times(inverse_distance));
                is_crowded |= is_too_close;
            },
        );
        Crowding { away: away.sum(), ignores_mates: is_crowded.any_true() }
    }

    /// Outside the blind cone, sums the headings in the zone of orientation and the unit offsets in that of attraction.
    #[inline(always)]
    fn sense_wide<S: Simd, const D: usize>(&self, simd: S, viewer: Viewer<'_>, headings: ColumnsRef<'_>) -> Mates {
        let orientation_squared = self.orientation_radius * self.orientation_radius;
        let attraction_squared = self.attraction_radius * self.attraction_radius;
        let heading = Vectors::<S, D>::splat(simd, viewer.heading);
        let mut along = Vectors::<S, D>::splat(simd, Vec3::ZERO);
        let mut towards = Vectors::<S, D>::splat(simd, Vec3::ZERO);
        let seldom_orients = self.orientation_radius < SMALL_ORIENTATION_SHARE * self.attraction_radius;
        viewer.candidates.for_each_block(
            simd,
            #[inline(always)]
            |block| {
                let mut is_seen = viewer.cone.sees_in(heading, &block);
                let is_inner = block.squared.simd_lt(orientation_squared);
                // Where it could not be predicted, the test would cost more than it saves.
                if !seldom_orients || is_inner.any_true() {
                    let orients = is_seen & is_inner;
                    along = along.plus(headings.load(simd, block.first).only(orients));
                    is_seen ^= orients;
                }
                let attracts = is_seen & block.squared.simd_le(attraction_squared);
                let inverse_distance = only(attracts, block.squared.sqrt().recip());
                towards = towards.plus(block.offset.times(inverse_distance));
            },
        );
        Mates { headings: along.sum(), towards: towards.sum() }
    }

    /// Each sum is normalized before they are added: raw sums never mill.
    #[inline(always)]
    fn steer<S: Simd, const D: usize>(
        &self,
        simd: S,
        senses: &Senses,
        noise: &Noise,
        _state: &mut [[f32; LANES]],
    ) -> Steering<S, D> {
        let heading = senses.heading.load(simd);
        // A fish has either the first term or the other two, since a crowded one ignores its mates.
        let repulsion = senses.away.load(simd).unit();
        let orientation = senses.headings.load(simd).unit();
        let attraction = senses.towards.load(simd).unit();
        let wish = repulsion.plus(orientation).plus(attraction).unit_or(heading);

        let mut steering = Steering::straight_on(simd, heading);
        steering.terms[Rule::Repulsion] = repulsion;
        steering.terms[Rule::Alignment] = orientation;
        steering.terms[Rule::Attraction] = attraction;
        steering.wish = noise.perturb(simd, wish, &senses.luck, Stream::WISH_NOISE);
        steering
    }

    #[inline(always)]
    fn flee<S: Simd, const D: usize>(&self, steering: &mut Steering<S, D>, threat: Vectors<S, D>, fear: f32x8<S>) {
        let urgency = (fear * FLIGHT_URGENCY).min(1.0);
        steering.overrule(Rule::Shark, threat.unit(), urgency);
    }
}
