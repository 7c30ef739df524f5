//! A step of fish that burst and coast, and the model's zones and words.

use std::f32::consts::TAU;

use glam::Vec3;

use super::kick::{RADIANS_PER_TERM, Urge};
use crate::frame::{Kick, Rule};
use crate::geometry::left_of;
use crate::scene::{Build, BurstCoast, Trait};
use crate::sim::neighbors::{Gaze, Sighting};
use crate::sim::schools::{Column, Fish};
use crate::sim::steering::{
    Body, CompiledModel, Decision, Headcount, ModelFacts, Ring, Seeker, Situation, Terms, Zone,
};
use crate::sim::surroundings::{Obstacles, Screens, Way};

/// A fish in full flight kicks this many times as often as a calm one.
const HASTE_IN_FLIGHT: f32 = 4.0;

/// A fish's own clock, and what is shown of its last kick.
#[derive(Clone, Copy)]
struct Stroke {
    /// The time to its next kick, in mean intervals, so that an edit of the interval acts at once.
    wait: f32,
    last_kick: Kick,
}

impl Stroke {
    const COLUMNS: [Column; 3] = [
        Column { name: "kick wait", start: |chance| chance },
        Column { name: "kick swing", start: |_| 0.0 },
        Column { name: "kick age", start: |_| 0.0 },
    ];

    fn from_row(row: &[f32]) -> Self {
        Self { wait: row[0], last_kick: Kick { swing_rad: row[1], age: row[2] } }
    }

    fn to_columns(self) -> [f32; 3] {
        [self.wait, self.last_kick.swing_rad, self.last_kick.age]
    }
}

/// One step of one school.
struct Step<'a> {
    model: &'a BurstCoast,
    situation: &'a Situation<'a>,
    /// The share of its speed that a gliding fish keeps.
    decay: f32,
    /// The mean speed in the step that begins with a kick of peak speed 1.
    first_speed: f32,
}

impl<'a> Step<'a> {
    fn new(model: &'a BurstCoast, situation: &'a Situation<'a>) -> Self {
        let time_step = situation.time_step;
        let decay = libm::expf(-time_step / model.glide_time);
        Self { model, situation, decay, first_speed: model.glide_length(time_step) / time_step }
    }

    /// A step in mean intervals.
    fn tick(&self) -> f32 {
        self.situation.time_step / self.model.kick_interval
    }

    fn kicks(&self, fish: &Fish) -> bool {
        Stroke::from_row(self.situation.school.fish_state.row(fish.ordinal())).wait < self.tick() / 2.0
    }

    fn urges(&self, fish: &[&Fish]) -> Vec<Urge> {
        let Self { model, situation, .. } = *self;
        let view_radius = |fish: &Fish| model.view_radius * situation.build_of(fish)[Trait::ViewRadius];
        let screens_of = |fish: &&Fish| Screens::about(situation.blinds, fish.position, view_radius(fish));
        let all_screens: Vec<Screens<'_>> = fish.iter().map(screens_of).collect();
        let mut seekers = Vec::with_capacity(fish.len());
        for (fish, screens) in fish.iter().zip(&all_screens) {
            let gaze = Gaze { heading: fish.heading, cone: situation.body.cone, radius: view_radius(fish) };
            seekers.push(Seeker { position: fish.position, gaze, screens });
        }
        let mut urges: Vec<Option<Urge>> = fish.iter().map(|_| None).collect();
        let mut mates = Vec::new();
        situation.list_mates(&seekers, &mut |index, list| {
            mates.clear();
            mates.extend(list.sightings());
            let fish = fish[index];
            urges[index] = Some(Urge::new(model, situation, fish, &mates, situation.threat(fish.position)));
        });
        urges.into_iter().flatten().collect()
    }

    /// `fish` one step on, with its new state added to `rows`. It kicks if it has an `urge`, and glides otherwise.
    fn take(&self, fish: &Fish, urge: Option<&Urge>, rows: &mut Vec<f32>) -> Fish {
        let Self { model, situation, .. } = *self;
        let body = situation.body;
        let row = situation.school.fish_state.row(fish.ordinal());
        let mut stroke = Stroke::from_row(row);
        let mut reserve = body.reserve(row);
        let fear = situation.threat(fish.position).length().min(1.0);
        let effort = body.stamina.zip(reserve.as_mut()).map_or(fear, |(stamina, reserve)| stamina.exert(reserve, fear));

        let mut next = *fish;
        next.speed *= self.decay;
        if let Some(urge) = urge {
            let mean_speed = (body.speed + effort * body.burst) * situation.build_of(fish)[Trait::Speed];
            let launch = urge.launch(model, situation, fish, mean_speed);
            let speed = launch.peak_speed * self.first_speed;
            next = Fish::new(fish.ordinal(), fish.position, launch.heading, speed, urge.terms(fish.heading).longest());
            let swing_rad = libm::remainderf(stroke.last_kick.swing_left_rad() + launch.turn_rad, TAU);
            stroke = Stroke { wait: launch.seconds / model.kick_interval, last_kick: Kick { swing_rad, age: 0.0 } };
        }
        next.position += next.heading * (next.speed * situation.time_step);
        stroke.wait -= self.tick() * (1.0 + (HASTE_IN_FLIGHT - 1.0) * effort);
        stroke.last_kick.age += situation.time_step;

        rows.extend(stroke.to_columns());
        if let Some(reserve) = reserve {
            rows.extend(reserve.to_columns());
        }
        next
    }
}

impl CompiledModel for BurstCoast {
    fn advance(&self, situation: &Situation<'_>, fish: &[Fish], next: &mut [Fish]) -> Vec<f32> {
        let step = Step::new(self, situation);
        let kickers: Vec<&Fish> = fish.iter().filter(|fish| step.kicks(fish)).collect();
        let mut urges = step.urges(&kickers).into_iter();
        let mut rows = Vec::with_capacity(fish.len() * situation.school.fish_state.width());
        for (fish, next) in fish.iter().zip(next) {
            let urge = if step.kicks(fish) { urges.next() } else { None };
            *next = step.take(fish, urge.as_ref(), &mut rows);
        }
        rows
    }

    /// While it glides, the terms are those that a kick would have now, and the rule is that of its last.
    fn decide(&self, situation: &Situation<'_>, fish: &Fish) -> Decision {
        let step = Step::new(self, situation);
        let urge = &step.urges(&[fish])[0];
        let next = step.take(fish, step.kicks(fish).then_some(urge), &mut Vec::new());
        let terms = urge.terms(fish.heading);
        Decision { terms, rule: next.rule(), wish: next.heading, heading: next.heading, speed: next.speed }
    }

    fn social_terms(&self, situation: &Situation<'_>, probes: &[Fish]) -> Vec<Terms> {
        let urges = Step::new(self, situation).urges(&probes.iter().collect::<Vec<_>>());
        urges.iter().zip(probes).map(|(urge, probe)| urge.terms(probe.heading)).collect()
    }

    fn obstacle_term(&self, body: &Body, obstacles: &Obstacles, point: Vec3, heading: Vec3) -> Vec3 {
        left_of(heading) * (self.wall_effect(obstacles, body.wall_distance, point, heading).turn / RADIANS_PER_TERM)
    }

    fn way(&self, _situation: &Situation<'_>, _fish: &Fish) -> Option<Way> {
        None
    }

    fn heeded(&self, heading: Vec3, mates: &[Sighting]) -> Vec<usize> {
        self.influences(heading, mates).iter().map(|influence| influence.place).collect()
    }

    fn look_ahead(&self, body: &Body) -> f32 {
        self.wall_reach(body.wall_distance)
    }

    /// Its kicks stop short of the glass by themselves, and a glide must stay straight.
    fn glass_inset(&self) -> f32 {
        0.0
    }
}

impl ModelFacts for BurstCoast {
    fn near_radius(&self) -> f32 {
        0.0
    }

    fn wide_radius(&self) -> f32 {
        self.view_radius
    }

    fn shark_weight(&self) -> f32 {
        1.0
    }

    fn columns(&self) -> &'static [Column] {
        &Stroke::COLUMNS
    }

    fn last_kick(&self, row: &[f32]) -> Option<Kick> {
        Some(Stroke::from_row(row).last_kick)
    }

    fn rings(&self, build: &Build) -> Vec<Ring> {
        let view = Ring::new(Zone::Aligning, self.view_radius * build[Trait::ViewRadius], "Heeded");
        vec![Ring { takes_rim: true, ..view }]
    }

    fn rule_names(&self) -> &'static [(Rule, &'static str)] {
        &[(Rule::Obstacle, "Wall")]
    }

    fn sentence(&self, rule: Rule, count: Headcount) -> Option<String> {
        let aim = match rule {
            Rule::Cruise => "Nothing pulls: its next kick turns it at random".to_owned(),
            Rule::Repulsion => "Its next kick would turn it from a fish that is too close".to_owned(),
            Rule::Alignment => format!("Its next kick would line it up with {} fish", count.mates),
            Rule::Attraction => format!("Its next kick would turn it towards {} fish", count.mates),
            Rule::Shark => "Its next kick would take it away from a shark".to_owned(),
            Rule::Obstacle | Rule::Margin => "Its next kick would turn it from the wall".to_owned(),
            Rule::Guide => return None,
        };
        Some(aim)
    }
}
