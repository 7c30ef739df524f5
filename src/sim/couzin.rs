//! The zonal model of Couzin, Krause, James, Ruxton and Franks (2002).

use fearless_simd::prelude::*;
use glam::Vec3;

use super::lanes::{Vectors, only};
use super::near::{NearGrid, Search};
use super::noise::Noise;
use super::school::Fish;
use super::steering::{Senses, Terms};
use super::wide::Tally;
use crate::geometry::{NO_DIRECTION, unit, unit_or};
use crate::scene::Couzin;

/// The zone of repulsion: fish of any type, in any direction.
#[inline(always)]
pub fn repulsion<S: Simd, const D: usize>(simd: S, near: &NearGrid, search: &Search, fish: &Fish) -> Senses {
    let mut away = Vectors::<S, D>::splat(simd, Vec3::ZERO);
    let mut crowded = fearless_simd::mask32x8::splat(simd, false);
    near.for_each_block::<S, D>(
        simd,
        search,
        fish.position,
        #[inline(always)]
        |block| {
            let too_close = block.within & block.squared.simd_gt(NO_DIRECTION);
            away = away.minus(block.offset.times(only(too_close, block.squared.sqrt().recip())));
            crowded |= too_close;
        },
    );
    Senses { crowded: crowded.any_true(), away: away.sum(), ..Senses::default() }
}

/// The zones of orientation and attraction: fish of the same type, outside the blind cone.
#[derive(Clone, Copy)]
pub struct Zones<S: Simd, const D: usize> {
    orientation_radius: f32,
    attraction_radius: f32,
    view_cosine: f32,
    pub headings: Vectors<S, D>,
    pub towards: Vectors<S, D>,
}

impl<S: Simd, const D: usize> Zones<S, D> {
    #[inline(always)]
    pub fn new(simd: S, zones: &Couzin, view_cosine: f32) -> Self {
        let zero = Vectors::splat(simd, Vec3::ZERO);
        let Couzin { orientation_radius, attraction_radius, .. } = *zones;
        Self { orientation_radius, attraction_radius, view_cosine, headings: zero, towards: zero }
    }
}

impl<S: Simd, const D: usize> Tally<S, D> for Zones<S, D> {
    #[inline(always)]
    fn add(&mut self, simd: S, heading: Vectors<S, D>, offset: Vectors<S, D>, other: &Fish) {
        let distance = offset.dot(offset).sqrt();
        // Being strict, this also leaves out the focal fish itself.
        let seen = offset.dot(heading).simd_gt(distance * self.view_cosine);
        let orients = seen & distance.simd_lt(self.orientation_radius);
        let attracts = (seen ^ orients) & distance.simd_le(self.attraction_radius);
        self.headings = self.headings.plus(Vectors::splat(simd, other.heading).only(orients));
        self.towards = self.towards.plus(offset.times(only(attracts, distance.recip())));
    }
}

/// The terms and the noisy wish. Each sum is normalized before they are added: raw sums never mill.
#[inline(always)]
pub fn school<const D: usize>(heading: Vec3, senses: &Senses, noise: &Noise, bits: u64) -> (Terms, Vec3) {
    let (terms, wish) = if senses.crowded {
        let repulsion = unit(senses.away);
        (Terms { repulsion, ..Terms::default() }, if repulsion == Vec3::ZERO { heading } else { repulsion })
    } else {
        let (alignment, attraction) = (unit(senses.headings), unit(senses.towards));
        (Terms { alignment, attraction, ..Terms::default() }, unit_or(alignment + attraction, heading))
    };
    (terms, noise.perturb::<D>(wish, bits))
}
