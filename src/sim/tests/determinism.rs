use fearless_simd::Level;

use super::*;

/// Every stage of a step, and enough fish to be split over threads.
fn busy_scene(dimensions: &str) -> Scene {
    scene(&format!(
        r#"seed: 11, world: (dimensions: {dimensions}, max: (140, 90, 50)),
        fish_types: [(name: "A", count: 2500, leveling: 0.2), (name: "B", count: 300, length: 2, model: Boids())],
        objects: [Rock(scale: (9, 5, 7), rotation: (10, 20, 30), template: 2), Wall(position: (40, 0, 0), rotation: (0, 0, 70), scale: (30, 1, 30)),
                  Shark(position: (-20, 20, 20), eats: true, speed: 9), Shark(position: (-20, 22, 20))]"#
    ))
}

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lower = [best.as_sse2().map(Level::Sse2), best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(target_arch = "x86_64"))]
    let lower = [Some(Level::baseline())];
    lower.into_iter().flatten().chain([best]).collect()
}

/// A change to these hashes changes every user's results: make it only on purpose.
#[test]
fn every_simd_level_and_thread_count_gives_the_golden_hash() {
    for (dimensions, golden) in [("Two", "e1c25533a2a4b19a"), ("Three", "0bc3dc596497d82b")] {
        for (level, threads) in levels().into_iter().flat_map(|level| [1, 2, 5].map(|threads| (level, threads))) {
            let hash = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
                let mut simulation = start(&busy_scene(dimensions));
                simulation.level = level;
                (0..20).for_each(|_| simulation.step());
                simulation.state_hash()
            });
            assert_eq!(format!("{hash:016x}"), golden, "{dimensions} with {level:?} on {threads} threads");
        }
    }
}

#[test]
fn looking_restoring_and_cosmetic_edits_change_nothing() {
    let mut scene = busy_scene("Three");
    let (wanted, mut simulation) = (run(&scene, 10).state_hash(), start(&scene));
    for step in 0..10 {
        assert_eq!(simulation.frame(true).schools.len(), simulation.measures().len());
        assert!(simulation.explain(7).is_some());
        scene.fish_types[0].name = format!("Renamed {step}");
        simulation.apply(Arc::new(scene.clone()));
        simulation = Simulation::restore(simulation.snapshot());
        simulation.step();
    }
    assert_eq!(simulation.state_hash(), wanted);
}
