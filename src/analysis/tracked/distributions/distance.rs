//! Hellinger's distance between distributions, over the deciles of the real one.

use serde::{Deserialize, Serialize};

use super::samples::{Measure, Samples};
use crate::analysis::tracked::quantiles::{mean, quantile};

const DECILES: usize = 9;
/// Deciles that are nearer than this share of the highest are one value and its rounding, as a constant speed gives.
const RESOLUTION: f64 = 0.01;
/// Hellinger's distance is the same for all that miss altogether, so a search also weighs how far the deciles are shifted.
const SHIFT_WEIGHT: f64 = 0.25;

/// Per measure, from 0 for the same to 1 for nothing in common. `None` where the reference has no values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Distances([Option<f32>; Measure::ALL.len()]);

/// The distributions that others are held to.
#[derive(Clone, Debug, PartialEq)]
pub struct Reference([Option<Bins>; Measure::ALL.len()]);

#[derive(Clone, Debug, PartialEq)]
struct Bins {
    deciles: [f64; DECILES],
    /// Each is the top of a bin. The last bin has no top.
    edges: Vec<f64>,
    shares: Vec<f64>,
}

impl Distances {
    pub fn of(&self, measure: Measure) -> Option<f64> {
        self.0[measure as usize].map(f64::from)
    }

    /// The mean over the measures that are scored.
    pub fn score(&self) -> Option<f64> {
        mean(Measure::ALL.into_iter().filter(|measure| measure.is_scored()).filter_map(|measure| self.of(measure)))
    }

    /// By each measure's key.
    pub fn json(&self) -> serde_json::Value {
        Measure::ALL.into_iter().map(|measure| (measure.key(), self.of(measure))).collect()
    }

    /// Measure by measure.
    pub fn mean_of(all: impl Iterator<Item = Self> + Clone) -> Self {
        Self(Measure::ALL.map(|measure| Some(mean(all.clone().filter_map(|one| one.of(measure)))? as f32)))
    }
}

impl Reference {
    pub fn new(real: &Samples) -> Self {
        Self(Measure::ALL.map(|measure| Bins::new(&real[measure])))
    }

    pub fn distances(&self, made: &Samples) -> Distances {
        let distance = |measure: Measure| Some(self.bins(measure)?.squared_distance(&made[measure]).sqrt() as f32);
        Distances(Measure::ALL.map(distance))
    }

    /// What a search lowers: the mean over all measures of the distance, enlarged by the deciles' shift.
    pub fn misfit(&self, made: &Samples) -> f64 {
        let misfit = |measure: Measure| {
            let bins = self.bins(measure)?;
            let shift = SHIFT_WEIGHT * libm::log1p(bins.squared_shift(&made[measure]));
            Some((bins.squared_distance(&made[measure]) + shift).sqrt())
        };
        mean(Measure::ALL.into_iter().filter_map(misfit)).unwrap_or(0.0)
    }

    fn bins(&self, measure: Measure) -> Option<&Bins> {
        self.0[measure as usize].as_ref()
    }
}

impl Bins {
    fn new(sorted: &[f32]) -> Option<Self> {
        let deciles = deciles_of(sorted)?;
        let resolution = deciles[DECILES - 1] * RESOLUTION;
        let mut edges = Vec::new();
        for cluster in deciles.chunk_by(|one, next| next - one <= resolution) {
            match *cluster {
                [first, .., last] => edges.extend([first - resolution / 2.0, last + resolution / 2.0]),
                _ => edges.extend(cluster),
            }
        }
        let shares = shares_between(&edges, sorted).collect();
        Some(Self { deciles, edges, shares })
    }

    fn squared_distance(&self, sorted: &[f32]) -> f64 {
        let pairs = self.shares.iter().zip(shares_between(&self.edges, sorted));
        let overlap: f64 = pairs.map(|(real, made)| (real * made).sqrt()).sum();
        (1.0 - overlap).max(0.0)
    }

    /// The mean square of the deciles' differences, in units of their span.
    fn squared_shift(&self, sorted: &[f32]) -> f64 {
        let [lowest, .., highest] = self.deciles;
        let span = highest - lowest + highest * RESOLUTION;
        let Some(made) = deciles_of(sorted).filter(|_| span > 0.0) else { return 0.0 };
        let shifts = self.deciles.into_iter().zip(made).map(|(real, made)| (made - real) / span);
        mean(shifts.map(|shift| shift * shift)).unwrap_or(0.0)
    }
}

fn deciles_of(sorted: &[f32]) -> Option<[f64; DECILES]> {
    let mut deciles = [0.0; DECILES];
    for (index, decile) in deciles.iter_mut().enumerate() {
        *decile = quantile(sorted, (index + 1) as f64 / (DECILES + 1) as f64)?;
    }
    Some(deciles)
}

fn shares_between<'a>(edges: &'a [f64], sorted: &'a [f32]) -> impl Iterator<Item = f64> + 'a {
    let ends = edges.iter().map(|&edge| sorted.partition_point(|&value| f64::from(value) <= edge));
    let mut start = 0;
    ends.chain([sorted.len()]).map(move |end| {
        let count = end - std::mem::replace(&mut start, end);
        count as f64 / sorted.len().max(1) as f64
    })
}
