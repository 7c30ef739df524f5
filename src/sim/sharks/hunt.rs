//! Where sharks swim.

use fearless_simd::{Level, dispatch};
use glam::Vec3;

use super::body::{SharkState, separate};
use crate::geometry::{Solid, unit, unit_or};
use crate::scene::{Scene, Shark, World};
use crate::sim::neighbors::{Cone, Vectors};
use crate::sim::schools::School;
use crate::sim::steering::{Steering, TurnLimit};
use crate::sim::surroundings::{Obstacles, look_ahead, obstacle_field};

/// The share of its speed at which a shark swims with no prey in sight.
const CRUISING_SHARE: f32 = 0.7;
/// How hard a shark steers away from one that it touches, in units of the pull of its prey.
const RIVALRY_WEIGHT: f32 = 3.0;

/// The distance from which a shark feels solids and tank sides.
pub fn shark_look_ahead(shark: &Shark, world: &World) -> f32 {
    look_ahead(shark.speed, shark.turn_rate, shark.length, world)
}

/// The sharks one step on.
pub fn swim(
    level: Level,
    scene: &Scene,
    obstacles: &Obstacles,
    schools: &[School],
    sharks: &[SharkState],
) -> Vec<SharkState> {
    let hunt = Hunt { level, time_step: scene.time_step, obstacles, schools, sharks };
    let mut moved: Vec<SharkState> = sharks.iter().map(|shark| hunt.advance(shark)).collect();
    separate(&scene.world, &mut moved);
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
    time_step: f32,
    obstacles: &'a Obstacles,
    schools: &'a [School],
    sharks: &'a [SharkState],
}

impl Hunt<'_> {
    /// `shark` one step on, as if nothing were in its way.
    fn advance(&self, shark: &SharkState) -> SharkState {
        let prey = self.prey_of(shark);
        let level_course = unit_or(shark.heading.with_z(0.0), Vec3::X);
        let chase = unit_or(prey.unwrap_or(level_course), level_course);
        let wish = unit_or(chase + self.rivalry(shark) * RIVALRY_WEIGHT, level_course);
        let heading = self.turn(shark, wish);
        let effort = if prey.is_some() { 1.0 } else { CRUISING_SHARE };
        let speed = shark.traits.speed * effort;
        SharkState {
            position: shark.position + heading * speed * self.time_step,
            heading,
            speed,
            pause: (shark.pause - self.time_step).max(0.0),
            ..*shark
        }
    }

    /// The offset to the nearest fish in view with nothing in between.
    fn prey_of(&self, shark: &SharkState) -> Option<Vec3> {
        let sight = shark.traits.sight;
        let cone = Cone::new(shark.traits.field_of_view);
        let solids = self.obstacles.solids.iter();
        let screens: Vec<&Solid> = solids.filter(|solid| solid.is_within(shark.position, sight)).collect();
        let is_hidden =
            |offset: Vec3| screens.iter().any(|solid| solid.hit(shark.position, shark.position + offset).is_some());
        let mut prey = None;
        let mut nearest_squared = sight * sight;
        for school in self.schools {
            school.for_each_candidate(shark.position, nearest_squared.sqrt(), |fish| {
                let offset = self.obstacles.world.offset(shark.position, fish.position);
                let squared = offset.length_squared();
                if squared < nearest_squared && cone.sees(shark.heading, offset) && !is_hidden(offset) {
                    prey = Some(offset);
                    nearest_squared = squared;
                }
            });
        }
        prey
    }

    /// Points away from the sharks that are near enough to be after the same fish.
    fn rivalry(&self, shark: &SharkState) -> Vec3 {
        let push = |rival: &SharkState| {
            let offset = self.obstacles.world.offset(rival.position, shark.position);
            let closeness = 1.0 - offset.length() / (shark.traits.length + rival.traits.length);
            unit(offset) * closeness.max(0.0)
        };
        self.sharks.iter().map(push).sum()
    }

    /// The heading after turning towards `wish`, round solids, by the fish's own code.
    fn turn(&self, shark: &SharkState, wish: Vec3) -> Vec3 {
        let reach = shark_look_ahead(&shark.traits, &self.obstacles.world);
        let field = obstacle_field(self.obstacles, shark.position, reach);
        let limit = TurnLimit::new(shark.traits.turn_rate, self.time_step);
        dispatch!(self.level, simd => {
            let mut steering = Steering::<_, 3>::straight_on(simd, Vectors::splat(simd, shark.heading));
            steering.wish = Vectors::splat(simd, wish);
            steering.avoid_and_turn(Vectors::splat(simd, field), &limit);
            steering.heading.lane(0)
        })
    }
}
