//! Sharks' strikes.

use std::collections::HashSet;
use std::iter;

use glam::Vec3;

use super::body::{Chase, SharkState};
use crate::frame::{Event, Outcome};
use crate::scene::{Scene, Target, Trait};
use crate::sim::parallel;
use crate::sim::random::{SchoolLuck, Stream};
use crate::sim::schools::{Fish, School};
use crate::sim::surroundings::Obstacles;

/// A bite reaches this many of the shark's radii from its mouth, and half a fish's length more.
const BITE_IN_RADII: f32 = 1.25;
const STRIKE: Stream = Stream::named("strike");
/// The sharks draw as a school with this key, which no school of fish has.
const SHARKS_KEY: u64 = 0;

/// A fish, by where it is in its school and in `next`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Victim {
    type_index: usize,
    place: usize,
}

/// Each shark that is ready strikes at the fish nearest to its mouth, if one is within a bite. One that has
/// picked its prey out of a school strikes at no other.
/// `next` holds the fish of each of `schools`, in their order, where the step numbered `step` takes them.
pub fn feed(
    scene: &Scene,
    step: u64,
    obstacles: &Obstacles,
    sharks: &mut [SharkState],
    schools: &[School],
    next: &mut [Vec<Fish>],
) -> Vec<Event> {
    let mut events = Vec::new();
    if !sharks.iter().any(SharkState::is_ready_to_strike) {
        return events;
    }
    let luck = SchoolLuck::at_step(scene.seed, SHARKS_KEY, step);
    let mut larder = Larder::new(scene, schools, next);
    let mut catches = Vec::new();
    for shark in sharks.iter_mut().filter(|shark| shark.is_ready_to_strike()) {
        let Some(victim) = larder.victim_of(shark, obstacles) else { continue };
        let fish = &next[victim.type_index][victim.place];
        let crowd = larder.crowd_about(fish.position, shark.traits.confusion_radius);
        let is_caught = luck.of_fish(shark.id).uniform(STRIKE) * (crowd as f32) < 1.0;
        if is_caught {
            larder.eaten.insert(victim);
            catches.push(victim);
        }
        shark.pause = shark.traits.catch_pause;
        shark.chase = Chase::default();
        let outcome = if is_caught { Outcome::Catch } else { Outcome::Miss };
        events.push(Event { outcome, shark: shark.object, fish: schools[victim.type_index].ids.id(fish.ordinal()) });
    }
    remove(&catches, schools, next);
    events
}

/// Takes each of `catches` out of `next` in turn, and puts the last of its school in its place.
fn remove(catches: &[Victim], schools: &[School], next: &mut [Vec<Fish>]) {
    for (type_index, (school, next)) in schools.iter().zip(next).enumerate() {
        let mut refilled = Vec::new();
        for catch in catches.iter().filter(|catch| catch.type_index == type_index) {
            let ordinal = school.fish[catch.place].ordinal();
            let holds_it = |place: &usize| next.get(*place).is_some_and(|fish| fish.ordinal() == ordinal);
            if let Some(place) = iter::once(catch.place).chain(refilled.iter().copied()).find(holds_it) {
                next.swap_remove(place);
                refilled.push(place);
            }
        }
    }
}

/// The fish where the step takes them. They are found through the grids of where they were.
struct Larder<'a> {
    scene: &'a Scene,
    schools: &'a [School],
    next: &'a [Vec<Fish>],
    /// For each school, the farthest that any part of a fish is from where its center was.
    strays: Vec<f32>,
    eaten: HashSet<Victim>,
}

impl<'a> Larder<'a> {
    fn new(scene: &'a Scene, schools: &'a [School], next: &'a [Vec<Fish>]) -> Self {
        let stray_of = |type_index: usize| {
            let School { fish, traits, .. } = &schools[type_index];
            let squared_moves = parallel::map_chunks(fish.len(), |places| {
                let moves = fish[places.clone()].iter().zip(&next[type_index][places]);
                moves
                    .map(|(old, new)| scene.world.offset(old.position, new.position).length_squared())
                    .fold(0.0, f32::max)
            });
            let longest = scene.fish_types[type_index].length * traits.longest();
            squared_moves.into_iter().fold(0.0, f32::max).sqrt() + longest * 0.5
        };
        Self { scene, schools, next, strays: (0..schools.len()).map(stray_of).collect(), eaten: HashSet::new() }
    }

    /// Visits fish that include all those with a part within `radius` of `center`, with their squared distances.
    fn for_each_near(&self, center: Vec3, radius: f32, mut visit: impl FnMut(Victim, f32)) {
        for (type_index, (school, stray)) in self.schools.iter().zip(&self.strays).enumerate() {
            school.for_each_place(center, radius + stray, |place| {
                let offset = self.scene.world.offset(center, self.next[type_index][place].position);
                visit(Victim { type_index, place }, offset.length_squared());
            });
        }
    }

    /// How many fish of any type are within `radius` of one at `position`, itself included. A radius of 0 takes in no other.
    fn crowd_about(&self, position: Vec3, radius: f32) -> usize {
        if radius == 0.0 {
            return 1;
        }
        let mut crowd = 0;
        self.for_each_near(position, radius, |other, squared| {
            crowd += usize::from(squared <= radius * radius && !self.eaten.contains(&other));
        });
        crowd
    }

    fn victim_of(&self, shark: &SharkState, obstacles: &Obstacles) -> Option<Victim> {
        let mouth = shark.position + shark.heading * shark.traits.half_spine();
        let jaws = shark.traits.radius() * BITE_IN_RADII;
        let mut nearest: Option<(f32, Victim)> = None;
        self.for_each_near(mouth, jaws, |victim, squared| {
            let school = &self.schools[victim.type_index];
            let fish = &self.next[victim.type_index][victim.place];
            let build = school.traits.builds.of(fish.ordinal());
            let bite = jaws + self.scene.fish_types[victim.type_index].length * build[Trait::Length] * 0.5;
            let is_quarry = || shark.chase.patience > 0.0 && shark.chase.quarry == school.ids.id(fish.ordinal());
            if squared < bite * bite
                && nearest.is_none_or(|nearest| (squared, victim) < nearest)
                && (shark.traits.target == Target::Nearest || is_quarry())
                && !self.eaten.contains(&victim)
                && !obstacles.hides(shark.position, self.scene.world.offset(shark.position, fish.position))
            {
                nearest = Some((squared, victim));
            }
        });
        nearest.map(|(_, victim)| victim)
    }
}
