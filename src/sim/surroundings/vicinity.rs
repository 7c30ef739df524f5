//! The obstacles about a few swimmers that are close together, so that one search serves them all.

use fearless_simd::prelude::*;
use fearless_simd::{mask32x8, u32x8};
use glam::Vec3;

use super::areas::Areas;
use super::obstacles::{Obstacles, earlier, first_hit_among, visit_solids};
use crate::geometry::{Bounds, Enclosure, Hit, Solid};
use crate::sim::neighbors::{live_lanes, set_lanes};

/// Up to this many solids, it is faster to test all than to ask the broad phase.
const FEW_SOLIDS: usize = u32::BITS as usize;

/// Answers as its obstacles do, about points and paths within one area.
#[derive(Clone, Copy)]
pub struct Vicinity<'a> {
    pub obstacles: &'a Obstacles,
    /// The solids that may be in the area. Without them, each question goes to the obstacles.
    listed: Option<Listed<'a>>,
    /// Whether the area is sure to have no side or periodic edge in it.
    is_inland: bool,
}

/// Indices of solids in rising order: a bit for each among few solids, and a cell's list among many.
#[derive(Clone, Copy, Default)]
struct Listed<'a> {
    bits: u32,
    cell: &'a [u16],
}

impl Iterator for Listed<'_> {
    type Item = u16;

    #[inline(always)]
    fn next(&mut self) -> Option<u16> {
        if self.bits == 0 {
            return self.cell.split_off_first().copied();
        }
        let lowest = self.bits.trailing_zeros() as u16;
        self.bits &= self.bits - 1;
        Some(lowest)
    }
}

impl<'a> Vicinity<'a> {
    #[inline(always)]
    pub fn everywhere(obstacles: &'a Obstacles) -> Self {
        Self { obstacles, listed: None, is_inland: false }
    }

    #[inline(always)]
    fn of(obstacles: &'a Obstacles, area: Bounds) -> Self {
        let world = &obstacles.world;
        if world.period().is_some() && !world.bounds().holds(area) {
            return Self::everywhere(obstacles);
        }
        let listed = if obstacles.solids.len() <= FEW_SOLIDS {
            Some(Listed { bits: obstacles.broad_phase.touching(area), cell: &[] })
        } else {
            obstacles.has_no_solid_in(area).then(Listed::default)
        };
        Self { obstacles, listed, is_inland: obstacles.enclosure.holds(area) }
    }

    /// Gives `visit` the lane of each of the first `count` `areas` that is not clear, and its own vicinity.
    #[inline(always)]
    pub fn for_each_unclear<S: Simd>(
        obstacles: &'a Obstacles,
        areas: Areas<S>,
        count: usize,
        mut visit: impl FnMut(usize, Self),
    ) {
        let simd = areas.simd();
        let whole = Self::of(obstacles, areas.union(count));
        if whole.is_clear() {
            return;
        }
        let mut bits = u32x8::splat(simd, 0);
        for solid_index in whole.listed.unwrap_or_default() {
            bits = areas.overlap(obstacles.broad_phase.bounds(solid_index)).select(bits | 1 << solid_index, bits);
        }
        let Enclosure { planes, circle } = obstacles.enclosure;
        let are_told_apart = whole.listed.is_some() && circle.is_none();
        let are_inland = if are_told_apart { areas.lie_in(planes) } else { mask32x8::splat(simd, whole.is_inland) };
        let are_clear = are_inland & bits.simd_eq(0) & mask32x8::splat(simd, whole.listed.is_some());
        let unclear = (live_lanes(simd, count) & !are_clear).to_bitmask() as u8;
        let inland = are_inland.to_bitmask();
        for &lane in &set_lanes(simd, unclear).to_array()[..unclear.count_ones() as usize] {
            let lane = lane as usize;
            let listed = whole.listed.map(|_| Listed { bits: bits[lane], cell: &[] });
            let own = Self { obstacles, listed, is_inland: inland >> lane & 1 != 0 };
            let own = if listed.is_some() { own } else { own.about(areas.lane(lane)) };
            if !own.is_clear() {
                visit(lane, own);
            }
        }
    }

    /// The part of it that is in `area`. Where the whole was too large to list, this may not be.
    #[inline(always)]
    fn about(self, area: Bounds) -> Self {
        if !self.is_inland || !self.obstacles.can_list(area) {
            return self;
        }
        Self { listed: Some(Listed { bits: 0, cell: self.obstacles.broad_phase.around(area.center()) }), ..self }
    }

    /// Whether the area is sure to have no solid, side or periodic edge in it, as it is about most of a school.
    #[inline(always)]
    fn is_clear(self) -> bool {
        self.is_inland && self.listed.is_some_and(|listed| listed.bits == 0 && listed.cell.is_empty())
    }

    /// Those of the `listed` solids that may be in `area`.
    #[inline(always)]
    fn solids_in(self, listed: Listed<'a>, area: Bounds) -> impl Iterator<Item = &'a Solid> {
        let touching = listed.filter(move |&index| self.obstacles.broad_phase.may_touch(index, area));
        touching.map(|index| &self.obstacles.solids[usize::from(index)])
    }

    /// As [`Obstacles::for_each_surface`].
    #[inline(always)]
    pub fn for_each_surface(self, point: Vec3, range: f32, mut visit: impl FnMut(f32, Vec3)) {
        let Some(listed) = self.listed else {
            return self.obstacles.for_each_surface(point, range, visit);
        };
        if !self.is_inland {
            self.obstacles.enclosure.for_each_side(point, range, &mut visit);
        }
        visit_solids(self.solids_in(listed, Bounds::around([point]).grown(range)), point, range, visit);
    }

    /// As [`Obstacles::first_surface`].
    #[inline(always)]
    pub fn first_surface(self, from: Vec3, to: Vec3) -> Option<Hit> {
        let Some(listed) = self.listed else {
            return self.obstacles.first_surface(from, to);
        };
        let solids = self.solids_in(listed, Bounds::around([from, to]));
        let side = if self.is_inland { None } else { self.obstacles.enclosure.exit(from, to) };
        earlier(side, first_hit_among(solids, from, to))
    }

    /// Whether a body that moves straight between two points is sure to touch nothing.
    #[inline(always)]
    pub fn lets_pass(self, from: Vec3, to: Vec3, body_radius: f32) -> bool {
        let path = Bounds::around([from, to]);
        let meets_no_solid = |listed: Listed<'a>| first_hit_among(self.solids_in(listed, path), from, to).is_none();
        let meets_no_side = self.is_inland || self.obstacles.enclosure.holds(path.grown(body_radius));
        meets_no_side && self.listed.is_some_and(meets_no_solid)
    }
}
