//! Many sharks, held to what asking every one of them and every fish would give.

use glam::Vec3;

use super::body::SharkState;
use super::pack::Bodies;
use super::target::Waters;
use crate::frame::Outcome;
use crate::geometry::jitter;
use crate::sim::Simulation;
use crate::sim::neighbors::Cone;
use crate::sim::tests::support::{all_fish, run, scene};

/// Sharks of several lengths that overlap each other's reach, across the edges of a periodic world too.
fn infested_waters() -> impl Iterator<Item = Simulation> {
    ["Two, boundary: Periodic", "Three, boundary: Periodic", "Three"].into_iter().map(|world| {
        let shark = |key: u64| {
            let Vec3 { x, y, z } = jitter(key) * Vec3::new(60.0, 40.0, 25.0) + Vec3::Z * 25.0;
            format!("Shark(position: ({x}, {y}, {z}), length: {}, eats: true, catch_pause: 0),", 4 + key % 9)
        };
        let sharks: String = (0..150).map(shark).collect();
        let types = r#"(name: "A", count: 900, speed: 1, burst_speed: 1, flee_radius: 3), (name: "B", count: 300, flee_radius: 9, length: 3)"#;
        run(&scene(&format!("world: (dimensions: {world}), fish_types: [{types}], objects: [{sharks}]")), 2)
    })
}

#[test]
fn a_fish_fears_and_is_pushed_by_each_shark_that_reaches_it() {
    for simulation in infested_waters() {
        let obstacles = &simulation.prepared.obstacles;
        let world = &obstacles.world;
        let sharks = &simulation.state.sharks;
        let bodies = Bodies::new(world, sharks, 1.0);
        for (_, fish) in all_fish(&simulation) {
            let reaches = |shark: &&SharkState| {
                world.offset(shark.position, fish.position).length() < 9.0 + shark.traits.half_spine()
            };
            assert!(simulation.threats.near(fish.position).filter(reaches).eq(sharks.iter().filter(reaches)));
            let pushed = sharks.iter().fold(fish.position, |position, shark| {
                position + shark.expel(world.offset(shark.position, position), 1.0).unwrap_or_default()
            });
            assert_eq!(bodies.keep_out(obstacles, 1.0, fish.position, fish.position), pushed);
        }
    }
}

#[test]
fn each_shark_finds_the_nearest_fish_that_it_sees() {
    for simulation in infested_waters() {
        let obstacles = &simulation.prepared.obstacles;
        let waters = Waters::new(obstacles, &simulation.state.schools);
        for shark in &simulation.state.sharks {
            let cone = Cone::new(shark.traits.field_of_view);
            let offsets = simulation.positions().map(|(_, position)| obstacles.world.offset(shark.position, position));
            let seen =
                offsets.filter(|&offset| cone.sees(shark.heading, offset) && offset.length() < shark.traits.sight);
            let prey = waters.choose(shark);
            assert_eq!(prey.map(|prey| prey.offset.length()), seen.map(Vec3::length).reduce(f32::min));
            assert_eq!(
                prey.and_then(|prey| waters.find(shark, prey.id)).map(|prey| prey.offset),
                prey.map(|prey| prey.offset)
            );
        }
    }
}

#[test]
fn just_the_caught_are_gone_and_no_shark_that_could_bite_goes_without() {
    for mut simulation in infested_waters() {
        let catches: usize = (0..10).map(|_| step_and_check_catches(&mut simulation)).sum();
        assert!(catches > 3, "{catches}");
    }
}

/// Gives their number.
fn step_and_check_catches(simulation: &mut Simulation) -> usize {
    let alive = simulation.alive();
    simulation.step();
    let events = simulation.events();
    assert!(events.iter().all(|event| event.outcome == Outcome::Catch && simulation.fish(event.fish).is_none()));
    assert_eq!(simulation.alive(), alive - events.len());
    let scene = simulation.scene();
    let living = all_fish(simulation);
    for shark in simulation.state.sharks.iter().filter(|shark| events.iter().all(|event| event.shark != shark.object)) {
        let mouth = shark.position + shark.heading * shark.traits.half_spine();
        for (type_index, fish) in &living {
            let bite = 1.25 * shark.traits.radius() + scene.fish_types[*type_index].length / 2.0;
            assert!(scene.world.offset(mouth, fish.position).length() > bite - 1e-4);
        }
    }
    events.len()
}
