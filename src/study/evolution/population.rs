//! The species, their ranking, and how one generation gives the next.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::arena::generation_steps;
use super::history::{self, Record};
use super::seeds::{Purpose, seed};
use super::species::{GENE_COUNT, GENE_MAX, Inheritance, Species};
use crate::export::table::InMemory;
use crate::scene::{EvolutionSettings, MAX_TYPES, Scene};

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
    /// The mean genes of the first generation, which the oldest checkpoints lack.
    #[serde(default)]
    pub first_genes: Option<[f32; GENE_COUNT]>,
}

/// What a species is among the others. They are listed in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Leader,
    /// It is rated above the leader, but has not been tried often enough to take the lead.
    Challenger,
    /// It has not been tried.
    New,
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
        let mean_gene = |gene: usize| species.iter().map(|one| one.genes[gene]).sum::<f32>() / species.len() as f32;
        let first_genes = Some(std::array::from_fn(mean_gene));
        Self { species, leader: None, mutation_step: base.evolution.mutation, history: Vec::new(), first_genes }
    }

    /// Whether a population read from a file can evolve in `base`.
    pub fn fits(&self, base: &Scene) -> bool {
        self.species.len() == base.evolution.species as usize && self.is_sound()
    }

    /// Whether a population read from a file can evolve at all.
    pub fn is_sound(&self) -> bool {
        (2..=MAX_TYPES).contains(&self.species.len())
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

    pub fn standing(&self, index: usize) -> Standing {
        if self.species[index].scored_generations() == 0 {
            Standing::New
        } else if self.leader == Some(index) {
            Standing::Leader
        } else {
            Standing::Challenger
        }
    }

    pub fn history_csv(&self) -> Vec<u8> {
        self.history_table()
    }

    pub fn history_table<T: InMemory>(&self) -> T {
        history::to_table(&self.history)
    }

    /// Ends a generation of `steps` in which the species earned `fitness`.
    pub(super) fn advance(&mut self, base: &Scene, fitness: &[f64], steps: u64) {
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
        self.history.push(Record {
            seconds: base.duration_of(steps),
            best,
            mean_fitness,
            mutation_step: self.mutation_step,
            top_fitness: fitness.iter().copied().reduce(f64::max),
            fish_per_species: Some(settings.fish_per_species),
            is_cut_short: steps < generation_steps(base),
            follows_change: false,
        });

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
