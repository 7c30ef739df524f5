//! What must not change a run: the machine, looking at it, and edits to something else.

use std::sync::Arc;

use fearless_simd::Level;

use super::support::{advance, directed_scene, lively_scene, run, scene, start};
use crate::analysis::measures;
use crate::scene::{FishType, Object, ObjectKind, Scene, Seaweed, Transform};
use crate::sim::Simulation;

/// Every stage of a step, and enough fish to be split over threads.
fn busy_scene(dimensions: &str) -> Scene {
    scene(&format!(
        r#"seed: 11,
        world: (dimensions: {dimensions}, max: (140, 90, 50)),
        fish_types: [
            (name: "A", count: 2500, leveling: 0.2),
            (name: "B", count: 300, length: 2, model: Boids()),
        ],
        objects: [
            Rock(scale: (9, 5, 7), rotation: (10, 20, 30), template: 2),
            Wall(position: (40, 0, 0), rotation: (0, 0, 70), scale: (30, 1, 30)),
            Shark(position: (-20, 20, 20), eats: true, speed: 9),
            Shark(position: (-20, 22, 20)),
        ]"#
    ))
}

/// The instruction sets that this machine can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lower = [best.as_sse2().map(Level::Sse2), best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(target_arch = "x86_64"))]
    let lower = [Some(Level::baseline())];
    lower.into_iter().flatten().chain([best]).collect()
}

fn hash_after_twenty_steps(scene: &Scene, level: Level, threads: usize) -> u64 {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| {
        let mut simulation = start(scene);
        simulation.level = level;
        advance(&mut simulation, 20);
        simulation.state_hash()
    })
}

/// A change to these hashes changes every user's results: make it only on purpose.
#[test]
fn every_simd_level_and_thread_count_gives_the_golden_hash() {
    let goldens = [
        (busy_scene("Two"), "d7aed221aea43e78"),
        (busy_scene("Three"), "ecd005e6f7280ad0"),
        (lively_scene("Two", 2100), "79c9ac231a3795c4"),
        (lively_scene("Three", 2100), "c7a8b2d971819975"),
        (directed_scene("Two", 700), "b0e9d9d17b3efceb"),
        (directed_scene("Three", 2100), "bc80f8bf9c72bd4f"),
    ];
    for (scene, golden) in goldens {
        for level in levels() {
            for threads in [1, 2, 5] {
                let hash = hash_after_twenty_steps(&scene, level, threads);
                assert_eq!(format!("{hash:016x}"), golden, "with {level:?} on {threads} threads");
            }
        }
    }
}

#[test]
fn looking_restoring_and_cosmetic_edits_change_nothing() {
    for scene in [busy_scene("Three"), lively_scene("Three", 200)] {
        assert_undisturbed(scene);
    }
}

fn assert_undisturbed(mut scene: Scene) {
    const STEPS: usize = 10;
    let undisturbed = run(&scene, STEPS).state_hash();
    let mut simulation = start(&scene);
    for step in 0..STEPS {
        let frame = simulation.frame_counting_neighbors();
        assert_eq!(measures(&frame).len(), scene.subjects().len());
        assert_eq!(simulation.explain(7).is_some(), simulation.fish(7).is_some());
        scene.fish_types[0].name = format!("Renamed {step}");
        simulation.apply(Arc::new(scene.clone()));
        simulation = Simulation::restore(simulation.snapshot());
        simulation.step();
    }
    assert_eq!(simulation.state_hash(), undisturbed);
}

#[test]
fn edits_leave_the_other_fish_and_their_ids_alone() {
    // The fish of "a" have the ids 0 to 29, those of "b" 30 to 49, and the shark has 50.
    let mut scene = scene(r#"fish_types: [(name: "a", count: 30), (name: "b", count: 20)], objects: [Shark()]"#);
    let mut simulation = run(&scene, 10);
    let sixth_of_b = simulation.fish(35).unwrap();
    let shark_position = simulation.state.sharks[0].position;

    scene.fish_types[0].count = 60;
    scene.fish_types.insert(0, FishType { count: 100, ..FishType::default() });
    scene.objects.insert(0, Object::new(Transform::default(), ObjectKind::Seaweed(Seaweed::default())));
    scene.name_unnamed_objects();
    simulation.apply(Arc::new(scene.clone()));

    scene.fish_types.retain(|fish_type| fish_type.name != "a");
    scene.fish_types[1].count = 6;
    simulation.apply(Arc::new(scene));

    assert_eq!(simulation.fish(35), Some(sixth_of_b));
    assert_eq!(simulation.fish(0), None);
    assert_eq!(simulation.fish(36), None);
    assert_eq!(simulation.alive(), 106);
    assert_eq!(simulation.state.sharks[0].id, 50);
    assert_eq!(simulation.state.sharks[0].position, shark_position);
}
