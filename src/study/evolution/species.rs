//! One species: its genes, its scores and its children.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::geometry::fraction;
use crate::scene::{Boids, Color, widen};

pub const GENE_COUNT: usize = 4;
pub const GENE_MIN: f32 = 5.0;
pub const GENE_MAX: f32 = 100.0;
/// Genes keep two decimals.
const GENE_STEPS_PER_UNIT: f32 = 100.0;

/// Color channels stay bright enough to be seen against water.
const DARKEST_RANDOM_CHANNEL: f32 = 100.0;
const DARKEST_BRED_CHANNEL: f32 = 90.0;
const BRIGHTEST_CHANNEL: f32 = 255.0;
/// How much further a channel mutates than a gene.
const CHANNEL_STEPS_PER_GENE_STEP: f32 = 4.0;

/// A species needs this many scores to take the lead.
pub const PROBATION_SCORES: usize = 3;
/// From this many scores on, the best and the worst do not count.
const FEWEST_SCORES_TO_TRIM: usize = 3;

/// A set of boids weights, and how well it has done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Species {
    /// Alignment, cohesion, separation and shark avoidance.
    pub genes: [f32; GENE_COUNT],
    /// Inherited like the genes, so that relatives look alike.
    pub color: Color,
    /// The seconds that its fish lived in the last generation, if it was in it.
    pub fitness: Option<f64>,
    /// Its recent fitness over that of the mean species, which stays comparable when a generation is cut short.
    scores: Vec<f64>,
}

/// How a child differs from its parent.
#[derive(Clone, Copy)]
pub struct Inheritance {
    /// The share of the way that it moves to the mate.
    pub crossover: f32,
    /// The most that a gene then changes by chance.
    pub mutation_step: f32,
}

impl Inheritance {
    fn blend(self, own: f32, mates: f32, rng: &mut impl Rng) -> f32 {
        own + (mates - own) * self.crossover + self.mutation_step * (2.0 * uniform(rng) - 1.0)
    }
}

impl Species {
    pub fn new(genes: [f32; GENE_COUNT], color: Color) -> Self {
        Self { genes, color, fitness: None, scores: Vec::new() }
    }

    pub(super) fn random(rng: &mut impl Rng) -> Self {
        let mut genes = [0.0; GENE_COUNT];
        for gene in &mut genes {
            *gene = tidy_gene(uniform_between(GENE_MIN, GENE_MAX, rng));
        }
        let mut channels = [0; 3];
        for channel in &mut channels {
            *channel = uniform_between(DARKEST_RANDOM_CHANNEL, BRIGHTEST_CHANNEL, rng) as u8;
        }
        Self::new(genes, Color(channels))
    }

    pub(super) fn child(&self, mate: &Self, inheritance: Inheritance, rng: &mut impl Rng) -> Self {
        let mut genes = self.genes;
        for (gene, mates_gene) in genes.iter_mut().zip(mate.genes) {
            *gene = tidy_gene(inheritance.blend(*gene, mates_gene, rng));
        }
        let mutation_step = CHANNEL_STEPS_PER_GENE_STEP * inheritance.mutation_step;
        let color_inheritance = Inheritance { mutation_step, ..inheritance };
        let mut channels = self.color.0;
        for (channel, mates_channel) in channels.iter_mut().zip(mate.color.0) {
            let blended = color_inheritance.blend(f32::from(*channel), f32::from(mates_channel), rng);
            *channel = blended.clamp(DARKEST_BRED_CHANNEL, BRIGHTEST_CHANNEL).round() as u8;
        }
        Self::new(genes, Color(channels))
    }

    /// Each gene with its parameter's key.
    pub fn named_genes(&self) -> impl Iterator<Item = (&'static str, f64)> {
        let names = Boids::genes().map(|gene| gene.spec.key);
        names.zip(self.genes.map(widen))
    }

    pub(super) fn has_valid_genes(&self) -> bool {
        self.genes.iter().all(|gene| (GENE_MIN..=GENE_MAX).contains(gene))
    }

    /// Notes what it earned in a generation, and forgets all but its last `memory` scores.
    pub(super) fn score(&mut self, fitness: f64, mean_fitness: f64, memory: usize) {
        self.fitness = Some(fitness);
        self.scores.push(if mean_fitness > 0.0 { fitness / mean_fitness } else { 1.0 });
        let forgotten = self.scores.len().saturating_sub(memory);
        self.scores.drain(..forgotten);
    }

    /// The trimmed mean of the recent scores, in which 1 is the mean species.
    pub fn rating(&self) -> f64 {
        let mut scores = self.scores.clone();
        scores.sort_by(f64::total_cmp);
        let kept = if scores.len() >= FEWEST_SCORES_TO_TRIM { &scores[1..scores.len() - 1] } else { &scores[..] };
        kept.iter().sum::<f64>() / kept.len().max(1) as f64
    }

    /// How many generations its rating rests on.
    pub fn scored_generations(&self) -> usize {
        self.scores.len()
    }

    /// Whether it has been tried often enough to lead.
    pub(super) fn is_proven(&self) -> bool {
        self.scores.len() >= PROBATION_SCORES
    }

    /// As the history keeps it.
    pub(super) fn without_scores(&self) -> Self {
        Self { fitness: self.fitness, ..Self::new(self.genes, self.color) }
    }
}

fn uniform(rng: &mut impl Rng) -> f32 {
    fraction(rng.next_u64())
}

fn uniform_between(low: f32, high: f32, rng: &mut impl Rng) -> f32 {
    low + (high - low) * uniform(rng)
}

fn tidy_gene(gene: f32) -> f32 {
    (gene.clamp(GENE_MIN, GENE_MAX) * GENE_STEPS_PER_UNIT).round() / GENE_STEPS_PER_UNIT
}
