//! Sharks' catches.

use super::body::SharkState;
use crate::frame::Event;
use crate::scene::Scene;
use crate::sim::schools::{Fish, School};
use crate::sim::surroundings::Obstacles;

/// A bite reaches this many of the shark's radii from its mouth, and half a fish's length more.
const BITE_IN_RADII: f32 = 1.25;

/// A fish of `next`.
struct Victim {
    type_index: usize,
    index: usize,
}

/// Each shark that is ready eats the fish nearest to its mouth, if one is within a bite.
/// `next` holds the fish of each of `schools` where this step takes them.
pub fn feed(
    scene: &Scene,
    obstacles: &Obstacles,
    sharks: &mut [SharkState],
    schools: &[School],
    next: &mut [Vec<Fish>],
) -> Vec<Event> {
    let mut events = Vec::new();
    for shark in sharks.iter_mut().filter(|shark| shark.traits.eats && shark.pause <= 0.0) {
        if let Some(Victim { type_index, index }) = victim_of(shark, scene, obstacles, next) {
            let eaten = next[type_index].swap_remove(index);
            shark.pause = shark.traits.catch_pause;
            events.push(Event::Catch { shark: shark.object, fish: schools[type_index].ids.id(eaten.ordinal()) });
        }
    }
    events
}

fn victim_of(shark: &SharkState, scene: &Scene, obstacles: &Obstacles, schools: &[Vec<Fish>]) -> Option<Victim> {
    let world = &scene.world;
    let mouth = shark.position + shark.heading * shark.traits.half_spine();
    let is_sheltered = |fish: &Fish| {
        let nearest_image = shark.position + world.offset(shark.position, fish.position);
        obstacles.first_hit(shark.position, nearest_image).is_some()
    };
    let mut victim = None;
    let mut nearest_squared = f32::INFINITY;
    for (type_index, (school, fish_type)) in schools.iter().zip(&scene.fish_types).enumerate() {
        let bite = shark.traits.radius() * BITE_IN_RADII + fish_type.length * 0.5;
        for (index, fish) in school.iter().enumerate() {
            let squared = world.offset(mouth, fish.position).length_squared();
            if squared < bite * bite && squared < nearest_squared && !is_sheltered(fish) {
                victim = Some(Victim { type_index, index });
                nearest_squared = squared;
            }
        }
    }
    victim
}
