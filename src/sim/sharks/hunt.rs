//! Where sharks swim.

use std::f32::consts::TAU;

use fearless_simd::{Level, dispatch};
use glam::Vec3;

use super::body::{Chase, SharkState};
use super::pack::{Pack, separate};
use super::target::{Prey, Waters};
use crate::geometry::{unit, unit_or};
use crate::scene::{Scene, Shark, Target};
use crate::sim::neighbors::Vectors;
use crate::sim::schools::School;
use crate::sim::steering::{Course, Guide, PitchLimit, Steering, Surfaces, TurnLimit, TurnLimits, drift_at};
use crate::sim::surroundings::{Lookout, Obstacles, Vicinity};

/// The share of its speed at which a shark swims with no prey in sight.
const CRUISING_SHARE: f32 = 0.7;
/// How hard a shark steers away from one that it touches, in units of the pull of its prey.
const RIVALRY_WEIGHT: f32 = 3.0;
/// It likes its center to be this many of its lengths from any surface, which keeps its nose out of them.
const MARGIN_IN_LENGTHS: f32 = 0.35;
/// A shark that picks its prey out of a school keeps to it for this many times as long as it would take to get there
/// if that lay still, or it would veer from one to the next.
const RESOLVE: f32 = 1.5;
/// It keeps to no fish for longer.
const MOST_PATIENCE_SECONDS: f32 = 60.0;
/// It is circling once it has turned this far one way with its prey near. It forgets turns at this share of its turn
/// rate, so that only tight ones add up, and it takes a lap at the least.
const CIRCLING_RAD: f32 = 0.75 * TAU;
const FORGETTING_SHARE: f32 = 0.25;
/// A break-out may take the time of this many laps, besides that of swimming off and back.
const LAPS_PER_BREAKOUT: f32 = 1.5;
/// Prey is slow below this share of the shark's speed.
const SLOW_PREY_SHARE: f32 = 0.5;
/// It lunges once slow prey has been near for this long in all, which an ordinary chase does not take.
const SECONDS_BEFORE_LUNGING: f32 = 15.0;
/// It lunges only at prey whose bearing has a greater cosine, and so does not turn into a surface at its side.
const LUNGE_COSINE: f32 = 0.5;

/// How `shark` watches for surfaces.
pub fn shark_lookout(shark: &Shark, scene: &Scene) -> Lookout {
    Lookout::new(shark.length * MARGIN_IN_LENGTHS, shark.speed, shark.turn_rate, scene.time_step, &scene.world)
}

/// What every shark reads, as it was before the step.
pub struct Hunt<'a> {
    level: Level,
    scene: &'a Scene,
    waters: Waters<'a>,
    rivals: Pack,
}

impl<'a> Hunt<'a> {
    pub fn new(
        level: Level,
        scene: &'a Scene,
        obstacles: &'a Obstacles,
        schools: &'a [School],
        sharks: &[SharkState],
    ) -> Self {
        Self { level, scene, waters: Waters::new(obstacles, schools), rivals: Pack::of_rivals(&scene.world, sharks) }
    }

    /// Corrects `moved`, which is where each shark has [advanced](Self::advance) to, for each other, `currents` and solids.
    pub fn settle(&self, currents: &[Guide], moved: &mut [SharkState]) {
        let Self { scene, waters: Waters { obstacles, .. }, rivals, .. } = self;
        separate(obstacles, moved, rivals.all());
        for (shark, before) in moved.iter_mut().zip(rivals.all()) {
            if !currents.is_empty() {
                shark.position += drift_at(currents, before.position) * scene.time_step;
            }
            let arrival = obstacles.travel(before.position, shark.position, shark.heading, shark.traits.radius());
            shark.position = arrival.position;
            let pitch = PitchLimit::new(shark.traits.max_pitch, &scene.world);
            shark.heading = pitch.map_or(arrival.heading, |pitch| pitch.clamp(arrival.heading, shark.heading));
        }
    }

    /// `shark` one step on, as if nothing were in its way.
    pub fn advance(&self, shark: &SharkState) -> SharkState {
        let time_step = self.scene.time_step;
        let (prey, chase) = self.pursue(shark).unzip();
        let mut chase = chase.unwrap_or(Chase { thwarted: shark.chase.thwarted, ..Chase::default() });
        let level_course = unit_or(shark.heading.with_z(0.0), Vec3::X);
        let aim =
            prey.filter(|_| !chase.is_breaking_out).map_or(level_course, |prey| unit_or(prey.offset, level_course));
        let wish = unit_or(aim + self.rivalry(shark) * RIVALRY_WEIGHT, level_course);
        let effort = if prey.is_some() { 1.0 } else { CRUISING_SHARE };
        let speed = shark.traits.speed * effort;
        let is_lunging = prey.is_some_and(|prey| lunges(shark, prey, chase));
        let surfaces = if is_lunging { Surfaces::default() } else { self.surfaces(shark, speed) };
        let (heading, speed) = self.steer(shark, wish, speed, &surfaces);
        if let Some(prey) = prey {
            chase = self.watch_for_circles(shark, heading, prey, chase);
            if is_easy_catch(shark, prey) {
                chase.thwarted += time_step;
            }
        }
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
            let is_fickle = shark.traits.target == Target::Nearest;
            let patience = if is_fickle { 0.0 } else { time_for(&shark.traits, RESOLVE * prey.offset.length(), 0.5) };
            chase = Chase { quarry: prey.id, patience, is_breaking_out: false, ..chase };
        }
        Some((prey, chase))
    }

    /// Prey inside its turning circle, or fleeing round it, can be circled for ever. After a lap it swims off, and then
    /// makes a new run. `heading` is the one that it turns to in this step.
    fn watch_for_circles(&self, shark: &SharkState, heading: Vec3, prey: Prey, chase: Chase) -> Chase {
        let Shark { speed, turn_rate, .. } = shark.traits;
        if turn_rate == 0.0 || speed == 0.0 {
            return chase;
        }
        let room_for_a_run = room_for_a_run(&shark.traits);
        let is_near = prey.offset.length() < room_for_a_run;
        if chase.is_breaking_out || !is_near {
            return Chase { is_breaking_out: is_near, circled: Vec3::ZERO, ..chase };
        }
        let turned = chase.circled + shark.heading.cross(heading);
        let forgotten_rad = FORGETTING_SHARE * (turn_rate.to_radians() * self.scene.time_step).min(1.0);
        let circled = unit(turned) * (turned.length() - forgotten_rad).max(0.0);
        if circled.length() < CIRCLING_RAD {
            return Chase { circled, ..chase };
        }
        let patience = time_for(&shark.traits, 2.0 * room_for_a_run, LAPS_PER_BREAKOUT);
        Chase { quarry: prey.id, patience, circled: Vec3::ZERO, is_breaking_out: true, ..chase }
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
        self.rivals.near(shark.position).map(push).sum()
    }

    /// What it feels of solids and sides at `speed`.
    fn surfaces(&self, shark: &SharkState, speed: f32) -> Surfaces {
        let lookout = shark_lookout(&shark.traits, self.scene);
        let turning_radius = lookout.turning_radius(speed);
        let course = Course { position: shark.position, heading: shark.heading, turning_radius };
        let mut surfaces = Surfaces::default();
        let vicinity = Vicinity::everywhere(self.waters.obstacles);
        surfaces.push.set(0, lookout.push(vicinity, shark.position));
        surfaces.look_ahead(0, &lookout, vicinity, course);
        surfaces
    }

    /// Its heading and speed after turning towards `wish`, round `surfaces`, by the fish's own code.
    fn steer(&self, shark: &SharkState, wish: Vec3, speed: f32, surfaces: &Surfaces) -> (Vec3, f32) {
        let limits = TurnLimits::all(TurnLimit::new(shark.traits.turn_rate, self.scene.time_step));
        let pitch = PitchLimit::new(shark.traits.max_pitch, &self.scene.world);
        dispatch!(self.level, simd => {
            let mut steering = Steering::<_, 3>::straight_on(simd, Vectors::splat(simd, shark.heading));
            steering.wish = Vectors::splat(simd, wish);
            steering.speed += speed;
            steering.avoid(surfaces);
            steering.turn(&limits, pitch);
            (self.scene.world.flatten(steering.heading.lane(0)), steering.speed[0])
        })
    }
}

/// How far off `shark` has to be to come at its prey from any side. Its prey is near within this.
fn room_for_a_run(shark: &Shark) -> f32 {
    2.0 * shark.speed / shark.turn_rate.to_radians() + shark.length
}

fn is_easy_catch(shark: &SharkState, prey: Prey) -> bool {
    let is_slow = prey.speed < SLOW_PREY_SHARE * shark.traits.speed;
    let is_near = prey.offset.length() < room_for_a_run(&shark.traits);
    shark.is_ready_to_strike() && is_slow && is_near
}

/// Whether it heeds no surface in this step. It would swerve from slow prey that lies against one on every pass.
fn lunges(shark: &SharkState, prey: Prey, chase: Chase) -> bool {
    let has_had_enough = chase.thwarted > SECONDS_BEFORE_LUNGING;
    let is_ahead = unit(prey.offset).dot(shark.heading) > LUNGE_COSINE;
    has_had_enough && is_ahead && !chase.is_breaking_out && is_easy_catch(shark, prey)
}

/// The seconds that `shark` gives to swimming `distance` and turning `laps`.
fn time_for(shark: &Shark, distance: f32, laps: f32) -> f32 {
    // One that cannot swim or turn gets the most, since `min` passes over what is no number.
    (distance / shark.speed + laps * TAU / shark.turn_rate.to_radians()).min(MOST_PATIENCE_SECONDS)
}
