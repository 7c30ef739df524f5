//! From what a fish senses to where it heads.

use glam::Vec3;

use super::avoidance::{self, Wariness};
use super::noise::Noise;
use super::school::Fish;
use super::{boids, couzin};
use crate::geometry::{direction_at, left_of, unit_or};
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
    pub const ALL: [Self; 6] = [Self::Cruise, Self::Repulsion, Self::Alignment, Self::Attraction, Self::Shark, Self::Obstacle];
}

/// The sums over a fish's neighbors.
#[derive(Clone, Copy, Debug, Default)]
pub struct Senses {
    /// Whether any fish is too close.
    pub crowded: bool,
    /// Points away from the fish that are too close.
    pub away: Vec3,
    /// The headings of the neighbors to line up with.
    pub headings: Vec3,
    /// Points to the neighbors to swim towards.
    pub towards: Vec3,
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

    /// The schooling or fleeing term that pulls hardest across `heading`, and so turns the fish most.
    #[inline(always)]
    fn leader(&self, heading: Vec3) -> Rule {
        let (mut leader, mut most) = (Rule::Cruise, 0.0);
        for (rule, term) in self.by_rule().into_iter().take(4) {
            let ahead = term.dot(heading).max(0.0);
            let pull = term.length_squared() - 0.999 * ahead * ahead;
            leader = if pull > most { rule } else { leader };
            most = if pull > most { pull } else { most };
        }
        leader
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
    pub fn turn<const D: usize>(&self, heading: Vec3, wish: Vec3) -> Vec3 {
        let side = if D == 2 {
            Vec3::new(-heading.y, heading.x, 0.0) * 1.0_f32.copysign(heading.x * wish.y - heading.y * wish.x)
        } else {
            let across = wish - heading * wish.dot(heading);
            let squared = across.length_squared();
            // Dead astern, what is left of `across` is rounding error.
            if squared > 1e-8 { across * (1.0 / squared.sqrt()) } else { left_of(heading) }
        };
        let limited = heading * self.cos + side * self.sin;
        let turned = std::hint::select_unpredictable(wish.distance_squared(heading) <= self.chord_squared, wish, limited);
        // One Newton step towards unit length keeps rounding from building up.
        turned * (1.5 - 0.5 * turned.length_squared())
    }
}

/// The cosine that a direction must exceed to be inside a field of view.
pub fn view_cosine(field_of_view_deg: f32) -> f32 {
    if field_of_view_deg >= 360.0 { -2.0 } else { libm::cos(f64::from(field_of_view_deg).to_radians() / 2.0) as f32 }
}

/// A fish type's constants in the form that a step uses.
#[derive(Clone, Debug)]
pub struct Behavior {
    pub model: Model,
    pub view_cosine: f32,
    pub wariness: Wariness,
    pub body_radius: f32,
    speed: f32,
    /// What full flight adds to the speed.
    burst: f32,
    leveling: f32,
    limit: TurnLimit,
    noise: Noise,
}

/// A fish's solid body is a ball of this radius per unit of length.
const BODY_RADIUS_PER_LENGTH: f32 = 0.3;

impl Behavior {
    pub fn new(kind: &FishType, scene: &Scene) -> Self {
        Self {
            model: kind.model,
            view_cosine: view_cosine(kind.field_of_view),
            wariness: Wariness::of_fish(kind, &scene.world),
            body_radius: kind.length * BODY_RADIUS_PER_LENGTH,
            speed: kind.speed,
            burst: (kind.burst_speed - kind.speed).max(0.0),
            leveling: kind.leveling,
            limit: TurnLimit::new(kind.turn_rate, scene.time_step),
            noise: Noise::new(kind.noise),
        }
    }

    /// `threat` and `obstacles` are the fields of sharks and of solids at the fish; `bits` is its luck this step.
    #[inline(always)]
    pub fn steer<const D: usize>(&self, fish: &Fish, senses: &Senses, threat: Vec3, obstacles: Vec3, bits: u64) -> Decision {
        let heading = fish.heading;
        let (mut terms, mut wish) = match &self.model {
            Model::Couzin(_) => couzin::school::<D>(heading, senses, &self.noise, bits),
            Model::Boids(weights) => boids::flock::<D>(weights, heading, senses, threat, &self.noise, bits),
        };
        let mut rule = terms.leader(heading);
        if D == 3 && self.leveling > 0.0 {
            wish = unit_or(wish.with_z(wish.z * (1.0 - self.leveling)), heading);
        }
        let mut speed = self.speed;
        if threat != Vec3::ZERO {
            let fear = threat.length().min(1.0);
            speed += self.burst * fear;
            if let Model::Couzin(_) = self.model {
                let urgency = (fear * avoidance::FLIGHT_URGENCY).min(1.0);
                terms.shark = unit_or(threat, heading) * urgency;
                wish = unit_or(wish * (1.0 - urgency) + terms.shark, heading);
                rule = if urgency > 0.5 { Rule::Shark } else { rule };
            }
        }
        if obstacles != Vec3::ZERO {
            let (escape, urgency) = avoidance::escape(heading, obstacles);
            terms.obstacle = escape * urgency;
            wish = unit_or(wish * (1.0 - urgency) + terms.obstacle, escape);
            rule = if urgency > 0.5 || rule == Rule::Cruise { Rule::Obstacle } else { rule };
        }
        Decision { terms, rule, wish, heading: self.limit.turn::<D>(heading, wish), speed }
    }
}
