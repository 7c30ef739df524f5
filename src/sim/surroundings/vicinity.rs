//! The obstacles about a few swimmers that are close together, so that one search serves them all.

use glam::Vec3;

use super::obstacles::{Obstacles, earlier, first_hit_among, visit_solids};
use crate::geometry::{Bounds, Hit, Solid};

/// Up to this many solids, it is faster to test all than to ask the broad phase.
const FEW_SOLIDS: usize = u32::BITS as usize;

/// Answers as its obstacles do, about points and paths within one area.
#[derive(Clone, Copy)]
pub struct Vicinity<'a> {
    pub obstacles: &'a Obstacles,
    /// A bit for each solid that may be in the area. Without it, each question goes to the obstacles.
    listed: Option<u32>,
    /// Whether the area is sure to have no solid, side or periodic edge in it, as it is about most of a school.
    pub is_clear: bool,
}

impl<'a> Vicinity<'a> {
    #[inline(always)]
    pub fn everywhere(obstacles: &'a Obstacles) -> Self {
        Self { obstacles, listed: None, is_clear: false }
    }

    #[inline(always)]
    pub fn of(obstacles: &'a Obstacles, area: Bounds) -> Self {
        let world = &obstacles.world;
        if world.period().is_some() && !world.bounds().holds(area) {
            return Self::everywhere(obstacles);
        }
        let listed = if obstacles.solids.len() <= FEW_SOLIDS {
            Some(obstacles.broad_phase.touching(area))
        } else {
            obstacles.has_no_solid_in(area).then_some(0)
        };
        Self { obstacles, listed, is_clear: listed == Some(0) && obstacles.enclosure.holds(area) }
    }

    /// Those of the `listed` solids that may be in `area`.
    #[inline(always)]
    fn solids_in(self, mut listed: u32, area: Bounds) -> impl Iterator<Item = &'a Solid> {
        let indices = std::iter::from_fn(move || {
            let lowest = (listed != 0).then(|| listed.trailing_zeros() as u16)?;
            listed &= listed - 1;
            Some(lowest)
        });
        let touching = indices.filter(move |&index| self.obstacles.broad_phase.may_touch(index, area));
        touching.map(|index| &self.obstacles.solids[usize::from(index)])
    }

    /// As [`Obstacles::for_each_surface`].
    #[inline(always)]
    pub fn for_each_surface(self, point: Vec3, range: f32, mut visit: impl FnMut(f32, Vec3)) {
        let Some(listed) = self.listed else {
            return self.obstacles.for_each_surface(point, range, visit);
        };
        self.obstacles.enclosure.for_each_side(point, range, &mut visit);
        visit_solids(self.solids_in(listed, Bounds::around([point]).grown(range)), point, range, visit);
    }

    /// As [`Obstacles::first_surface`].
    #[inline(always)]
    pub fn first_surface(self, from: Vec3, to: Vec3) -> Option<Hit> {
        let Some(listed) = self.listed else {
            return self.obstacles.first_surface(from, to);
        };
        let solids = self.solids_in(listed, Bounds::around([from, to]));
        earlier(self.obstacles.enclosure.exit(from, to), first_hit_among(solids, from, to))
    }

    /// Whether a body that moves straight between two points is sure to touch nothing.
    #[inline(always)]
    pub fn lets_pass(self, from: Vec3, to: Vec3, body_radius: f32) -> bool {
        let path = Bounds::around([from, to]);
        let meets_no_solid = |listed: u32| first_hit_among(self.solids_in(listed, path), from, to).is_none();
        self.obstacles.enclosure.holds(path.grown(body_radius)) && self.listed.is_some_and(meets_no_solid)
    }
}
