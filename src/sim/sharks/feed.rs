//! Sharks' strikes.

use super::body::{Chase, SharkState};
use crate::frame::{Event, Outcome};
use crate::scene::{Scene, Target, Trait};
use crate::sim::random::{SchoolLuck, Stream};
use crate::sim::schools::{Fish, School};
use crate::sim::surroundings::Obstacles;

/// A bite reaches this many of the shark's radii from its mouth, and half a fish's length more.
const BITE_IN_RADII: f32 = 1.25;
const STRIKE: Stream = Stream::named("strike");
/// The sharks draw as a school with this key, which no school of fish has.
const SHARKS_KEY: u64 = 0;

/// A fish of `next`.
struct Victim {
    type_index: usize,
    index: usize,
}

/// Each shark that is ready strikes at the fish nearest to its mouth, if one is within a bite. One that has
/// picked its prey out of a school strikes at no other.
/// `next` holds the fish of each of `schools` where the step numbered `step` takes them.
pub fn feed(
    scene: &Scene,
    step: u64,
    obstacles: &Obstacles,
    sharks: &mut [SharkState],
    schools: &[School],
    next: &mut [Vec<Fish>],
) -> Vec<Event> {
    let luck = SchoolLuck::at_step(scene.seed, SHARKS_KEY, step);
    let mut events = Vec::new();
    for shark in sharks.iter_mut().filter(|shark| shark.is_ready_to_strike()) {
        let Some(Victim { type_index, index }) = victim_of(shark, scene, obstacles, schools, next) else { continue };
        let victim = next[type_index][index];
        let crowd = crowd_about(&victim, shark.traits.confusion_radius, scene, next);
        let is_caught = luck.of_fish(shark.id).uniform(STRIKE) * (crowd as f32) < 1.0;
        if is_caught {
            next[type_index].swap_remove(index);
        }
        shark.pause = shark.traits.catch_pause;
        shark.chase = Chase::default();
        let outcome = if is_caught { Outcome::Catch } else { Outcome::Miss };
        events.push(Event { outcome, shark: shark.object, fish: schools[type_index].ids.id(victim.ordinal()) });
    }
    events
}

/// How many fish of any type are within `radius` of `victim`, itself included. A radius of 0 takes in no other.
fn crowd_about(victim: &Fish, radius: f32, scene: &Scene, schools: &[Vec<Fish>]) -> usize {
    if radius == 0.0 {
        return 1;
    }
    let is_near = |fish: &&Fish| scene.world.offset(victim.position, fish.position).length_squared() <= radius * radius;
    schools.iter().flatten().filter(is_near).count()
}

fn victim_of(
    shark: &SharkState,
    scene: &Scene,
    obstacles: &Obstacles,
    schools: &[School],
    next: &[Vec<Fish>],
) -> Option<Victim> {
    let world = &scene.world;
    let mouth = shark.position + shark.heading * shark.traits.half_spine();
    let is_sheltered = |fish: &Fish| obstacles.hides(shark.position, world.offset(shark.position, fish.position));
    let is_quarry = |id: u32| shark.chase.patience > 0.0 && shark.chase.quarry == id;
    let mut victim = None;
    let mut nearest_squared = f32::INFINITY;
    for (type_index, (school, fish_type)) in schools.iter().zip(&scene.fish_types).enumerate() {
        for (index, fish) in next[type_index].iter().enumerate() {
            let squared = world.offset(mouth, fish.position).length_squared();
            if squared >= nearest_squared {
                continue;
            }
            let length = fish_type.length * school.traits.builds.of(fish.ordinal())[Trait::Length];
            let bite = shark.traits.radius() * BITE_IN_RADII + length * 0.5;
            let is_wanted = || shark.traits.target == Target::Nearest || is_quarry(school.ids.id(fish.ordinal()));
            if squared < bite * bite && is_wanted() && !is_sheltered(fish) {
                victim = Some(Victim { type_index, index });
                nearest_squared = squared;
            }
        }
    }
    victim
}
