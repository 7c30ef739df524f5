//! Breeding, checkpoints, arenas and the verdict.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::judging::Pair;
use super::species::GENE_COUNT;
use super::*;
use crate::figure::Mark;
use crate::format;
use crate::scene::{Boids, Color, PALETTE, Scene};

fn load(text: &str) -> Scene {
    let (scene, _) = format::read("test", text.as_bytes()).unwrap();
    scene
}

/// Six species of six fish, for 3 s with one shark.
fn small_arena(shark_eats: bool, settings: &str) -> Arc<Scene> {
    Arc::new(load(&format!(
        r#"(
            version: 2,
            world: (dimensions: Two, min: (-20, -20, 0), max: (20, 20, 9), solid_bodies: false),
            fish_types: [(name: "A", count: 20)],
            objects: [Shark(speed: 12, turn_rate: 300, eats: {shark_eats}, catch_pause: 0.1)],
            evolution: (species: 6, fish_per_species: 6, generation_time: 3, trials: 2, validation_seeds: 30, {settings}),
        )"#
    )))
}

fn fresh(base: &Arc<Scene>) -> Evolution {
    Evolution::new(base.clone(), Population::new(base))
}

/// Breeds in calls that each work for `slice`. With none, every call is a single step.
fn breed(evolution: &mut Evolution, generations: u32, slice: Duration) {
    while evolution.population.generations() < generations {
        evolution.work(generation_steps(&evolution.base), Instant::now() + slice);
    }
}

fn judge(base: &Arc<Scene>, winner: &Species) -> Verdict {
    let mut trial = Trial::new(base.clone(), winner.clone());
    loop {
        if let Some(verdict) = trial.work(Instant::now() + Duration::from_secs(1)) {
            return verdict;
        }
    }
}

fn genes_of(population: &Population) -> Vec<[f32; GENE_COUNT]> {
    population.species.iter().map(|species| species.genes).collect()
}

fn type_names(scene: &Scene) -> Vec<&str> {
    scene.fish_types.iter().map(|fish_type| fish_type.name.as_str()).collect()
}

#[test]
fn the_genes_are_in_the_order_that_checkpoints_hold_them() {
    let keys: Vec<&str> = Boids::genes().map(|gene| gene.spec.key).collect();
    assert_eq!(keys, ["alignment", "cohesion", "separation", "shark_avoidance"]);
}

#[test]
fn a_resumed_evolution_ends_as_an_unbroken_one() {
    let read_scene = || small_arena(true, "predation_interval: 3");
    let mut unbroken = fresh(&read_scene());
    breed(&mut unbroken, 8, Duration::ZERO);
    let mut first_half = fresh(&read_scene());
    breed(&mut first_half, 4, Duration::ZERO);
    let mut resumed = Evolution::resume(read_scene(), &first_half.checkpoint()).unwrap();
    breed(&mut resumed, 8, Duration::ZERO);
    assert_eq!(resumed.population, unbroken.population);
}

#[test]
fn a_checkpoint_of_another_scene_is_refused() {
    let checkpoint = fresh(&small_arena(true, "")).checkpoint();
    let resumed = Evolution::resume(small_arena(false, ""), &checkpoint);
    assert!(resumed.is_err_and(|problem| problem.contains("another scene")));
}

#[test]
fn a_checkpoint_resumes_after_a_shark_was_named() {
    let mut evolution = fresh(&small_arena(true, ""));
    breed(&mut evolution, 1, Duration::ZERO);
    let mut renamed = Scene::clone(&small_arena(true, ""));
    renamed.objects[0].name = "Bruce".into();
    let resumed = Evolution::resume(Arc::new(renamed), &evolution.checkpoint()).unwrap();
    assert_eq!(resumed.population, evolution.population);
}

/// The expected values are what Shoal 0.1.0, which wrote the checkpoint, breeds from it.
#[test]
fn the_frozen_checkpoint_resumes() {
    let base = Arc::new(load(include_str!("../../../tests/fixtures/v1/every-field.ron")));
    let mut evolution = Evolution::resume(base, include_bytes!("../../../tests/fixtures/v1/checkpoint.json")).unwrap();
    assert_eq!(evolution.population.generations(), 2);
    assert_eq!(evolution.population.species.len(), 6);

    breed(&mut evolution, 3, Duration::ZERO);
    let history = String::from_utf8(evolution.population.history_csv()).unwrap();
    let expected_history = [
        "generation,seconds,best_fitness,mean_fitness,alignment,cohesion,separation,shark_avoidance,mutation_step,top_fitness,cut_short",
        "1,4,36,36,44.97,79.48,32.64,45.26,7,,false",
        "2,4,36,36,38.6,78.21,29.57,47.77,7,,false",
        "3,4,36,35.72083333333333,39.67,84.74,33.05,44.99,7,36,false",
    ];
    assert_eq!(history.lines().collect::<Vec<_>>(), expected_history);
    let children = &evolution.population.species;
    assert_eq!(children[0], Species::new([34.79, 87.78, 31.41, 39.81], Color([0x5a, 0xce, 0x5a])));
    assert_eq!(children[5], Species::new([24.42, 56.39, 28.85, 28.4], Color([0x5a, 0xa0, 0x84])));
}

/// Half the size of scenes/evolution.ron, with no random newcomers.
const DANGEROUS_ARENA: &str = "(
    version: 2,
    world: (dimensions: Two, min: (-30, -20, 0), max: (30, 20, 9), solid_bodies: false),
    fish_types: [
        (length: 1.6, speed: 5, turn_rate: 300, flee_radius: 14, burst_speed: 16, model: Boids(separation_radius: 2.5)),
    ],
    objects: [
        Shark(position: (-20, -12, 0), length: 12, speed: 16, turn_rate: 360, catch_pause: 0.1, eats: true),
        Shark(position: (20, 12, 0), rotation: (0, 0, 180), length: 12, speed: 16, turn_rate: 360, catch_pause: 0.1, eats: true),
    ],
    evolution: (
        species: 6, fish_per_species: 10, generation_time: 10, trials: 2,
        mutation: 15, random_predation: false, validation_seeds: 30,
    ),
)";

/// The best of a few random species often beats the control unbred. Here all start as one that loses to it, so only
/// mutation and selection together make a winner. Each of 16 seeds gains 5 s or more at the low end of its interval.
#[test]
fn breeding_makes_a_winner_of_a_loser() {
    const GENERATIONS: u32 = 40;
    let founder = Species::new([50.0, 50.0, 50.0, 30.0], PALETTE[0]);
    let verdict = judge(&Arc::new(load(DANGEROUS_ARENA)), &founder);
    assert!(verdict.interval[1] < 0.0, "the founder: {verdict}");

    for seed in [1, 2] {
        let base = Arc::new(Scene { seed, ..load(DANGEROUS_ARENA) });
        let mut evolution = fresh(&base);
        evolution.population.species.fill(founder.clone());
        breed(&mut evolution, GENERATIONS, Duration::from_secs(1));
        let verdict = judge(&base, evolution.population.winner().unwrap());
        assert!(verdict.interval[0] > 0.0, "seed {seed}: {verdict}");
    }
}

#[test]
fn a_generation_that_is_cut_short_counts_only_lived_seconds() {
    let mut evolution = fresh(&small_arena(false, ""));
    while !evolution.work(7, Instant::now()) {}
    assert!((evolution.population.history[0].mean_fitness - 6.0 * 0.7).abs() < 1e-9);
}

#[test]
fn without_eating_sharks_there_is_no_gain() {
    let base = small_arena(false, "");
    let verdict = judge(&base, &Population::new(&base).species[0]);
    assert_eq!(verdict, Verdict { seeds: 30, winner: 6.0 * 3.0, control: 6.0 * 3.0, interval: [0.0, 0.0] });
    assert!(verdict.to_string().starts_with("No gain"));
}

#[test]
fn the_interval_is_students() {
    // The differences are 1 and 3 in turn. With 29 degrees of freedom, the tables give 2.04523.
    let pairs = [Pair { winner: 11.0, control: 10.0 }, Pair { winner: 13.0, control: 10.0 }].repeat(15);
    let half_width = 2.04523 * (30.0_f64 / 29.0 / 30.0).sqrt();
    let [low, high] = Verdict::from_pairs(&pairs).interval;
    assert!((low - (2.0 - half_width)).abs() < 1e-4);
    assert!((high - (2.0 + half_width)).abs() < 1e-4);
}

#[test]
fn a_newcomer_leads_only_after_three_good_generations() {
    let base = small_arena(true, "");
    let mut population = Population::new(&base);
    let usual = [12.0, 10.0, 10.0, 10.0, 10.0, 10.0];
    let upset = [12.0, 10.0, 18.0, 10.0, 10.0, 10.0];
    let mut leaders = Vec::new();
    for fitness in [usual, usual, upset, usual, usual, usual, upset, upset, upset] {
        population.advance(&base, &fitness, 30);
        leaders.push(population.leader.unwrap());
    }
    assert_eq!(leaders, [0, 0, 0, 0, 0, 0, 0, 0, 2]);
    let mutation_steps: Vec<f32> = population.history.iter().map(|record| record.mutation_step).collect();
    assert_eq!(mutation_steps, [5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 5.0]);
}

/// Species 1 is the best and species 3 the worst.
const UNEVEN_FITNESS: [f64; 6] = [5.0, 9.0, 6.0, 1.0, 7.0, 8.0];

#[test]
fn children_are_means_and_predation_takes_the_worst() {
    let base = small_arena(true, "mutation: 0, predation_interval: 1");
    let mut population = Population::new(&base);
    let parents = genes_of(&population);
    population.advance(&base, &UNEVEN_FITNESS, 30);

    let best = parents[1];
    let mut are_means = Vec::new();
    for (parent, child) in parents.iter().zip(genes_of(&population)) {
        // Genes are rounded to two decimals.
        let is_mean = |gene: usize| (child[gene] - (parent[gene] + best[gene]) / 2.0).abs() < 0.011;
        are_means.push((0..GENE_COUNT).all(is_mean));
    }
    assert_eq!(are_means, [true, true, true, false, true, true]);
}

#[test]
fn with_everything_switched_off_no_gene_changes() {
    let base = small_arena(true, "mutation: 0, predation_interval: 1, elitism: false, random_predation: false");
    let mut population = Population::new(&base);
    let parents = genes_of(&population);
    population.advance(&base, &UNEVEN_FITNESS, 30);
    assert_eq!(genes_of(&population), parents);
}

#[test]
fn an_arena_has_new_fish_types_and_the_users_own_objects() {
    let base = small_arena(true, "");
    let scene = arena(&base, &Population::new(&base).species[..2], 0, 0);
    assert_eq!(type_names(&scene), ["Species 1", "Species 2"]);
    assert_ne!(scene.fish_types[0].id, base.fish_types[0].id);
    assert_ne!(scene.fish_types[0].id, scene.fish_types[1].id);
    assert_eq!(scene.objects, base.objects);
}

#[test]
fn objects_may_have_the_names_that_species_get() {
    let base = load(
        r#"(
            version: 2,
            objects: [Rock(name: "Species 2"), Shark(name: "Winner"), Wall(name: "Winner fish")],
            evolution: (species: 3),
        )"#,
    );
    let species = Population::new(&base).species;

    let arena = arena(&base, &species, 0, 0);
    arena.validate().unwrap();
    assert_eq!(type_names(&arena), ["Species 1", "Species 2 fish", "Species 3"]);

    let winners = winner_scene(&base, &species[0]);
    winners.validate().unwrap();
    assert_eq!(type_names(&winners), ["Winner fish 2"]);
    assert_eq!(winners.objects, base.objects);
}

#[test]
fn whoever_is_rated_above_the_leader_is_on_trial() {
    let base = small_arena(true, "");
    let mut evolution = fresh(&base);
    let mut challengers = 0;
    for generations in 1..=30 {
        breed(&mut evolution, generations, Duration::from_secs(1));
        let population = &evolution.population;
        let leader = &population.species[population.leader.unwrap()];
        for (index, species) in population.species.iter().enumerate() {
            if species.rating() > leader.rating() {
                assert_eq!(population.standing(index), Standing::Challenger);
                assert!(species.scored_generations() < PROBATION_SCORES);
                challengers += 1;
            }
        }
    }
    assert!(challengers > 0);
}

/// Six species of six fish can earn 18 s in a whole generation, and 3 s in one of five steps.
fn population_with_a_short_second_generation() -> Population {
    let base = small_arena(true, "");
    let mut population = Population::new(&base);
    population.advance(&base, &[9.0; 6], 30);
    population.advance(&base, &[3.0; 6], 5);
    population.advance(&base, &[4.5, 18.0, 13.5, 13.5, 13.5, 18.0], 30);
    population
}

#[test]
fn survival_is_plotted_as_a_share_and_a_short_generation_is_off_the_lines() {
    let figure = survival_figure(&population_with_a_short_second_generation());
    let marks = &figure.columns[0][0].marks;
    let lines = marks.iter().filter(|mark| matches!(mark, Mark::Line { .. }));
    let lines: Vec<Vec<[f64; 2]>> = lines.map(|line| line.points().collect()).collect();
    let [highest, leader, mean] = [100.0, 25.0, 75.0].map(|last| vec![[1.0, 50.0], [3.0, last]]);
    assert_eq!(lines, [highest, leader, mean]);
    assert!(marks.iter().any(|mark| matches!(mark, Mark::Dot { at: [2.0, 100.0], is_hollow: true, .. })));
}

#[test]
fn no_line_of_survival_crosses_a_change_of_scene() {
    let mut population = population_with_a_short_second_generation();
    population.history[2].follows_change = true;
    let figure = survival_figure(&population);
    let lines = figure.columns[0][0].marks.iter().filter(|mark| matches!(mark, Mark::Line { is_dashed: false, .. }));
    let generations: Vec<Vec<f64>> = lines.map(|line| line.points().map(|[x, _]| x).collect()).collect();
    assert_eq!(generations, [[1.0], [3.0]].repeat(3));
}

#[test]
fn a_gain_is_told_of_whole_generations_in_one_scene() {
    let mut population = population_with_a_short_second_generation();
    let told = "In generation 1 the average fish lived 1.5 of 3 s. In the last it lived 2.2 s (+50%).";
    assert_eq!(what_it_gained(&population), told);
    population.history[2].follows_change = true;
    assert!(what_it_gained(&population).starts_with("It takes two whole generations"));
}

#[test]
fn what_evolved_is_told_with_the_greatest_change_first() {
    let mut population = population_with_a_short_second_generation();
    population.first_genes = Some([50.0; GENE_COUNT]);
    population.history[2].best.genes = [55.0, 70.0, 20.0, 100.0];
    let habits = "flee from sharks harder, let others come closer and keep together more.";
    assert!(what_evolved(&population).unwrap().ends_with(habits));
}

#[test]
fn a_habitat_changes_only_with_what_a_species_would_feel() {
    let base = small_arena(true, "");
    let habitat_with = |key: &str, value: f64| {
        let mut scene = Scene::clone(&base);
        crate::scene::keys::set(&mut scene, key, value).unwrap();
        habitat(&scene)
    };
    for felt in ["shark.speed", "A.speed", "world.size", "evolution.generation_time", "evolution.fish_per_species"] {
        assert_ne!(habitat_with(felt, 7.0), habitat(&base), "{felt}");
    }
    for unfelt in ["A.count", "evolution.mutation"] {
        assert_eq!(habitat_with(unfelt, 7.0), habitat(&base), "{unfelt}");
    }
}
