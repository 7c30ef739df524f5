use std::sync::Arc;

use web_time::Instant;

use super::*;
use crate::scene::Scene;

fn arena_scene(eats: bool, settings: &str) -> Arc<Scene> {
    let text = format!(
        "(version: 1, world: (dimensions: Two, min: (-20, -20, 0), max: (20, 20, 9), solid_bodies: false), fish_types: [(name: \"A\", count: 20)],
          objects: [Shark(speed: 12, turn_rate: 300, eats: {eats}, catch_pause: 0.1)],
          evolution: (species: 6, fish_per_species: 6, generation_time: 3, trials: 2, validation_seeds: 30, {settings}))"
    );
    Arc::new(crate::format::read("test", text.as_bytes()).unwrap().0)
}

/// A deadline that has passed makes every call a single step.
fn breed(evolution: &mut Evolution, generations: u32) {
    while evolution.population.generations() < generations {
        evolution.work(generation_steps(&evolution.base), Instant::now());
    }
}

fn fresh(base: &Arc<Scene>) -> Evolution {
    Evolution::new(base.clone(), Population::new(base))
}

#[test]
fn a_resumed_evolution_ends_as_an_unbroken_one() {
    let base = arena_scene(true, "predation_interval: 3");
    let (mut unbroken, mut first_half) = (fresh(&base), fresh(&base));
    breed(&mut unbroken, 8);
    breed(&mut first_half, 4);
    let mut resumed = Evolution::resume(base, &first_half.checkpoint()).unwrap();
    breed(&mut resumed, 8);
    assert_eq!(resumed.population, unbroken.population);
    assert!(
        Evolution::resume(arena_scene(false, ""), &first_half.checkpoint())
            .is_err_and(|problem| problem.contains("another scene"))
    );
}

#[test]
fn the_frozen_checkpoint_resumes() {
    let base =
        Arc::new(crate::format::read("fixture", include_bytes!("../../tests/fixtures/v1/every-field.ron")).unwrap().0);
    let mut evolution = Evolution::resume(base, include_bytes!("../../tests/fixtures/v1/checkpoint.json")).unwrap();
    assert_eq!((evolution.population.generations(), evolution.population.species.len()), (2, 6));
    breed(&mut evolution, 3);
}

#[test]
fn without_eating_sharks_there_is_no_gain_and_only_lived_seconds_count() {
    let base = arena_scene(false, "");
    let mut evolution = fresh(&base);
    while !evolution.work(7, Instant::now()) {}
    assert!((evolution.population.history[0].mean_fitness - 6.0 * 0.7).abs() < 1e-9);
    let mut trial = Trial::new(base, evolution.population.winner().unwrap().clone());
    let verdict = std::iter::repeat_with(|| trial.work(Instant::now() + std::time::Duration::from_secs(1)))
        .flatten()
        .next()
        .unwrap();
    assert_eq!((verdict.winner, verdict.control, verdict.interval), (18.0, 18.0, [0.0, 0.0]));
    assert!(verdict.to_string().starts_with("No gain"));
}

#[test]
fn the_interval_is_students() {
    let pairs: Vec<[f64; 2]> = (0..30).map(|i| [12.0 + f64::from(i % 2 * 2 - 1), 10.0]).collect();
    let half_width = 2.04523 * (30.0_f64 / 29.0 / 30.0).sqrt();
    assert!((Verdict::from_pairs(&pairs).interval[1] - (2.0 + half_width)).abs() < 1e-4);
}

#[test]
fn a_newcomer_leads_only_after_three_good_generations() {
    let base = arena_scene(true, "");
    let mut population = Population::new(&base);
    let mut play = |fitness: [f64; 6]| {
        population.advance(&base, &fitness, 3.0);
        (population.leader.unwrap(), population.history.last().unwrap().mutation_step)
    };
    let (usual, upset) = ([12.0, 10.0, 10.0, 10.0, 10.0, 10.0], [12.0, 10.0, 18.0, 10.0, 10.0, 10.0]);
    let lucky = [usual, usual, upset, usual, usual, usual].map(&mut play);
    assert_eq!(lucky, [(0, 5.0), (0, 6.0), (0, 7.0), (0, 8.0), (0, 9.0), (0, 10.0)]);
    assert_eq!([upset; 3].map(play), [(0, 11.0), (0, 12.0), (2, 5.0)]);
}

#[test]
fn children_are_means_and_predation_takes_the_worst() {
    let next = |settings: &str| {
        let base = arena_scene(true, settings);
        let mut population = Population::new(&base);
        let before: Vec<[f32; 4]> = population.species.iter().map(|species| species.genes).collect();
        population.advance(&base, &[5.0, 9.0, 6.0, 1.0, 7.0, 8.0], 3.0);
        (before, population.species.iter().map(|species| species.genes).collect::<Vec<_>>())
    };
    let (before, after) = next("mutation: 0, predation_interval: 1");
    let is_mean =
        |i: usize| (0..4).all(|gene| (after[i][gene] - (before[i][gene] + before[1][gene]) / 2.0).abs() < 0.011);
    assert_eq!((0..6).map(is_mean).collect::<Vec<_>>(), [true, true, true, false, true, true]);
    let (before, after) = next("mutation: 0, predation_interval: 1, elitism: false, random_predation: false");
    assert_eq!(before, after);
}

#[test]
fn ranges_are_tidy_and_senseless_ones_are_refused() {
    let plan = |axes: &[&str]| {
        Plan::new(arena_scene(true, ""), axes.iter().map(|axis| axis.parse().unwrap()).collect(), false, 10, 2)
    };
    assert_eq!(plan(&["A.speed=0.1:0.4:0.1"]).unwrap().values, [[0.1, 0.2, 0.3, 0.4]]);
    for (axes, words) in [
        (&["A.sped=1:2:1"][..], "A.orientation_radius"),
        (&["A.speed=2:1:1"], "empty"),
        (&["A.speed=1:2:0"], "empty"),
        (&["A.speed=1:NaN:1"], "empty"),
        (&["A.speed=0:1:1e-300"], "more than"),
        (&["A.speed=-1:1:1"], "from 0 to"),
        (&["A.count=1:2:0.5"], "whole"),
        (&["A.speed=1:2:1", "A.speed=1:2:1"], "twice"),
        (&["A.speed=1:9000:1", "shark.speed=1:9000:1"], "limit"),
    ] {
        assert!(plan(axes).unwrap_err().to_string().contains(words), "{axes:?}");
    }
}
