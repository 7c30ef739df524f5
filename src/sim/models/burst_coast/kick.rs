//! One kick: what pulls on it, and the draws that make it.

use std::f32::consts::{PI, TAU};

use glam::Vec3;

use super::turns::bearing;
use crate::frame::Rule;
use crate::geometry::{direction_at, left_of, unit, unit_or};
use crate::scene::{BurstCoast, Trait};
use crate::sim::neighbors::Sighting;
use crate::sim::random::{Luck, Stream};
use crate::sim::schools::Fish;
use crate::sim::steering::{Situation, Terms};

const TURN: Stream = Stream::named("kick turn");
const STRAIGHT: Stream = Stream::named("kick straight");
const PITCH: Stream = Stream::named("kick pitch");
const SPEED: Stream = Stream::named("kick speed");
const INTERVAL: Stream = Stream::named("kick interval");

/// The turn that a term of length 1 stands for.
pub const RADIANS_PER_TERM: f32 = PI / 12.0;
/// The share of its random turn that a fish loses right at a wall.
const NOISE_LOST_AT_WALL: f32 = 2.0 / 3.0;
/// The share of its random turn that a straight kick keeps.
const NOISE_OF_STRAIGHT_KICK: f32 = 0.125;
/// A fish ignores its school once the sharks' field reaches the inverse of this.
const FLIGHT_URGENCY: f32 = 2.5;
/// In 3D: the standard deviation of a kick's climb per unit swum, the climb to mates straight above, and the most.
const SLOPE_NOISE: f32 = 0.1;
const SLOPE_TO_MATES: f32 = 0.5;
const STEEPEST_SLOPE: f32 = 0.35;
/// A kick that is not safe is drawn again: first as it was, and then in any direction.
const PLAIN_DRAWS: u64 = 100;
const ALL_DRAWS: u64 = 200;

/// All that decides a kick but chance.
pub struct Urge {
    /// The turn that each rule asks for, in radians to the left.
    turns: [f32; Rule::COUNT],
    /// The standard deviation of the random turn.
    noise_rad: f32,
    /// The climb per unit swum that it asks for.
    slope: f32,
}

/// A kick as it is made.
#[derive(Clone, Copy)]
pub struct Launch {
    pub turn_rad: f32,
    pub heading: Vec3,
    pub peak_speed: f32,
    /// The time to the next kick: a whole number of steps.
    pub seconds: f32,
}

impl Urge {
    /// Of `fish`, which senses `mates` and the sharks' field `threat`.
    pub fn new(model: &BurstCoast, situation: &Situation<'_>, fish: &Fish, mates: &[Sighting], threat: Vec3) -> Self {
        let mut turns = [0.0; Rule::COUNT];
        let mut towards_mates = Vec3::ZERO;
        let influences = if situation.follows_model() { model.influences(fish.heading, mates) } else { Vec::new() };
        for influence in &influences {
            turns[influence.attraction_rule as usize] += influence.attraction;
            turns[Rule::Alignment as usize] += influence.alignment;
            let offset = mates[influence.place].offset;
            towards_mates += offset / offset.length().max(model.spacing);
        }
        let mut slope = SLOPE_TO_MATES * towards_mates.z / influences.len().max(1) as f32;

        let own_pull = situation.own_rule.map_or(Vec3::ZERO, |rule| rule.of(fish));
        let is_whole_heading = !situation.follows_model();
        for (pull, has_all_say) in [(own_pull, is_whole_heading), (situation.guidance.pull(fish), false)] {
            if pull != Vec3::ZERO {
                let wish = bearing(fish.heading).rotate(direction_at(turns.iter().sum()).truncate());
                let guided = if has_all_say { unit(pull) } else { unit_or(wish.extend(slope) + pull, unit(pull)) };
                turns[Rule::Guide as usize] +=
                    libm::atan2f(wish.perp_dot(guided.truncate()), wish.dot(guided.truncate()));
                slope = guided.z;
            }
        }

        let urgency = (threat.length() * FLIGHT_URGENCY).min(1.0);
        if urgency > 0.0 {
            turns = turns.map(|turn| turn * (1.0 - urgency));
            let ahead = bearing(fish.heading);
            let away = bearing(threat);
            turns[Rule::Shark as usize] = urgency * libm::atan2f(ahead.perp_dot(away), ahead.dot(away));
            slope += urgency * (unit_or(threat, Vec3::X).z - slope);
        }

        let wall = model.wall_effect(situation.obstacles, situation.body.wall_distance, fish.position, fish.heading);
        turns[Rule::Obstacle as usize] = wall.turn;
        let kick_noise = if is_whole_heading { 0.0 } else { model.kick_noise };
        Self { turns, noise_rad: kick_noise * (1.0 - NOISE_LOST_AT_WALL * wall.closeness), slope }
    }

    /// Each rule's turn, as a pull across `heading`.
    pub fn terms(&self, heading: Vec3) -> Terms {
        let mut terms = Terms::NONE;
        for rule in Rule::ALL {
            terms[rule] = left_of(heading) * (self.turns[rule as usize] / RADIANS_PER_TERM);
        }
        terms
    }

    /// Draws kicks of mean speed `mean_speed` until one is safe; failing that, it takes the one with the most room.
    pub fn launch(&self, model: &BurstCoast, situation: &Situation<'_>, fish: &Fish, mean_speed: f32) -> Launch {
        let luck = situation.luck.of_fish(fish.ordinal());
        let body_length = situation.body.length * situation.build_of(fish)[Trait::Length];
        let room_here = room_at(situation, fish.position);
        let mut best: Option<(f32, Launch)> = None;
        for draw in 0..ALL_DRAWS {
            let launch = self.draw(model, situation, fish, mean_speed, luck.again(draw), draw >= PLAIN_DRAWS);
            let glide = launch.peak_speed * model.glide_length(launch.seconds);
            let run = glide + body_length;
            let hit = situation.obstacles.first_surface(fish.position, fish.position + launch.heading * run);
            let end = situation.world.wrap(fish.position + launch.heading * glide);
            if hit.is_none() && room_at(situation, end) >= room_here {
                return launch;
            }
            let room = hit.map_or(1.0, |hit| hit.fraction);
            if best.is_none_or(|(most, _)| room > most) {
                best = Some((room, launch));
            }
        }
        best.expect("at least one kick was drawn").1
    }

    fn draw(
        &self,
        model: &BurstCoast,
        situation: &Situation<'_>,
        fish: &Fish,
        mean_speed: f32,
        luck: Luck,
        is_cornered: bool,
    ) -> Launch {
        let turn_rad = if is_cornered {
            TAU * (luck.uniform(TURN) - 0.5)
        } else {
            let is_straight = luck.uniform(STRAIGHT) < model.straight_kicks;
            let noise_rad = if is_straight { self.noise_rad * NOISE_OF_STRAIGHT_KICK } else { self.noise_rad };
            self.turns.iter().sum::<f32>() + noise_rad * luck.normal(TURN)
        };
        let level = bearing(fish.heading).rotate(direction_at(turn_rad).truncate());
        let mut heading = level.extend(0.0);
        if !situation.world.is_flat() {
            let asked = if is_cornered { 0.0 } else { self.slope };
            heading.z = (asked + SLOPE_NOISE * luck.normal(PITCH)).clamp(-STEEPEST_SLOPE, STEEPEST_SLOPE);
        }
        let heading = unit_or(heading, Vec3::X);
        let steps = (model.kick_interval * luck.rayleigh(INTERVAL) / situation.time_step).round().max(1.0);
        Launch {
            turn_rad,
            heading: situation.body.pitch.map_or(heading, |pitch| pitch.clamp(heading, heading)),
            peak_speed: mean_speed * luck.rayleigh(SPEED),
            seconds: steps * situation.time_step,
        }
    }
}

/// The distance from `point` to the nearest surface, as far as a fish minds it: at most its wall distance.
fn room_at(situation: &Situation<'_>, point: Vec3) -> f32 {
    let wall_distance = situation.body.wall_distance.min(situation.body.lookout.margin);
    let mut room = wall_distance;
    if wall_distance > 0.0 {
        situation.obstacles.for_each_surface(point, wall_distance, |distance, _| room = room.min(distance));
    }
    room
}

impl BurstCoast {
    /// How far a kick of peak speed 1 carries a fish in `seconds`.
    pub(super) fn glide_length(&self, seconds: f32) -> f32 {
        -self.glide_time * libm::expm1f(-seconds / self.glide_time)
    }
}
