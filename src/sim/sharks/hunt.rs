//! Where sharks swim.

use fearless_simd::{Level, dispatch};
use glam::Vec3;

use super::body::{Chase, SharkState, separate};
use super::target::{Prey, Waters};
use crate::geometry::{unit, unit_or};
use crate::scene::{Scene, Shark, Target};
use crate::sim::neighbors::Vectors;
use crate::sim::schools::School;
use crate::sim::steering::{Course, Steering, Surfaces, TurnLimit, TurnLimits};
use crate::sim::surroundings::{Lookout, Obstacles};

/// The share of its speed at which a shark swims with no prey in sight.
const CRUISING_SHARE: f32 = 0.7;
/// How hard a shark steers away from one that it touches, in units of the pull of its prey.
const RIVALRY_WEIGHT: f32 = 3.0;
/// It likes its center to be this many of its lengths from any surface, which keeps its nose out of them.
const MARGIN_IN_LENGTHS: f32 = 0.35;
/// A shark that picks its prey out of a school keeps to it this long, or it would veer from one to the next.
const RESOLVE_SECONDS: f32 = 2.0;
/// It is circling once it has turned this far, with its prey near and never within the angle of this cosine ahead.
const LAP_DEG: f32 = 360.0;
const AHEAD_COSINE: f32 = 0.8;
/// A break-out may take the time of this many laps, besides that of swimming off and back.
const LAPS_PER_BREAKOUT: f32 = 1.5;

/// How `shark` watches for surfaces.
pub fn shark_lookout(shark: &Shark, scene: &Scene) -> Lookout {
    Lookout::new(shark.length * MARGIN_IN_LENGTHS, shark.speed, shark.turn_rate, scene.time_step, &scene.world)
}

/// The sharks one step on.
pub fn swim(
    level: Level,
    scene: &Scene,
    obstacles: &Obstacles,
    schools: &[School],
    sharks: &[SharkState],
) -> Vec<SharkState> {
    let hunt = Hunt { level, scene, waters: Waters { obstacles, schools }, sharks };
    let mut moved: Vec<SharkState> = sharks.iter().map(|shark| hunt.advance(shark)).collect();
    separate(obstacles, &mut moved, sharks);
    for (shark, before) in moved.iter_mut().zip(sharks) {
        let arrival = obstacles.travel(before.position, shark.position, shark.heading, shark.traits.radius());
        shark.position = arrival.position;
        shark.heading = arrival.heading;
    }
    moved
}

/// What every shark reads, as it was before the step.
struct Hunt<'a> {
    level: Level,
    scene: &'a Scene,
    waters: Waters<'a>,
    sharks: &'a [SharkState],
}

impl Hunt<'_> {
    /// `shark` one step on, as if nothing were in its way.
    fn advance(&self, shark: &SharkState) -> SharkState {
        let time_step = self.scene.time_step;
        let (prey, chase) = self.pursue(shark).unzip();
        let chase = chase.unwrap_or_default();
        let level_course = unit_or(shark.heading.with_z(0.0), Vec3::X);
        let aim =
            prey.filter(|_| !chase.is_breaking_out).map_or(level_course, |prey| unit_or(prey.offset, level_course));
        let wish = unit_or(aim + self.rivalry(shark) * RIVALRY_WEIGHT, level_course);
        let effort = if prey.is_some() { 1.0 } else { CRUISING_SHARE };
        let (heading, speed) = self.steer(shark, wish, shark.traits.speed * effort);
        SharkState {
            position: shark.position + heading * speed * time_step,
            heading,
            speed,
            pause: (shark.pause - time_step).max(0.0),
            chase,
            ..*shark
        }
    }

    /// Its prey in this step, if it has any, and what it then remembers.
    fn pursue(&self, shark: &SharkState) -> Option<(Prey, Chase)> {
        if !shark.traits.hunts {
            return None;
        }
        let mut chase = Chase { patience: (shark.chase.patience - self.scene.time_step).max(0.0), ..shark.chase };
        let kept = (chase.patience > 0.0).then(|| self.waters.find(shark, chase.quarry)).flatten();
        let prey = kept.or_else(|| self.waters.choose(shark))?;
        if kept.is_none() {
            let patience = if shark.traits.target == Target::Nearest { 0.0 } else { RESOLVE_SECONDS };
            chase = Chase { quarry: prey.id, patience, is_breaking_out: false, ..chase };
        }
        Some((prey, self.watch_for_circles(shark, prey, chase)))
    }

    /// Slow prey inside its turning circle can be circled for ever. After a lap it swims off, and then makes a new run.
    fn watch_for_circles(&self, shark: &SharkState, prey: Prey, chase: Chase) -> Chase {
        let Shark { speed, turn_rate, length, .. } = shark.traits;
        if turn_rate == 0.0 || speed == 0.0 {
            return chase;
        }
        let room_for_a_run = 2.0 * speed / turn_rate.to_radians() + length;
        let distance = prey.offset.length();
        if chase.is_breaking_out {
            return Chase { is_breaking_out: distance < room_for_a_run, ..chase };
        }
        let is_beside = distance < room_for_a_run && prey.offset.dot(shark.heading) < AHEAD_COSINE * distance;
        let circled_deg = if is_beside { chase.circled_deg + turn_rate * self.scene.time_step } else { 0.0 };
        if circled_deg < LAP_DEG {
            return Chase { circled_deg, ..chase };
        }
        let patience = LAPS_PER_BREAKOUT * LAP_DEG / turn_rate + 2.0 * room_for_a_run / speed;
        Chase { quarry: prey.id, patience, circled_deg: 0.0, is_breaking_out: true }
    }

    /// Points away from the sharks that it sees near enough to be after the same fish.
    fn rivalry(&self, shark: &SharkState) -> Vec3 {
        let obstacles = self.waters.obstacles;
        let push = |rival: &SharkState| {
            let offset = obstacles.world.offset(rival.position, shark.position);
            let closeness = 1.0 - offset.length() / (shark.traits.length + rival.traits.length);
            let is_felt = closeness > 0.0 && !obstacles.hides(shark.position, -offset);
            if is_felt { unit(offset) * closeness } else { Vec3::ZERO }
        };
        self.sharks.iter().map(push).sum()
    }

    /// Its heading and speed after turning towards `wish`, round solids, by the fish's own code.
    fn steer(&self, shark: &SharkState, wish: Vec3, speed: f32) -> (Vec3, f32) {
        let lookout = shark_lookout(&shark.traits, self.scene);
        let turning_radius = lookout.turning_radius(speed);
        let course = Course { position: shark.position, heading: shark.heading, turning_radius };
        let mut surfaces = Surfaces::default();
        surfaces.push.set(0, lookout.push(self.waters.obstacles, shark.position));
        surfaces.look_ahead(0, &lookout, self.waters.obstacles, course);
        let limits = TurnLimits::all(TurnLimit::new(shark.traits.turn_rate, self.scene.time_step));
        dispatch!(self.level, simd => {
            let mut steering = Steering::<_, 3>::straight_on(simd, Vectors::splat(simd, shark.heading));
            steering.wish = Vectors::splat(simd, wish);
            steering.speed += speed;
            steering.avoid(&surfaces);
            steering.turn(&limits, None);
            (self.scene.world.flatten(steering.heading.lane(0)), steering.speed[0])
        })
    }
}
