//! How a swimmer keeps clear of solids and sides: it turns for what is in its way, and eases off what is too near.

use glam::Vec3;

use super::obstacles::Obstacles;
use super::vicinity::Vicinity;
use crate::geometry::{left_of, unit, unit_or};
use crate::scene::World;

/// A swerve begins where the room left is this many times what the turn takes, and outranks all else from here.
const EARLIEST_ROOM: f32 = 2.5;
const LATEST_ROOM: f32 = 1.1;
/// The share of its margin over which the swerve of a swimmer that only grazes a surface sets in.
const GRAZING_SOFTNESS: f32 = 0.25;
/// Neither the turn nor the margin takes more of the world's shortest side, so that a small tank has a calm middle.
const MOST_SIDE_SHARE: f32 = 0.35;
/// Keeps the turning radius of a swimmer that cannot turn finite.
const SLOWEST_TURN_RAD: f32 = 1e-6;
/// Two surfaces make a corner if the cosine between their normals is below this. A round tank's glass makes none.
const CORNER_COSINE: f32 = 0.5;
/// A corner is felt fully once it is this share of the look-ahead nearer than where it is first seen.
const CORNER_ONSET_SHARE: f32 = 0.4;
/// A swimmer looks along a surface from this share of its margin off it.
const PROBE_LIFT_SHARE: f32 = 0.02;
/// How much a level corner, such as the foot of a wall, is left along itself, in units of the way straight out.
const LEVEL_EXIT: f32 = 1.5;
/// By the vertical part of its normal: where a surface stops counting as upright, and where it counts as it is.
const UPRIGHT_UP_TO: f32 = 0.8;
const TRUE_FROM: f32 = 0.97;
/// A swimmer that brakes keeps this share of its speed.
const LEAST_PACE: f32 = 0.05;

/// How a swimmer watches for surfaces.
#[derive(Clone, Copy, Debug)]
pub struct Lookout {
    /// How far it likes its center to be from any surface. Above zero.
    pub margin: f32,
    /// The time in which it turns by a radian, and at least a step.
    seconds_per_radian: f32,
    widest_turn: f32,
}

/// What a swimmer does about a surface in its way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Swerve {
    /// Where it would rather head. Its length, from 0 to 1, is how much that outranks all else.
    pub pull: Vec3,
    /// The share of its speed that it gives up, so as to turn round in a corner.
    pub brake: f32,
}

/// The line along which a swimmer looks.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    /// To the first surface, or else to the end of its look-ahead.
    pub length: f32,
    /// That surface's.
    pub normal: Option<Vec3>,
}

impl Lookout {
    /// For a swimmer that swims no faster than `top_speed`.
    pub fn new(margin: f32, top_speed: f32, turn_rate_deg: f32, time_step: f32, world: &World) -> Self {
        let most = MOST_SIDE_SHARE * world.shortest_side();
        let seconds_per_radian = turn_rate_deg.to_radians().max(SLOWEST_TURN_RAD).recip().max(time_step);
        let widest_turn = (top_speed * seconds_per_radian).min(most / EARLIEST_ROOM);
        Self { margin: margin.min(most), seconds_per_radian, widest_turn }
    }

    /// The margin that it needs of the obstacles.
    pub fn reach(&self) -> f32 {
        self.margin.max(self.look_ahead(self.widest_turn) / 2.0)
    }

    #[inline(always)]
    pub fn turning_radius(&self, speed: f32) -> f32 {
        (speed * self.seconds_per_radian).min(self.widest_turn)
    }

    #[inline(always)]
    pub fn look_ahead(&self, turning_radius: f32) -> f32 {
        EARLIEST_ROOM * turning_radius + self.margin
    }

    /// Points away from the surfaces within the margin, each from 0 there to 1 at contact.
    #[inline(always)]
    pub fn push(&self, vicinity: Vicinity<'_>, point: Vec3) -> Vec3 {
        let mut push = Vec3::ZERO;
        vicinity.for_each_surface(point, self.margin, |distance, normal| {
            push += as_felt(normal) * (1.0 - distance / self.margin);
        });
        push
    }

    #[inline(always)]
    pub fn way(&self, vicinity: Vicinity<'_>, point: Vec3, heading: Vec3, turning_radius: f32) -> Way {
        let look_ahead = self.look_ahead(turning_radius);
        match vicinity.first_surface(point, point + heading * look_ahead) {
            Some(hit) => Way {
                length: hit.fraction * look_ahead,
                normal: Some(as_felt(unit_or(vicinity.obstacles.world.flatten(hit.normal), -heading))),
            },
            None => Way { length: look_ahead, normal: None },
        }
    }

    /// Nothing, unless the line ahead meets a surface. So a swimmer passes close by whatever it is not heading for.
    #[inline(always)]
    pub fn swerve(&self, vicinity: Vicinity<'_>, point: Vec3, heading: Vec3, turning_radius: f32) -> Swerve {
        let Way { length, normal: Some(normal) } = self.way(vicinity, point, heading, turning_radius) else {
            return Swerve::default();
        };
        Approach { point, heading, turning_radius, distance: length, normal }.swerve(self, vicinity.obstacles)
    }
}

/// The normal of a surface as a swimmer treats it: a steep one counts as upright. Rocks face upwards, so schools that
/// glanced off them would all end up at the surface.
#[inline(always)]
fn as_felt(normal: Vec3) -> Vec3 {
    if normal.z == 0.0 {
        return normal;
    }
    let kept = ((normal.z.abs() - UPRIGHT_UP_TO) / (TRUE_FROM - UPRIGHT_UP_TO)).clamp(0.0, 1.0);
    unit(normal.with_z(normal.z * kept))
}

/// A swimmer that is heading for a surface.
struct Approach {
    point: Vec3,
    heading: Vec3,
    turning_radius: f32,
    /// Along the heading.
    distance: f32,
    normal: Vec3,
}

/// Where the surface ahead runs into another.
struct Corner {
    /// The direction out of it. In a plane it does not depend on the heading, or the swimmer would dither.
    exit: Vec3,
    /// From 0 where it comes into view to 1 at contact.
    nearness: f32,
}

impl Approach {
    fn swerve(&self, lookout: &Lookout, obstacles: &Obstacles) -> Swerve {
        let steepness = (-self.heading.dot(self.normal)).clamp(0.0, 1.0);
        let along = self.along_surface(steepness);
        let room_left = self.distance * steepness - lookout.margin;
        let room_to_turn = self.turning_radius * (1.0 - (1.0 - steepness * steepness).sqrt());
        let onset = (EARLIEST_ROOM - LATEST_ROOM) * room_to_turn + GRAZING_SOFTNESS * lookout.margin;
        let urgency = ((EARLIEST_ROOM * room_to_turn - room_left) / onset).clamp(0.0, 1.0);
        // It aims to pass the place that it is heading for at its margin.
        let lean = (-room_left).max(0.0) / self.distance.max(lookout.margin);
        let pull = unit(along + self.normal * lean) * urgency;

        let Some(corner) = self.corner(along, lookout, obstacles) else {
            return Swerve { pull, brake: 0.0 };
        };
        let exit = match self.corner(-along, lookout, obstacles) {
            Some(other) => self.exit_from_dead_end(&corner, &other, &obstacles.world),
            None => corner.exit,
        };
        let closeness = (corner.nearness / CORNER_ONSET_SHARE).min(1.0);
        let must_turn_back = exit.dot(self.heading) < 0.0 && self.distance < self.turning_radius;
        let pace = if must_turn_back { (self.distance / self.turning_radius).max(LEAST_PACE) } else { 1.0 };
        let direction = unit_or(exit * closeness + pull * (1.0 - closeness), exit);
        Swerve { pull: direction * urgency.max(closeness), brake: (1.0 - pace) * closeness }
    }

    /// Each corner alone would send it towards the other. Solids stand on the floor, so a tight nook is left upwards.
    fn exit_from_dead_end(&self, one: &Corner, other: &Corner, world: &World) -> Vec3 {
        let out_of_both = one.exit * one.nearness + other.exit * other.nearness;
        let climb = one.nearness * other.nearness * (1.0 - self.normal.z.abs());
        unit_or(world.flatten(out_of_both + Vec3::Z * climb), self.normal)
    }

    /// The direction along the surface that is nearest to the heading. Head-on, a level one is preferred.
    fn along_surface(&self, steepness: f32) -> Vec3 {
        let sliding = self.heading + self.normal * steepness;
        let level = self.ahead_along(Vec3::new(-self.normal.y, self.normal.x, 0.0));
        unit_or(sliding + level * steepness, left_of(self.normal))
    }

    /// `axis` or its opposite, whichever is more ahead.
    fn ahead_along(&self, axis: Vec3) -> Vec3 {
        if axis.dot(self.heading) < 0.0 { -axis } else { axis }
    }

    /// The corner that following the surface in the direction `along` would lead into.
    fn corner(&self, along: Vec3, lookout: &Lookout, obstacles: &Obstacles) -> Option<Corner> {
        let look_ahead = lookout.look_ahead(self.turning_radius);
        let to_start = self.heading * self.distance + self.normal * (PROBE_LIFT_SHARE * lookout.margin);
        let start = obstacles.world.wrap(self.point + to_start);
        let hit = obstacles.first_surface(start, start + along * look_ahead)?;
        let other_normal = as_felt(unit(obstacles.world.flatten(hit.normal)));
        let distance = (to_start + along * (hit.fraction * look_ahead)).length();
        if other_normal.dot(self.normal) >= CORNER_COSINE || distance >= look_ahead {
            return None;
        }
        let crease = self.ahead_along(unit(self.normal.cross(other_normal)));
        // An upright crease is never followed, or fish would gather at its ends.
        let sideways = (crease.dot(self.heading) + LEVEL_EXIT) * (1.0 - crease.z.abs());
        let exit = unit_or(obstacles.world.flatten(unit(self.normal + other_normal) + crease * sideways), -along);
        Some(Corner { exit, nearness: 1.0 - distance / look_ahead })
    }
}
