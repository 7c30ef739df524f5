//! Whether a winner is really better: it and an all-50 control, on the same fresh seeds.

use std::fmt;
use std::sync::Arc;

use web_time::Instant;

use super::Species;
use super::arena::{Bout, Purpose, generation_steps, populated, seed};
use super::pool::Pool;
use crate::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub seeds: usize,
    /// The mean fitness of a species with the winner's genes, and with the control's.
    pub winner: f64,
    pub control: f64,
    /// The 95% interval of the winner's lead, from the paired differences.
    pub interval: [f64; 2],
}

impl Verdict {
    /// From the fitness of the winner and of the control on each seed; there are at least 30.
    pub(super) fn from_pairs(pairs: &[[f64; 2]]) -> Self {
        let n = pairs.len() as f64;
        let [winner, control] = [0, 1].map(|side| pairs.iter().map(|pair| pair[side]).sum::<f64>() / n);
        let gain = winner - control;
        let variance = pairs.iter().map(|[a, b]| (a - b - gain) * (a - b - gain)).sum::<f64>() / (n - 1.0);
        // Student's 97.5% point as a series in 1 / (n - 1); good to four digits from 30 seeds on.
        let t = 1.959_964 + 2.372_27 / (n - 1.0) + 2.822_5 / ((n - 1.0) * (n - 1.0));
        let half_width = t * (variance / n).sqrt();
        Self { seeds: pairs.len(), winner, control, interval: [gain - half_width, gain + half_width] }
    }

    pub fn gain_percent(&self) -> f64 {
        100.0 * (self.winner - self.control) / self.control
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seeds, winner, control, interval: [low, high] } = *self;
        match () {
            () if low > 0.0 => write!(f, "Gain of {:+.1}%", self.gain_percent())?,
            () if high < 0.0 => write!(f, "No gain: worse by {:.1}%", -self.gain_percent())?,
            () => write!(f, "No gain")?,
        }
        write!(f, ". On {seeds} fresh seeds the winner scored {winner:.1} s and all-50 genes {control:.1} s")?;
        write!(f, " (95% interval of the difference: {low:+.1} to {high:+.1} s).")
    }
}

/// The runs behind a [`Verdict`].
pub struct Trial {
    base: Arc<Scene>,
    winner: Species,
    pool: Pool<Bout>,
    results: Vec<(usize, Vec<f64>)>,
}

impl Trial {
    pub fn new(base: Arc<Scene>, winner: Species) -> Self {
        Self { pool: Pool::new(2 * base.evolution.validation_seeds as usize), base, winner, results: Vec::new() }
    }

    /// The share of the runs that have ended.
    pub fn progress(&self) -> f32 {
        self.results.len() as f32 / (2 * self.base.evolution.validation_seeds) as f32
    }

    /// Works until about `deadline`; the verdict once all runs have ended.
    pub fn work(&mut self, deadline: Instant) -> Option<Verdict> {
        let (base, control) = (&self.base, Species::new([50.0; 4], self.winner.color));
        let start = |run: usize| {
            // Every species of the arena gets the genes on trial, so none gains by having others eaten first.
            let species = vec![[&self.winner, &control][run % 2].clone(); base.evolution.species as usize];
            Bout::new(
                run,
                populated(base, &species, seed(base, Purpose::Verdict, 0, run as u64 / 2)),
                generation_steps(base),
            )
        };
        self.results.extend(self.pool.work(deadline, start));
        self.pool.is_done().then(|| {
            self.results.sort_by_key(|(run, _)| *run);
            let means: Vec<f64> =
                self.results.iter().map(|(_, fitness)| fitness.iter().sum::<f64>() / fitness.len() as f64).collect();
            Verdict::from_pairs(means.as_chunks().0)
        })
    }
}
