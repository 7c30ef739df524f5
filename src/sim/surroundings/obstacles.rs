//! Where swimmers may be, and how they get there without passing through anything.

use glam::Vec3;

use super::broad_phase::BroadPhase;
use crate::geometry::{Hit, Solid, unit_or};
use crate::scene::{Boundary, World};

/// A path counts as a little longer than it is, to cover rounding.
const PATH_MARGIN: f32 = 1.001;
/// A move is tried straight, and once more sliding along what it ran into.
const TRIES_PER_MOVE: usize = 2;
/// The shares of a heading's and of a move's part into a surface that are taken away. Above 1, they lead off it.
const HEADING_REBOUND: f32 = 1.3;
const MOVE_REBOUND: f32 = 1.05;
/// A body too large for its tank is kept only this share of the tank's size from the sides.
const MOST_INSET_SHARE: f32 = 0.25;

/// The solids of a scene behind a broad phase, and the world's own limits.
#[derive(Debug)]
pub struct Obstacles {
    pub world: World,
    pub solids: Vec<Solid>,
    margin: f32,
    broad_phase: BroadPhase,
}

/// Where a move ends.
pub struct Arrival {
    pub position: Vec3,
    pub heading: Vec3,
}

impl Obstacles {
    /// `margin` is the farthest that anything looks ahead.
    pub fn new(world: World, solids: Vec<Solid>, margin: f32) -> Self {
        let broad_phase = BroadPhase::new(&solids, margin, world.is_flat());
        Self { world, solids, margin, broad_phase }
    }

    /// How far from a point [`Self::around`] is sure to find a solid.
    pub fn margin(&self) -> f32 {
        self.margin
    }

    /// Solids that include all those within the margin of `point`.
    #[inline(always)]
    pub fn around(&self, point: Vec3) -> impl Iterator<Item = &Solid> {
        let solid_indices = self.broad_phase.around(point);
        solid_indices.iter().map(|&solid_index| &self.solids[usize::from(solid_index)])
    }

    /// Whether there is nothing to steer round or run into.
    pub fn is_open_water(&self) -> bool {
        self.solids.is_empty() && self.world.boundary != Boundary::Tank
    }

    /// Whether a swimmer's center may be at `point`.
    pub fn is_free(&self, point: Vec3) -> bool {
        let is_in_world = self.world.boundary == Boundary::Open || self.world.bounds().contains(point);
        is_in_world && !self.around(point).any(|solid| solid.contains(point))
    }

    /// The first solid on the straight path between two points.
    #[inline(always)]
    pub fn first_hit(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        let length = from.distance(to) * PATH_MARGIN;
        if length <= self.margin {
            first_hit_among(self.around(from), from, to, length)
        } else {
            first_hit_among(self.solids.iter(), from, to, length)
        }
    }

    /// `point`, brought at least `inset` inside a tank's sides.
    #[inline(always)]
    pub(super) fn inside_tank(&self, point: Vec3, inset: f32) -> Vec3 {
        if self.world.boundary != Boundary::Tank {
            return point;
        }
        let tank = self.world.bounds();
        let inset = (tank.size() * MOST_INSET_SHARE).min(Vec3::splat(inset));
        point.max(tank.min + inset).min(tank.max - inset)
    }

    /// Moves a swimmer from `from`, which is free, towards `to`. What it runs into, it slides along and is
    /// turned by; if that is blocked too it stays. So the straight path to the result is always clear.
    #[inline(always)]
    pub fn travel(&self, from: Vec3, mut to: Vec3, mut heading: Vec3, body_radius: f32) -> Arrival {
        for _ in 0..TRIES_PER_MOVE {
            let inside = self.inside_tank(to, body_radius);
            if inside != to {
                let side_normal = unit_or(inside - to, heading);
                heading = deflect(heading, side_normal);
            }
            let wrapped = self.world.wrap(inside);
            let Some(hit) = self.first_hit(from, inside).or_else(|| self.hit_beyond_edge(from, inside, wrapped)) else {
                return Arrival { position: wrapped, heading };
            };
            let normal = unit_or(self.world.flatten(hit.normal), -heading);
            heading = deflect(heading, normal);
            let into_surface = (inside - from).dot(normal).min(0.0);
            to = inside - normal * (MOVE_REBOUND * into_surface);
        }
        Arrival { position: from, heading }
    }

    /// A path across the edge of a periodic world is also tested where it comes back in, ending at `wrapped`.
    #[inline(always)]
    fn hit_beyond_edge(&self, from: Vec3, to: Vec3, wrapped: Vec3) -> Option<Hit> {
        if wrapped == to {
            return None;
        }
        self.first_hit(from + (wrapped - to), wrapped)
    }
}

/// The first of `solids` on a path that is at most `length` long.
#[inline(always)]
fn first_hit_among<'a>(solids: impl Iterator<Item = &'a Solid>, from: Vec3, to: Vec3, length: f32) -> Option<Hit> {
    let mut first: Option<Hit> = None;
    for solid in solids {
        if solid.is_within(from, length)
            && let Some(hit) = solid.hit(from, to)
            && first.is_none_or(|first| hit.fraction < first.fraction)
        {
            first = Some(hit);
        }
    }
    first
}

/// `heading` after it meets a surface that faces along `normal`.
#[inline(always)]
fn deflect(heading: Vec3, normal: Vec3) -> Vec3 {
    let into_surface = heading.dot(normal).min(0.0);
    unit_or(heading - normal * (HEADING_REBOUND * into_surface), normal)
}
