//! Where swimmers may be, and how they get there without passing through anything.

use glam::Vec3;

use super::broad_phase::BroadPhase;
use crate::geometry::{Bounds, Enclosure, Hit, Solid, jitter, unit_or};
use crate::scene::World;

/// Covers the rounding of a path that is just twice the margin long. The broad phase leaves room for it.
const PATH_MARGIN: f32 = 1.001;
/// A move is tried straight, and once more sliding along what it ran into.
const TRIES_PER_MOVE: usize = 2;
/// The shares of a heading's and of a move's part into a surface that are taken away. Above 1, they lead off it.
const HEADING_REBOUND: f32 = 1.3;
const MOVE_REBOUND: f32 = 1.05;
/// How far along each axis the heading of a swimmer that flips round may stray.
const FLIP_SCATTER: f32 = 0.3;

/// The solids of a scene behind a broad phase, and the world's own limits.
#[derive(Debug)]
pub struct Obstacles {
    pub world: World,
    pub solids: Vec<Solid>,
    pub(super) enclosure: Enclosure,
    margin: f32,
    is_open_water: bool,
    pub(super) broad_phase: BroadPhase,
}

/// Where a move ends.
pub struct Arrival {
    pub position: Vec3,
    pub heading: Vec3,
}

impl Obstacles {
    /// A look of up to `margin` all round, or twice that along a line, is fast.
    pub fn new(world: World, solids: Vec<Solid>, margin: f32) -> Self {
        let broad_phase = BroadPhase::new(&world, &solids, margin);
        Self::behind(broad_phase, world, solids, margin)
    }

    /// The same solids one step on, where keyframes have taken them. It answers as [`Self::new`] would.
    pub fn following(&self, world: World, solids: Vec<Solid>, margin: f32) -> Self {
        if solids.len() != self.solids.len() {
            return Self::new(world, solids, margin);
        }
        let broad_phase = self.broad_phase.following(&world, &self.solids, &solids, margin);
        Self::behind(broad_phase, world, solids, margin)
    }

    fn behind(broad_phase: BroadPhase, world: World, solids: Vec<Solid>, margin: f32) -> Self {
        let enclosure = world.enclosure();
        let is_open_water = solids.is_empty() && enclosure == Enclosure::ENDLESS;
        Self { world, solids, enclosure, margin, is_open_water, broad_phase }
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

    /// The solids whose boxes come within `reach` of `point` along every axis. Within the margin it is fast.
    pub(super) fn within(&self, point: Vec3, reach: f32) -> impl Iterator<Item = &Solid> {
        let area = Bounds::around([point]).grown(reach);
        let is_listed = reach <= self.margin;
        let listed = if is_listed { self.broad_phase.around(point) } else { &[] };
        let all = 0..if is_listed { 0 } else { self.solids.len() as u16 };
        let touching = listed.iter().copied().chain(all).filter(move |&index| self.broad_phase.may_touch(index, area));
        touching.map(|solid_index| &self.solids[usize::from(solid_index)])
    }

    /// Solids that include all those in `area` that are within the margin of `point`.
    #[inline(always)]
    fn around_in(&self, point: Vec3, area: Bounds) -> impl Iterator<Item = &Solid> {
        let solid_indices = self.broad_phase.around(point).iter();
        let touching = solid_indices.filter(move |&&solid_index| self.broad_phase.may_touch(solid_index, area));
        touching.map(|&solid_index| &self.solids[usize::from(solid_index)])
    }

    /// Whether there is nothing to steer round or run into.
    pub fn is_open_water(&self) -> bool {
        self.is_open_water
    }

    /// Whether the solids about the center of `area` include all those in it.
    #[inline(always)]
    pub(super) fn can_list(&self, area: Bounds) -> bool {
        area.size().max_element() <= 2.0 * self.margin * PATH_MARGIN
    }

    /// False if it has one, or is too large to tell quickly.
    #[inline(always)]
    pub(super) fn has_no_solid_in(&self, area: Bounds) -> bool {
        self.can_list(area) && self.around_in(area.center(), area).next().is_none()
    }

    /// Whether a swimmer's center may be at `point`.
    pub fn is_free(&self, point: Vec3) -> bool {
        let is_in_world = self.enclosure.contains(point) && self.world.wrap(point) == point;
        is_in_world && !self.around(point).any(|solid| solid.contains(point))
    }

    /// The first solid on the straight path from a point in the world to any other, also across a periodic edge.
    #[inline(always)]
    pub fn first_hit(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        if self.solids.is_empty() {
            return None;
        }
        let mut first = self.first_hit_in_place(from, to);
        if self.world.period().is_some() {
            for shift in self.world.shifts_towards(to) {
                first = earlier(first, self.first_hit_in_place(from + shift, to + shift));
            }
        }
        first
    }

    #[inline(always)]
    fn first_hit_in_place(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        let middle = from.midpoint(to);
        if from.distance_squared(middle) <= self.margin * self.margin * PATH_MARGIN {
            first_hit_among(self.around_in(middle, Bounds::around([from, to])), from, to)
        } else {
            first_hit_among(self.solids.iter(), from, to)
        }
    }

    /// The first solid or side on the straight path between two points.
    #[inline(always)]
    pub fn first_surface(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        earlier(self.enclosure.exit(from, to), self.first_hit(from, to))
    }

    /// Whether a solid stands between `eye` and what is at `offset` from it.
    #[inline(always)]
    pub fn hides(&self, eye: Vec3, offset: Vec3) -> bool {
        self.first_hit(eye, eye + offset).is_some()
    }

    /// Gives `visit` the distance from `point` to each side and solid that is nearer than `range`, and the way off it.
    /// `range` must be within the margin.
    #[inline(always)]
    pub fn for_each_surface(&self, point: Vec3, range: f32, mut visit: impl FnMut(f32, Vec3)) {
        self.enclosure.for_each_side(point, range, &mut visit);
        self.for_each_solid_in_place(point, range, &mut visit);
        if self.world.period().is_some() {
            for shift in self.world.shifts_near(point, range) {
                self.for_each_solid_in_place(point + shift, range, &mut visit);
            }
        }
    }

    #[inline(always)]
    fn for_each_solid_in_place(&self, point: Vec3, range: f32, visit: impl FnMut(f32, Vec3)) {
        visit_solids(self.around_in(point, Bounds::around([point]).grown(range)), point, range, visit);
    }

    /// Moves a swimmer from `from`, which is free, towards `to`. What it runs into, it slides along and is
    /// turned by; if that is blocked too it stays, and flips round. So the straight path to the result is always clear.
    #[inline(always)]
    pub fn travel(&self, from: Vec3, mut to: Vec3, mut heading: Vec3, body_radius: f32) -> Arrival {
        let first_heading = heading;
        for _ in 0..TRIES_PER_MOVE {
            let inside = self.enclosure.confine(self.world.flatten(to), body_radius);
            if inside != to {
                let side_normal = unit_or(inside - to, heading);
                heading = deflect(heading, side_normal);
            }
            let wrapped = self.world.wrap(inside);
            let Some(hit) = self.first_hit(from, inside).or_else(|| self.rounded_into_solid(from, inside, wrapped))
            else {
                return Arrival { position: wrapped, heading };
            };
            let normal = unit_or(self.world.flatten(hit.normal), -heading);
            heading = deflect(heading, normal);
            let into_surface = (inside - from).dot(normal).min(0.0);
            to = inside - normal * (MOVE_REBOUND * into_surface);
        }
        Arrival { position: from, heading: self.way_out(first_heading) }
    }

    /// In a crevice each side would turn a swimmer back towards the other for ever. It leaves about as it came, and a
    /// little at random, so that no two headings can take turns.
    fn way_out(&self, heading: Vec3) -> Vec3 {
        let key = u64::from((heading.x + 0.0).to_bits()) << u32::BITS | u64::from((heading.y + 0.0).to_bits());
        unit_or(self.world.flatten(jitter(key) * FLIP_SCATTER - heading), -heading)
    }

    /// A path that is shifted back into a periodic world may end a hair from `wrapped`, which must be free too.
    #[inline(always)]
    fn rounded_into_solid(&self, from: Vec3, to: Vec3, wrapped: Vec3) -> Option<Hit> {
        let is_in_solid = wrapped != to && self.around(wrapped).any(|solid| solid.contains(wrapped));
        is_in_solid.then(|| Hit { fraction: 1.0, normal: unit_or(from - to, Vec3::X) })
    }
}

/// Gives `visit` the distance from `point` to each of `solids` that is nearer than `range`, and the way off it.
#[inline(always)]
pub(super) fn visit_solids<'a>(
    solids: impl Iterator<Item = &'a Solid>,
    point: Vec3,
    range: f32,
    mut visit: impl FnMut(f32, Vec3),
) {
    for solid in solids.filter(|solid| solid.is_within(point, range)) {
        let (distance, normal) = solid.clearance(point);
        if distance < range {
            visit(distance, normal);
        }
    }
}

#[inline(always)]
pub(super) fn earlier(one: Option<Hit>, other: Option<Hit>) -> Option<Hit> {
    if other.is_some_and(|other| one.is_none_or(|one| other.fraction < one.fraction)) { other } else { one }
}

/// The first of `solids` on the straight path between two points.
#[inline(always)]
pub(super) fn first_hit_among<'a>(solids: impl Iterator<Item = &'a Solid>, from: Vec3, to: Vec3) -> Option<Hit> {
    let mut first: Option<Hit> = None;
    for solid in solids {
        if solid.is_near_path(from, to)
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
