//! The species, their ranking, and how one generation gives the next.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::arena::{Purpose, seed};
use crate::format::table;
use crate::geometry::fraction;
use crate::scene::{Color, EvolutionSettings, Scene, params};

const GENE_MIN: f32 = 5.0;
const GENE_MAX: f32 = 100.0;
/// A species needs this many scores to take the lead.
const PROBATION: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Species {
    /// Alignment, cohesion, separation and shark avoidance.
    pub genes: [f32; 4],
    pub color: Color,
    /// The seconds that its fish lived in the last generation, if it was in it.
    pub fitness: Option<f64>,
    /// Its recent fitness over that of the mean species, which stays comparable when a generation is cut short.
    scores: Vec<f64>,
}

impl Species {
    pub fn new(genes: [f32; 4], color: Color) -> Self {
        Self { genes, color, fitness: None, scores: Vec::new() }
    }

    fn random(rng: &mut impl Rng) -> Self {
        let genes = [(); 4].map(|()| tidy(GENE_MIN + (GENE_MAX - GENE_MIN) * uniform(rng)));
        Self::new(genes, Color([(); 3].map(|()| (100.0 + 155.0 * uniform(rng)) as u8)))
    }

    /// The mean of the recent scores, without the best and the worst once there are three.
    fn rating(&self) -> f64 {
        let mut scores = self.scores.clone();
        scores.sort_by(f64::total_cmp);
        let kept = if scores.len() >= 3 { &scores[1..scores.len() - 1] } else { &scores[..] };
        kept.iter().sum::<f64>() / kept.len().max(1) as f64
    }

    fn child(&self, mate: &Self, share: f32, step: f32, rng: &mut impl Rng) -> Self {
        let mut blend =
            |own: f32, other: f32, step: f32| own + (other - own) * share + step * (2.0 * uniform(rng) - 1.0);
        let genes = std::array::from_fn(|i| tidy(blend(self.genes[i], mate.genes[i], step)));
        let channel = |i: usize| {
            blend(self.color.0[i].into(), mate.color.0[i].into(), 4.0 * step).clamp(90.0, 255.0).round() as u8
        };
        Self::new(genes, Color(std::array::from_fn(channel)))
    }
}

fn uniform(rng: &mut impl Rng) -> f32 {
    fraction(rng.next_u64())
}

fn tidy(gene: f32) -> f32 {
    (gene.clamp(GENE_MIN, GENE_MAX) * 100.0).round() / 100.0
}

/// What one generation gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub seconds: f64,
    /// The leading species, with its fitness in this generation.
    pub best: Species,
    pub mean_fitness: f64,
    pub mutation_step: f32,
}

/// The whole state of an evolution between two generations.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Population {
    pub species: Vec<Species>,
    pub leader: Option<usize>,
    mutation_step: f32,
    pub history: Vec<Record>,
}

impl Population {
    pub fn new(base: &Scene) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed(base, Purpose::Breeding, 0, 0));
        let species = (0..base.evolution.species).map(|_| Species::random(&mut rng)).collect();
        Self { species, leader: None, mutation_step: base.evolution.mutation, history: Vec::new() }
    }

    /// Whether a population read from a file can evolve in `base`.
    pub fn fits(&self, base: &Scene) -> bool {
        let in_range = |species: &Species| species.genes.iter().all(|gene| (GENE_MIN..=GENE_MAX).contains(gene));
        self.species.len() == base.evolution.species as usize
            && self.leader.is_none_or(|leader| leader < self.species.len())
            && (0.0..=GENE_MAX).contains(&self.mutation_step)
            && self.species.iter().chain(self.winner()).all(in_range)
    }

    /// The number of finished generations.
    pub fn generations(&self) -> u32 {
        self.history.len() as u32
    }

    pub fn winner(&self) -> Option<&Species> {
        self.history.last().map(|record| &record.best)
    }

    /// Ends a generation of `seconds` in which the species earned `fitness`.
    pub(super) fn advance(&mut self, base: &Scene, fitness: &[f64], seconds: f64) {
        let settings = &base.evolution;
        let mean_fitness = fitness.iter().sum::<f64>() / fitness.len() as f64;
        for (species, &earned) in self.species.iter_mut().zip(fitness) {
            species.fitness = Some(earned);
            species.scores.push(if mean_fitness > 0.0 { earned / mean_fitness } else { 1.0 });
            species.scores.drain(..species.scores.len().saturating_sub(settings.memory as usize));
        }
        let ratings: Vec<f64> = self.species.iter().map(Species::rating).collect();
        let mut ranking: Vec<usize> = (0..ratings.len()).collect();
        ranking.sort_by(|&a, &b| ratings[b].total_cmp(&ratings[a]));
        let leader = match self.leader.filter(|_| settings.elitism) {
            Some(old) => {
                let proven = |&&i: &&usize| self.species[i].scores.len() >= PROBATION && ratings[i] > ratings[old];
                ranking.iter().find(proven).copied().unwrap_or(old)
            }
            None => ranking[0],
        };
        self.update_mutation_step(settings, self.leader == Some(leader));
        self.leader = Some(leader);
        self.history.push(Record {
            seconds,
            best: Species { scores: Vec::new(), ..self.species[leader].clone() },
            mean_fitness,
            mutation_step: self.mutation_step,
        });

        // Newcomers that outscore the leader stay as they are, to be tried again.
        let on_probation: Vec<usize> =
            ranking.iter().copied().filter(|&i| ratings[i] > ratings[leader]).take(ratings.len().div_ceil(4)).collect();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed(base, Purpose::Breeding, self.generations().into(), 0));
        let (best, share) = (self.species[leader].clone(), if settings.elitism { settings.crossover } else { 0.0 });
        for (i, species) in self.species.iter_mut().enumerate() {
            if !(settings.elitism && (i == leader || on_probation.contains(&i))) {
                *species = species.child(&best, share, self.mutation_step, &mut rng);
            }
        }
        if settings.random_predation
            && self.generations().is_multiple_of(settings.predation_interval)
            && let Some(&worst) = ranking.iter().rfind(|&&i| i != leader)
        {
            self.species[worst] = Species::random(&mut rng);
        }
    }

    fn update_mutation_step(&mut self, settings: &EvolutionSettings, same_leader: bool) {
        let grown = self.mutation_step + settings.mutation_growth;
        let grows =
            settings.variable_mutation && settings.mutation > 0.0 && same_leader && grown <= settings.mutation_cap;
        self.mutation_step = if grows { grown } else { settings.mutation };
    }

    pub fn history_csv(&self) -> Vec<u8> {
        let genes = params::genes().iter().map(|gene| gene.spec.key);
        let header =
            ["generation", "seconds", "best_fitness", "mean_fitness"].into_iter().chain(genes).chain(["mutation_step"]);
        table::in_memory(header, |table| {
            self.history.iter().zip(1..).try_for_each(|(record, generation)| {
                table.cells(&[
                    &generation,
                    &record.seconds,
                    &table::optional(record.best.fitness),
                    &record.mean_fitness,
                ])?;
                record.best.genes.iter().try_for_each(|gene| table.cells(&[gene]))?;
                table.row(&[&record.mutation_step])
            })
        })
    }
}
