//! Where fish start.

use glam::Vec3;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::obstacles::Obstacles;
use super::school::Fish;
use super::steering::Rule;
use crate::geometry::{fraction, scramble, unit_or};
use crate::scene::{FishType, Spawn, World};

/// A fish that draws a blocked spot draws again, this many times, before it is moved to free water.
const DRAWS: usize = 8;

/// Fish number `ordinal` of a type. Each has its own generator, so adding fish leaves the others' starts alone.
pub fn fish(kind: &FishType, ordinal: u32, seed: u64, obstacles: &Obstacles) -> Fish {
    let world = &obstacles.world;
    let start = |position: Vec3, heading: Vec3| {
        Fish::new(ordinal, position, unit_or(heading, Vec3::X), kind.speed, Rule::Cruise)
    };
    if let Spawn::Listed(poses) = &kind.spawn
        && let Some(pose) = poses.get(ordinal as usize)
    {
        return start(world.flatten(pose.position), world.flatten(pose.heading));
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(scramble(seed) ^ u64::from(ordinal));
    let heading = in_ball(&mut rng, world);
    let mut position = Vec3::ZERO;
    for _ in 0..DRAWS {
        position = match kind.spawn {
            Spawn::Ball { center, radius } => world.wrap(world.flatten(center) + in_ball(&mut rng, world) * radius),
            _ => world.bounds().center() + world.bounds().size() * 0.5 * in_cube(&mut rng, world),
        };
        if obstacles.is_free(position) {
            break;
        }
    }
    start(position, heading)
}

fn in_cube(rng: &mut impl Rng, world: &World) -> Vec3 {
    world.flatten([(); 3].map(|()| fraction(rng.next_u64()) * 2.0 - 1.0))
}

fn in_ball(rng: &mut impl Rng, world: &World) -> Vec3 {
    loop {
        let point = in_cube(rng, world);
        if point.length_squared() <= 1.0 {
            return point;
        }
    }
}
