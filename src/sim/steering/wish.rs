//! How the rules' terms become a wish, and which rule gets the credit.

use std::ops::{Index, IndexMut};

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, mask32x8};
use glam::Vec3;

use super::gait::{PitchLimit, TurnLimits};
use super::senses::Surfaces;
use crate::frame::Rule;
use crate::sim::neighbors::{Vectors, only};

/// How much of a term's pull straight ahead is discounted: not quite all, so that such a term still beats none.
const AHEAD_DISCOUNT: f32 = 0.999;
/// A rule that takes more than this share of the wish has decided the step.
const DECISIVE_URGENCY: f32 = 0.5;
/// The share of the wish that goes to easing off a surface, per unit by which a swimmer leaves it too slowly.
const MARGIN_URGENCY: f32 = 1.5;
/// A fish ignores its guides once the sharks' field reaches the inverse of this.
const GUIDES_LOST_PER_FEAR: f32 = 2.5;

/// The pull of each rule, on one fish or on eight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms<V = Vec3>([V; Rule::COUNT]);

impl<V> Index<Rule> for Terms<V> {
    type Output = V;

    #[inline(always)]
    fn index(&self, rule: Rule) -> &V {
        &self.0[rule as usize]
    }
}

impl<V> IndexMut<Rule> for Terms<V> {
    #[inline(always)]
    fn index_mut(&mut self, rule: Rule) -> &mut V {
        &mut self.0[rule as usize]
    }
}

impl Terms {
    pub const NONE: Self = Self([Vec3::ZERO; Rule::COUNT]);

    /// The rule with the longest term; `Cruise` if none pulls.
    pub fn longest(&self) -> Rule {
        let is_longer = |rule: Rule, other: Rule| self[rule].length_squared() > self[other].length_squared();
        Rule::ALL.into_iter().fold(Rule::Cruise, |longest, rule| if is_longer(rule, longest) { rule } else { longest })
    }

    /// Each rule that can pull, with its term.
    pub fn by_rule(&self) -> impl Iterator<Item = (Rule, Vec3)> + use<> {
        Rule::ALL.into_iter().zip(self.0).filter(|(rule, _)| *rule != Rule::Cruise)
    }
}

/// How much say a program's own rule has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Say {
    /// Its vector is added to the model's unit wish.
    Term,
    /// Its vector's direction takes the place of the model's wish, noise and all.
    Heading,
}

/// One fish's step, with its reasons.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    pub terms: Terms,
    /// What counted most in its turn.
    pub rule: Rule,
    /// Where the fish wants to head.
    pub wish: Vec3,
    /// Where it heads after turning as far as it can.
    pub heading: Vec3,
    pub speed: f32,
}

impl Decision {
    /// How far the fish wants to turn from the heading that it had `before`.
    pub fn wished_turn_deg(&self, before: Vec3) -> f32 {
        before.angle_between(self.wish).to_degrees()
    }
}

/// The decisions of eight swimmers, as they are being made.
#[derive(Clone, Copy)]
pub struct Steering<S: Simd, const D: usize> {
    pub terms: Terms<Vectors<S, D>>,
    /// The rule that has the credit so far, as its index.
    rule: i32x8<S>,
    /// A unit vector.
    pub wish: Vectors<S, D>,
    /// The old heading until [`Self::turn`], and then the new one.
    pub heading: Vectors<S, D>,
    pub speed: f32x8<S>,
}

impl<S: Simd, const D: usize> Steering<S, D> {
    /// Swimmers that nothing pulls yet.
    #[inline(always)]
    pub fn straight_on(simd: S, heading: Vectors<S, D>) -> Self {
        Self {
            terms: Terms([Vectors::splat(simd, Vec3::ZERO); Rule::COUNT]),
            rule: i32x8::splat(simd, Rule::Cruise as i32),
            wish: heading,
            heading,
            speed: f32x8::splat(simd, 0.0),
        }
    }

    #[inline(always)]
    fn credit(&mut self, lanes: mask32x8<S>, rule: Rule) {
        let credited = i32x8::splat(self.rule.token(), rule as i32);
        self.rule = lanes.select(credited, self.rule);
    }

    /// Credits the model's term that pulls hardest across the heading, and so turns the fish most.
    #[inline(always)]
    pub(super) fn credit_strongest(&mut self) {
        self.credit_strongest_of([Rule::Repulsion, Rule::Alignment, Rule::Attraction, Rule::Shark]);
    }

    #[inline(always)]
    fn credit_strongest_of<const N: usize>(&mut self, rules: [Rule; N]) {
        let mut strongest = f32x8::splat(self.rule.token(), 0.0);
        for rule in rules {
            let term = self.terms[rule];
            let ahead = term.dot(self.heading).max(0.0);
            let pull = term.dot(term) - ahead * ahead * AHEAD_DISCOUNT;
            self.credit(pull.simd_gt(strongest), rule);
            strongest = strongest.max(pull);
        }
    }

    /// Lets the `vectors` of a program's own rule act on the model's wish. Zero changes nothing, or holds the course.
    #[inline(always)]
    pub(super) fn obey(&mut self, say: Say, vectors: Vectors<S, D>) {
        self.wish = match say {
            Say::Term => self.wish.plus(vectors).unit_or(self.heading).or(vectors.is_some(), self.wish),
            // A model that weighs sharks among its terms still flees.
            Say::Heading => vectors.unit_or(self.heading).plus(self.terms[Rule::Shark]).unit_or(self.heading),
        };
    }

    /// Adds the guides' `pull` to the unit wish. It fades with `fear`, and never presses a fish into those that it is
    /// making room for, so that a guided school keeps its spacing.
    #[inline(always)]
    pub(super) fn follow(&mut self, pull: Vectors<S, D>, fear: f32x8<S>) {
        let crowding = self.terms[Rule::Repulsion];
        let away = crowding.unit();
        let pressing = (-pull.dot(away)).max(0.0) * crowding.length().min(1.0);
        let heed = (-fear * GUIDES_LOST_PER_FEAR + 1.0).max(0.0);
        let term = pull.plus(away.times(pressing)).times(heed);
        self.terms[Rule::Guide] = term;
        self.wish = self.wish.plus(term).unit_or(term.unit()).or(term.is_some(), self.wish);
        self.credit_strongest_of([Rule::Repulsion, Rule::Alignment, Rule::Attraction, Rule::Shark, Rule::Guide]);
    }

    /// Gives the share `urgency` of the wish to `direction`, as the term of `rule`.
    #[inline(always)]
    pub fn overrule(&mut self, rule: Rule, direction: Vectors<S, D>, urgency: f32x8<S>) {
        let term = direction.times(urgency);
        let is_felt = urgency.simd_gt(0.0);
        let blended = self.wish.times(-urgency + 1.0).plus(term).unit_or(direction);
        self.wish = blended.or(is_felt, self.wish);
        self.give_way(rule, term, urgency);
        let is_unopposed = is_felt & self.rule.simd_eq(Rule::Cruise as i32);
        self.credit(urgency.simd_gt(DECISIVE_URGENCY) | is_unopposed, rule);
    }

    /// Scales the terms to what is left of their say, so that the longest is the one that counts most.
    #[inline(always)]
    fn give_way(&mut self, rule: Rule, term: Vectors<S, D>, urgency: f32x8<S>) {
        let mut longest = f32x8::splat(self.rule.token(), 1.0);
        for earlier in &mut self.terms.0 {
            longest = longest.max(earlier.length());
            *earlier = earlier.times(-urgency + 1.0);
        }
        self.terms[rule] = term.times(longest);
    }

    /// Lets surfaces that are too near outrank the wish, and then one that is in the way.
    #[inline(always)]
    pub fn avoid(&mut self, surfaces: &Surfaces) {
        let simd = self.rule.token();
        let push = surfaces.push.load::<S, D>(simd);
        if push.is_some().any_true() {
            let away = push.unit();
            // The deeper it is in its margin, the more steeply it wants to leave.
            let shortfall = only(push.is_some(), (push.length().min(1.0) - self.heading.dot(away)).max(0.0));
            let direction = self.heading.plus(away.times(shortfall)).unit_or(self.heading);
            let urgency = (shortfall.min(push.length()) * MARGIN_URGENCY).min(1.0);
            self.overrule(Rule::Margin, direction, urgency);
        }
        let pull = surfaces.pull.load::<S, D>(simd);
        if pull.is_some().any_true() {
            self.overrule(Rule::Obstacle, pull.unit(), only(pull.is_some(), pull.length().min(1.0)));
            self.speed *= -f32x8::from_slice(simd, &surfaces.brakes) + 1.0;
        }
    }

    /// Turns as far towards the wish as the limits allow.
    #[inline(always)]
    pub fn turn(&mut self, limits: &TurnLimits, pitch: Option<PitchLimit>) {
        let before = self.heading;
        let Some(pitch) = pitch.filter(|_| D == 3) else {
            self.heading = limits.turn(before, self.wish);
            return;
        };
        self.wish = self.wish.map_lanes(|lane, wish| pitch.clamp(wish, before.lane(lane)));
        let waypoint = self.wish.map_lanes(|lane, wish| {
            let heading = before.lane(lane);
            if limits.allows(lane, heading, wish) { wish } else { PitchLimit::waypoint(heading, wish) }
        });
        self.heading = limits.turn(before, waypoint).map_lanes(|lane, turned| pitch.clamp(turned, before.lane(lane)));
    }

    /// A step does not read the terms, so once this is inlined they cost it nothing.
    #[inline(always)]
    pub(super) fn decision(&self, lane: usize) -> Decision {
        let mut terms = Terms::NONE;
        for rule in Rule::ALL {
            terms[rule] = self.terms[rule].lane(lane);
        }
        Decision {
            terms,
            rule: Rule::ALL[self.rule[lane] as usize],
            wish: self.wish.lane(lane),
            heading: self.heading.lane(lane),
            speed: self.speed[lane],
        }
    }
}
