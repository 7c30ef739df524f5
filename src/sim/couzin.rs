//! The zonal model of Couzin, Krause, James, Ruxton and Franks (2002).

use fearless_simd::prelude::*;
use glam::Vec3;

use super::columns::ColumnsRef;
use super::lanes::{Vectors, only};
use super::noise::Noise;
use super::search::Search;
use super::steering::{Cone, Senses, Steering};
use crate::geometry::NO_DIRECTION;
use crate::scene::Couzin;

/// The zone of repulsion: fish of any type, in any direction. Gives whether there are any, and the way from them.
#[inline(always)]
pub fn repulsion<S: Simd, const D: usize>(simd: S, search: &Search<'_>, lane: usize) -> (bool, Vec3) {
    let (mut away, mut crowded) =
        (Vectors::<S, D>::splat(simd, Vec3::ZERO), fearless_simd::mask32x8::splat(simd, false));
    search.for_each_block::<S, D>(
        simd,
        lane,
        #[inline(always)]
        |block| {
            let too_close =
                block.live & block.squared.simd_lt(search.radius * search.radius) & block.squared.simd_gt(NO_DIRECTION);
            away = away.minus(block.offset.times(only(too_close, block.squared.sqrt().recip())));
            crowded |= too_close;
        },
    );
    (crowded.any_true(), away.sum())
}

/// The zones of orientation and attraction: fish of the same type, outside the blind cone.
/// Gives the sum of the headings in the first, and of the unit offsets in the second.
#[inline(always)]
pub fn orientation_and_attraction<S: Simd, const D: usize>(
    simd: S,
    (search, lane): (&Search<'_>, usize),
    headings: ColumnsRef<'_>,
    (heading, cone): (Vec3, Cone),
    zones: Couzin,
) -> (Vec3, Vec3) {
    let (heading, zero) = (Vectors::<S, D>::splat(simd, heading), Vectors::<S, D>::splat(simd, Vec3::ZERO));
    let (mut along, mut towards) = (zero, zero);
    search.for_each_block(
        simd,
        lane,
        #[inline(always)]
        |block| {
            let seen = cone.sees_in(heading, &block);
            let orients = seen & block.squared.simd_lt(zones.orientation_radius * zones.orientation_radius);
            let attracts = (seen ^ orients) & block.squared.simd_le(zones.attraction_radius * zones.attraction_radius);
            along = along.plus(headings.load(simd, block.first).only(orients));
            towards = towards.plus(block.offset.times(only(attracts, block.squared.sqrt().recip())));
        },
    );
    (along.sum(), towards.sum())
}

/// Each sum is normalized before they are added: raw sums never mill.
#[inline(always)]
pub fn school<S: Simd, const D: usize>(simd: S, senses: &Senses, noise: &Noise) -> Steering<S, D> {
    let mut steering = Steering::straight_on(simd, senses.heading.load(simd));
    // A fish has either the first term or the other two, since the wide search skips the crowded.
    steering.repulsion = senses.away.load(simd).unit();
    steering.alignment = senses.headings.load(simd).unit();
    steering.attraction = senses.towards.load(simd).unit();
    let wish = steering.repulsion.plus(steering.alignment).plus(steering.attraction).unit_or(steering.wish);
    steering.wish = noise.perturb(simd, wish, &senses.luck, 0);
    steering
}
