//! From what fish sense to where they head, eight fish at a time.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, mask32x8};
use glam::Vec3;

use super::avoidance::{self, Wariness};
use super::lanes::{LANES, Packed, Vectors, only};
use super::noise::Noise;
use super::search::Block;
use super::{boids, couzin};
use crate::geometry::direction_at;
use crate::scene::{FishType, Model, Scene};

/// What counted most in a fish's turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    #[default]
    Cruise,
    Repulsion,
    Alignment,
    Attraction,
    Shark,
    Obstacle,
}

impl Rule {
    pub const ALL: [Self; 6] =
        [Self::Cruise, Self::Repulsion, Self::Alignment, Self::Attraction, Self::Shark, Self::Obstacle];
}

/// All that eight fish steer by.
#[derive(Clone, Copy, Default)]
pub struct Senses {
    pub heading: Packed,
    /// Whether any fish is too close, for a model in which that ends the search.
    pub crowded: [bool; LANES],
    /// Points away from the fish that are too close.
    pub away: Packed,
    /// The summed headings of the neighbors to line up with.
    pub headings: Packed,
    /// Points to the neighbors to swim towards.
    pub towards: Packed,
    /// The fields of sharks, and of solids and tank sides.
    pub threat: Packed,
    pub obstacles: Packed,
    /// Each fish's random bits for this step.
    pub luck: [u64; LANES],
}

/// The pull of each rule on one fish.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Terms {
    pub repulsion: Vec3,
    pub alignment: Vec3,
    pub attraction: Vec3,
    pub shark: Vec3,
    pub obstacle: Vec3,
}

impl Terms {
    pub fn by_rule(&self) -> [(Rule, Vec3); 5] {
        [
            (Rule::Repulsion, self.repulsion),
            (Rule::Alignment, self.alignment),
            (Rule::Attraction, self.attraction),
            (Rule::Shark, self.shark),
            (Rule::Obstacle, self.obstacle),
        ]
    }
}

/// One fish's step, with its reasons.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    pub terms: Terms,
    pub rule: Rule,
    /// Where the fish wants to head.
    pub wish: Vec3,
    /// Where it heads after turning as far as it can.
    pub heading: Vec3,
    pub speed: f32,
}

/// The decisions of eight swimmers, as they are being made.
#[derive(Clone, Copy)]
pub struct Steering<S: Simd, const D: usize> {
    pub repulsion: Vectors<S, D>,
    pub alignment: Vectors<S, D>,
    pub attraction: Vectors<S, D>,
    pub shark: Vectors<S, D>,
    obstacle: Vectors<S, D>,
    rule: i32x8<S>,
    pub wish: Vectors<S, D>,
    pub heading: Vectors<S, D>,
    speed: f32x8<S>,
}

impl<S: Simd, const D: usize> Steering<S, D> {
    #[inline(always)]
    pub fn straight_on(simd: S, heading: Vectors<S, D>) -> Self {
        let (zero, rule, speed) =
            (Vectors::splat(simd, Vec3::ZERO), i32x8::splat(simd, Rule::Cruise as i32), f32x8::splat(simd, 0.0));
        Self {
            repulsion: zero,
            alignment: zero,
            attraction: zero,
            shark: zero,
            obstacle: zero,
            rule,
            wish: heading,
            heading,
            speed,
        }
    }

    #[inline(always)]
    fn credit(&mut self, lanes: mask32x8<S>, rule: Rule) {
        self.rule = lanes.select(i32x8::splat(self.rule.token(), rule as i32), self.rule);
    }

    /// Credits the term that pulls hardest across the heading, and so turns the fish most.
    #[inline(always)]
    fn credit_strongest(&mut self) {
        let mut most = f32x8::splat(self.rule.token(), 0.0);
        for (rule, term) in [
            (Rule::Repulsion, self.repulsion),
            (Rule::Alignment, self.alignment),
            (Rule::Attraction, self.attraction),
            (Rule::Shark, self.shark),
        ] {
            let ahead = term.dot(self.heading).max(0.0);
            let pull = term.dot(term) - ahead * ahead * 0.999;
            self.credit(pull.simd_gt(most), rule);
            most = most.max(pull);
        }
    }

    /// Gives the share `urgency` of the wish to `direction`, and returns that term.
    #[inline(always)]
    fn overrule(&mut self, rule: Rule, direction: Vectors<S, D>, urgency: f32x8<S>) -> Vectors<S, D> {
        let (term, is_felt) = (direction.times(urgency), urgency.simd_gt(0.0));
        self.wish = self.wish.times(-urgency + 1.0).plus(term).unit_or(direction).or(is_felt, self.wish);
        self.credit(urgency.simd_gt(0.5) | (is_felt & self.rule.simd_eq(Rule::Cruise as i32)), rule);
        term
    }

    /// Lets the field of solids outrank the wish, then turns as far towards that as `limit` allows.
    #[inline(always)]
    pub fn avoid_and_turn(&mut self, obstacles: Vectors<S, D>, limit: &TurnLimit) {
        if obstacles.is_some().any_true() {
            let (escape, urgency) = avoidance::escape(self.heading, obstacles);
            self.obstacle = self.overrule(Rule::Obstacle, escape, only(obstacles.is_some(), urgency));
        }
        self.heading = limit.turn(self.heading, self.wish);
    }

    #[inline(always)]
    pub fn decision(&self, lane: usize) -> Decision {
        let terms = Terms {
            repulsion: self.repulsion.lane(lane),
            alignment: self.alignment.lane(lane),
            attraction: self.attraction.lane(lane),
            shark: self.shark.lane(lane),
            obstacle: self.obstacle.lane(lane),
        };
        let rule = Rule::ALL[self.rule[lane] as usize];
        Decision { terms, rule, wish: self.wish.lane(lane), heading: self.heading.lane(lane), speed: self.speed[lane] }
    }
}

/// The largest turn in one step.
#[derive(Clone, Copy, Debug)]
pub struct TurnLimit {
    cos: f32,
    sin: f32,
    /// Compared with the distance between unit vectors, which stays precise for small angles.
    chord_squared: f32,
}

impl TurnLimit {
    pub fn new(turn_rate_deg: f32, time_step: f32) -> Self {
        let degrees = turn_rate_deg * time_step;
        let end = direction_at(degrees.to_radians());
        let chord_squared = if degrees >= 180.0 { f32::INFINITY } else { end.distance_squared(Vec3::X) };
        Self { cos: end.x, sin: end.y, chord_squared }
    }

    #[inline(always)]
    fn turn<S: Simd, const D: usize>(&self, heading: Vectors<S, D>, wish: Vectors<S, D>) -> Vectors<S, D> {
        let simd = heading.x.token();
        let side = if D == 2 {
            heading.left().times(f32x8::splat(simd, 1.0).copysign(heading.left().dot(wish)))
        } else {
            let across = wish.minus(heading.times(wish.dot(heading)));
            let left = heading.left().or(heading.left().is_some(), Vectors::splat(simd, Vec3::X));
            // Dead astern, what is left of `across` is rounding error.
            across.or(across.dot(across).simd_gt(1e-8), left).unit()
        };
        let change = wish.minus(heading);
        let turned = wish
            .or(change.dot(change).simd_le(self.chord_squared), heading.scaled(self.cos).plus(side.scaled(self.sin)));
        // One Newton step towards unit length keeps rounding from building up.
        turned.times(turned.dot(turned) * -0.5 + 1.5)
    }
}

/// A field of view. Its test is on signed squares, which needs no square root.
#[derive(Clone, Copy, Debug)]
pub struct Cone(f32);

impl Cone {
    pub fn new(field_of_view_deg: f32) -> Self {
        let cosine =
            if field_of_view_deg >= 360.0 { -2.0 } else { libm::cos(f64::from(field_of_view_deg).to_radians() / 2.0) };
        Self((cosine * cosine.abs()) as f32)
    }

    /// Being strict, this also leaves out an offset of zero: the viewer itself.
    pub fn sees(self, heading: Vec3, offset: Vec3) -> bool {
        let ahead = offset.dot(heading);
        ahead * ahead.abs() > offset.length_squared() * self.0
    }

    /// The live lanes of `block` that [`Self::sees`] holds for.
    #[inline(always)]
    pub fn sees_in<S: Simd, const D: usize>(self, heading: Vectors<S, D>, block: &Block<S, D>) -> mask32x8<S> {
        let ahead = block.offset.dot(heading);
        block.live & (ahead * ahead.abs()).simd_gt(block.squared * self.0)
    }
}

/// A fish type's constants in the form that a step uses.
#[derive(Clone, Debug)]
pub struct Behavior {
    pub model: Model,
    pub cone: Cone,
    pub wariness: Wariness,
    pub body_radius: f32,
    speed: f32,
    /// What full flight adds to the speed.
    burst: f32,
    leveling: f32,
    limit: TurnLimit,
    noise: Noise,
}

/// A Couzin fish ignores its school once the sharks' field reaches the inverse of this.
const FLIGHT_URGENCY: f32 = 2.5;
/// A fish's solid body is a ball of this radius per unit of length.
const BODY_RADIUS_PER_LENGTH: f32 = 0.3;

impl Behavior {
    pub fn new(kind: &FishType, scene: &Scene) -> Self {
        Self {
            model: kind.model,
            cone: Cone::new(kind.field_of_view),
            wariness: Wariness::of_fish(kind, &scene.world),
            body_radius: kind.length * BODY_RADIUS_PER_LENGTH,
            speed: kind.speed,
            burst: (kind.burst_speed - kind.speed).max(0.0),
            leveling: kind.leveling,
            limit: TurnLimit::new(kind.turn_rate, scene.time_step),
            noise: Noise::new(kind.noise),
        }
    }

    /// No lane's result depends on another's.
    #[inline(always)]
    pub fn steer<S: Simd, const D: usize>(&self, simd: S, senses: &Senses) -> Steering<S, D> {
        let mut steering = match &self.model {
            Model::Couzin(_) => couzin::school::<S, D>(simd, senses, &self.noise),
            Model::Boids(weights) => boids::flock::<S, D>(simd, weights, senses, &self.noise),
        };
        steering.credit_strongest();
        if D == 3 && self.leveling > 0.0 {
            steering.wish =
                Vectors { z: steering.wish.z * (1.0 - self.leveling), ..steering.wish }.unit_or(steering.heading);
        }
        let threat = senses.threat.load::<S, D>(simd);
        steering.speed = f32x8::splat(simd, self.speed);
        if threat.is_some().any_true() {
            let fear = only(threat.is_some(), threat.length().min(1.0));
            steering.speed += fear * self.burst;
            if let Model::Couzin(_) = self.model {
                steering.shark = steering.overrule(Rule::Shark, threat.unit(), (fear * FLIGHT_URGENCY).min(1.0));
            }
        }
        steering.avoid_and_turn(senses.obstacles.load(simd), &self.limit);
        steering
    }
}
