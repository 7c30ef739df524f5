//! The species, their ranking, and how one generation gives the next.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::history::{self, Record};
use super::seeds::{Purpose, seed};
use super::species::{GENE_MAX, Inheritance, Species};
use crate::scene::{EvolutionSettings, Scene};

/// At most one species in this many is spared from breeding as a challenger.
const SPECIES_PER_CHALLENGER: usize = 4;

/// The whole state of an evolution between two generations.
///
/// When a generation ends:
/// 1. Each species is scored, and all are ranked on their recent scores.
/// 2. With elitism the leader keeps the lead until a proven species outranks it; without, the first in rank leads.
/// 3. The mutation step grows if the leader is the same, and starts again otherwise or past its cap.
/// 4. Each species is replaced by its child. With elitism the leader is the mate, and it and its challengers stay.
/// 5. Now and then random predation replaces the last in rank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Population {
    pub species: Vec<Species>,
    /// An index into `species`; `None` until a generation has ended.
    pub leader: Option<usize>,
    /// The most that a gene changes by chance.
    mutation_step: f32,
    /// One per finished generation.
    pub history: Vec<Record>,
}

/// How the species stand after a generation.
struct Ranking {
    /// By species.
    ratings: Vec<f64>,
    /// The indices of the species, best first.
    order: Vec<usize>,
}

impl Ranking {
    fn new(species: &[Species]) -> Self {
        let ratings: Vec<f64> = species.iter().map(Species::rating).collect();
        let mut order: Vec<usize> = (0..species.len()).collect();
        order.sort_by(|&a, &b| ratings[b].total_cmp(&ratings[a]));
        Self { ratings, order }
    }

    /// Those that are rated higher than `species`, best first.
    fn above(&self, species: usize) -> impl Iterator<Item = usize> {
        self.order.iter().copied().filter(move |&other| self.ratings[other] > self.ratings[species])
    }
}

impl Population {
    pub fn new(base: &Scene) -> Self {
        let mut rng = breeding_rng(base, 0);
        let mut species = Vec::new();
        for _ in 0..base.evolution.species {
            species.push(Species::random(&mut rng));
        }
        Self { species, leader: None, mutation_step: base.evolution.mutation, history: Vec::new() }
    }

    /// Whether a population read from a file can evolve in `base`.
    pub fn fits(&self, base: &Scene) -> bool {
        self.species.len() == base.evolution.species as usize
            && self.leader.is_none_or(|leader| leader < self.species.len())
            && (0.0..=GENE_MAX).contains(&self.mutation_step)
            && self.species.iter().chain(self.winner()).all(Species::has_valid_genes)
    }

    /// The number of finished generations.
    pub fn generations(&self) -> u32 {
        self.history.len() as u32
    }

    /// The leader of the last finished generation.
    pub fn winner(&self) -> Option<&Species> {
        self.history.last().map(|record| &record.best)
    }

    pub fn history_csv(&self) -> Vec<u8> {
        history::to_csv(&self.history)
    }

    /// Ends a generation of `seconds` in which the species earned `fitness`.
    pub(super) fn advance(&mut self, base: &Scene, fitness: &[f64], seconds: f64) {
        let settings = &base.evolution;
        let mean_fitness = fitness.iter().sum::<f64>() / fitness.len() as f64;
        for (species, &earned) in self.species.iter_mut().zip(fitness) {
            species.score(earned, mean_fitness, settings.memory as usize);
        }
        let ranking = Ranking::new(&self.species);

        let leader = self.next_leader(settings, &ranking);
        self.mutation_step = self.next_mutation_step(settings, leader);
        self.leader = Some(leader);
        let best = self.species[leader].without_scores();
        self.history.push(Record { seconds, best, mean_fitness, mutation_step: self.mutation_step });

        let mut rng = breeding_rng(base, self.generations());
        self.breed(settings, &ranking, leader, &mut rng);
        if settings.random_predation
            && self.generations().is_multiple_of(settings.predation_interval)
            && let Some(&worst) = ranking.order.iter().rfind(|&&index| index != leader)
        {
            self.species[worst] = Species::random(&mut rng);
        }
    }

    fn next_leader(&self, settings: &EvolutionSettings, ranking: &Ranking) -> usize {
        match self.leader {
            Some(leader) if settings.elitism => {
                ranking.above(leader).find(|&index| self.species[index].is_proven()).unwrap_or(leader)
            }
            _ => ranking.order[0],
        }
    }

    fn next_mutation_step(&self, settings: &EvolutionSettings, next_leader: usize) -> f32 {
        let can_grow = settings.variable_mutation && settings.mutation > 0.0;
        let is_stagnant = self.leader == Some(next_leader);
        let grown = self.mutation_step + settings.mutation_growth;
        if can_grow && is_stagnant && grown <= settings.mutation_cap { grown } else { settings.mutation }
    }

    fn breed(&mut self, settings: &EvolutionSettings, ranking: &Ranking, leader: usize, rng: &mut Xoshiro256PlusPlus) {
        let mut spared = Vec::new();
        if settings.elitism {
            spared.push(leader);
            // Newcomers that outscore the leader stay as they are, to be tried again.
            let most_challengers = self.species.len().div_ceil(SPECIES_PER_CHALLENGER);
            spared.extend(ranking.above(leader).take(most_challengers));
        }
        let mate = self.species[leader].clone();
        let crossover = if settings.elitism { settings.crossover } else { 0.0 };
        let inheritance = Inheritance { crossover, mutation_step: self.mutation_step };
        for (index, species) in self.species.iter_mut().enumerate() {
            if !spared.contains(&index) {
                *species = species.child(&mate, inheritance, rng);
            }
        }
    }
}

/// The chance in what is bred after `generations` finished generations.
fn breeding_rng(base: &Scene, generations: u32) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed(base, Purpose::Breeding, generations, 0))
}
