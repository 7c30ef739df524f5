//! Sharks: the chase, their bodies and their catches.

use fearless_simd::{Level, dispatch};
use glam::Vec3;

use super::avoidance::{self, look_ahead};
use super::lanes::Vectors;
use super::obstacles::Obstacles;
use super::school::{Fish, School};
use super::steering::{Cone, Steering, TurnLimit};
use crate::geometry::{left_of, unit, unit_or};
use crate::scene::{Scene, Shark, World};

const CRUISING_SHARE: f32 = 0.7;

/// A shark as it swims. Its body is a capsule along its heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SharkState {
    /// Unique among the run's fish and sharks.
    pub id: u32,
    /// Its index among the scene's objects.
    pub object: usize,
    pub traits: Shark,
    pub position: Vec3,
    pub heading: Vec3,
    pub speed: f32,
    /// The seconds until it can eat again.
    pub pause: f32,
}

impl SharkState {
    /// The capsule's radius, and half the length of its axis, per unit of body length.
    pub const GIRTH: f32 = 0.13;
    pub const HALF_SPINE: f32 = 0.33;

    #[inline(always)]
    pub fn radius(&self) -> f32 {
        self.traits.length * Self::GIRTH
    }

    #[inline(always)]
    pub fn half_spine(&self) -> f32 {
        self.traits.length * Self::HALF_SPINE
    }

    /// The vector to a point at `offset` from the shark's center, from the nearest point of its axis.
    #[inline(always)]
    pub fn away_from_spine(&self, offset: Vec3) -> Vec3 {
        offset - self.heading * offset.dot(self.heading).clamp(-self.half_spine(), self.half_spine())
    }

    /// The move that takes a ball of `radius` at `offset` from the shark's center out of its body.
    #[inline(always)]
    pub fn expel(&self, offset: Vec3, radius: f32) -> Option<Vec3> {
        let (away, reach) = (self.away_from_spine(offset), self.radius() + radius);
        (away.length_squared() < reach * reach).then(|| unit_or(away, left_of(self.heading)) * reach - away)
    }

    /// The offset to the nearest fish in view with nothing in between.
    fn prey(&self, obstacles: &Obstacles, schools: &[School]) -> Option<Vec3> {
        let (sight, cone) = (self.traits.sight, Cone::new(self.traits.field_of_view));
        let screens: Vec<_> = obstacles.solids.iter().filter(|solid| solid.is_within(self.position, sight)).collect();
        let (mut prey, mut nearest) = (None, sight * sight);
        for school in schools {
            school.for_each_candidate(self.position, nearest.sqrt(), |fish| {
                let offset = obstacles.world.offset(self.position, fish.position);
                let squared = offset.length_squared();
                if squared < nearest
                    && cone.sees(self.heading, offset)
                    && screens.iter().all(|solid| solid.hit(self.position, self.position + offset).is_none())
                {
                    (prey, nearest) = (Some(offset), squared);
                }
            });
        }
        prey
    }

    /// Points away from the sharks that are near enough to be after the same fish.
    fn rivalry(&self, world: &World, sharks: &[Self]) -> Vec3 {
        let push = |other: &Self| {
            let offset = world.offset(other.position, self.position);
            unit(offset) * (1.0 - offset.length() / (self.traits.length + other.traits.length)).max(0.0)
        };
        sharks.iter().map(push).sum()
    }
}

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
    let (world, dt) = (&scene.world, scene.time_step);
    let steer = |shark: &SharkState| {
        let prey = shark.prey(obstacles, schools);
        let ahead = unit_or(shark.heading.with_z(0.0), Vec3::X);
        let wish = unit_or(unit_or(prey.unwrap_or(ahead), ahead) + shark.rivalry(world, sharks) * 3.0, ahead);
        let field = avoidance::obstacle_field(obstacles, shark.position, shark_look_ahead(&shark.traits, world));
        let limit = TurnLimit::new(shark.traits.turn_rate, dt);
        let heading = dispatch!(level, simd => {
            let mut steering = Steering::<_, 3>::straight_on(simd, Vectors::splat(simd, shark.heading));
            steering.wish = Vectors::splat(simd, wish);
            steering.avoid_and_turn(Vectors::splat(simd, field), &limit);
            steering.heading.lane(0)
        });
        let speed = shark.traits.speed * if prey.is_some() { 1.0 } else { CRUISING_SHARE };
        SharkState {
            position: shark.position + heading * speed * dt,
            heading,
            speed,
            pause: (shark.pause - dt).max(0.0),
            ..*shark
        }
    };
    let mut moved: Vec<SharkState> = sharks.iter().map(steer).collect();
    separate(world, &mut moved);
    for (shark, before) in moved.iter_mut().zip(sharks) {
        let arrival = obstacles.travel(before.position, shark.position, shark.heading, shark.radius());
        (shark.position, shark.heading) = (arrival.position, arrival.heading);
    }
    moved
}

fn separate(world: &World, sharks: &mut [SharkState]) {
    for (i, j) in (0..sharks.len()).flat_map(|i| (0..i).map(move |j| (i, j))) {
        let (a, b) = (&sharks[i], &sharks[j]);
        let offset = world.offset(a.position, b.position);
        if offset.length() > a.traits.length + b.traits.length {
            continue;
        }
        // Projecting back and forth between the two axes finds the point of b's that is nearest to a's.
        let mut on_b = offset;
        for _ in 0..4 {
            let on_a = on_b - a.away_from_spine(on_b);
            on_b = on_a - b.away_from_spine(on_a - offset);
        }
        if let Some(push) = a.expel(on_b, b.radius()) {
            sharks[i].position -= push * 0.5;
            sharks[j].position += push * 0.5;
        }
    }
}

/// Each shark that is ready eats the fish nearest to its mouth, if one is within a bite.
pub fn feed(scene: &Scene, obstacles: &Obstacles, sharks: &mut [SharkState], schools: &mut [Vec<Fish>]) {
    for shark in sharks.iter_mut().filter(|shark| shark.traits.eats && shark.pause <= 0.0) {
        let mouth = shark.position + shark.heading * shark.half_spine();
        let (mut catch, mut nearest) = (None, f32::INFINITY);
        for (kind, school) in schools.iter().enumerate() {
            let bite = shark.radius() * 1.25 + scene.fish_types[kind].length * 0.5;
            for (index, fish) in school.iter().enumerate() {
                let squared = scene.world.offset(mouth, fish.position).length_squared();
                let reached = || shark.position + scene.world.offset(shark.position, fish.position);
                if squared < bite * bite
                    && squared < nearest
                    && obstacles.first_hit(shark.position, reached()).is_none()
                {
                    (catch, nearest) = (Some((kind, index)), squared);
                }
            }
        }
        if let Some((kind, index)) = catch {
            schools[kind].swap_remove(index);
            shark.pause = shark.traits.catch_pause;
        }
    }
}
