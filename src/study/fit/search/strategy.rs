//! The matrix adaptation evolution strategy (Beyer and Sendhoff 2017), a form of CMA-ES that needs no eigenvectors.
//!
//! It is here because the optimizers that exist as crates call the objective themselves, so that a search could neither
//! pause between a browser's frames nor share the cores with others, and they round differently on each system.

use std::f64::consts::TAU;

use crate::geometry::{fraction, scramble};

/// More than the method asks for, since each misfit is noisy.
pub const OFFSPRING: usize = 24;
const PARENTS: usize = OFFSPRING / 2;
const FIRST_STEP: f64 = 0.18;
/// Beyond this, folded points are spread evenly anyway.
const MOST_STEP: f64 = 0.4;
/// The last sixth of the generations make the best guess.
const GENERATIONS_PER_AVERAGED: usize = 6;

/// Lowers a function of the unit cube. It wanders all of space, and points are folded back into the cube.
pub struct Strategy {
    mean: Vec<f64>,
    /// Each mean so far, folded.
    centers: Vec<Vec<f64>>,
    step: f64,
    /// Row by row. It turns a standard normal draw into a direction.
    shape: Vec<Vec<f64>>,
    /// The draws that won lately, fading.
    path: Vec<f64>,
    /// Of the present generation.
    draws: Vec<Vec<f64>>,
    luck: u64,
}

impl Strategy {
    /// `start` has a place for each axis, and the share of the first step that is taken along that.
    pub fn new(start: &[(f64, f64)], luck: u64) -> Self {
        let size = start.len();
        let row = |row: usize| (0..size).map(|column| if row == column { start[row].1 } else { 0.0 }).collect();
        let mean: Vec<f64> = start.iter().map(|&(place, _)| place).collect();
        Self {
            centers: vec![mean.clone()],
            mean,
            step: FIRST_STEP,
            shape: (0..size).map(row).collect(),
            path: vec![0.0; size],
            draws: Vec::new(),
            luck,
        }
    }

    /// Its best guess: the mean of where it has lately been, since noise keeps it wandering about the bottom.
    pub fn center(&self) -> Vec<f64> {
        let lately = &self.centers[self.centers.len() - self.centers.len().div_ceil(GENERATIONS_PER_AVERAGED)..];
        let mean = |axis: usize| lately.iter().map(|center| center[axis]).sum::<f64>() / lately.len() as f64;
        (0..self.mean.len()).map(mean).collect()
    }

    /// The points of the next generation.
    pub fn ask(&mut self) -> Vec<Vec<f64>> {
        self.draws.clear();
        for _ in 0..OFFSPRING {
            let draw = (0..self.mean.len()).map(|_| self.normal()).collect();
            self.draws.push(draw);
        }
        self.draws.iter().map(|draw| self.moved(draw).map(folded).collect()).collect()
    }

    /// Takes the misfits of the points that were last asked for.
    pub fn tell(&mut self, misfits: &[f64]) {
        let mut ranked: Vec<usize> = (0..OFFSPRING).collect();
        ranked.sort_by(|&one, &other| misfits[one].total_cmp(&misfits[other]));
        let draws = std::mem::take(&mut self.draws);
        let parents: Vec<(f64, &[f64])> =
            weights().into_iter().zip(ranked).map(|(weight, index)| (weight, &*draws[index])).collect();
        let size = self.mean.len();
        let rates = Rates::new(size as f64);

        let mean_draw: Vec<f64> =
            (0..size).map(|axis| parents.iter().map(|(weight, draw)| weight * draw[axis]).sum()).collect();
        self.mean = self.moved(&mean_draw).collect();
        self.centers.push(self.mean.iter().copied().map(folded).collect());
        let gain = (rates.effective_parents * rates.path * (2.0 - rates.path)).sqrt();
        for (path, draw) in self.path.iter_mut().zip(&mean_draw) {
            *path = (1.0 - rates.path) * *path + gain * draw;
        }

        // The shape shrinks all round, and stretches along the path and along each parent.
        let of_parents = parents.iter().map(|&(weight, draw)| (rates.parents * weight, draw));
        let stretches: Vec<(f64, &[f64])> = of_parents.chain([(rates.rank_one, &*self.path)]).collect();
        for row in &mut self.shape {
            let pulls: Vec<f64> = stretches.iter().map(|(rate, along)| rate / 2.0 * dot(row, along)).collect();
            for (column, entry) in row.iter_mut().enumerate() {
                *entry *= 1.0 - (rates.rank_one + rates.parents) / 2.0;
                *entry += pulls.iter().zip(&stretches).map(|(pull, (_, along))| pull * along[column]).sum::<f64>();
            }
        }
        let growth = rates.path / 2.0 * (dot(&self.path, &self.path) / size.max(1) as f64 - 1.0);
        self.step = (self.step * libm::exp(growth)).min(MOST_STEP);
    }

    fn moved<'a>(&'a self, draw: &'a [f64]) -> impl Iterator<Item = f64> + 'a {
        self.mean.iter().zip(&self.shape).map(|(mean, row)| mean + self.step * dot(row, draw))
    }

    /// By Box and Muller's method.
    fn normal(&mut self) -> f64 {
        let [length, angle] = [(); 2].map(|()| {
            self.luck = scramble(self.luck);
            f64::from(fraction(self.luck))
        });
        (-2.0 * libm::log(1.0 - length)).sqrt() * libm::cos(TAU * angle)
    }
}

/// How fast each part learns: the published defaults.
struct Rates {
    effective_parents: f64,
    path: f64,
    rank_one: f64,
    parents: f64,
}

impl Rates {
    fn new(size: f64) -> Self {
        let effective_parents = 1.0 / dot(&weights(), &weights());
        let rank_one = 2.0 / ((size + 1.3) * (size + 1.3) + effective_parents);
        let parents = 2.0 * (effective_parents - 2.0 + 1.0 / effective_parents);
        let parents = (parents / ((size + 2.0) * (size + 2.0) + effective_parents)).min(1.0 - rank_one);
        Self {
            effective_parents,
            path: (effective_parents + 2.0) / (effective_parents + size + 5.0),
            rank_one,
            parents,
        }
    }
}

/// Of the parents, from the best on. They add up to 1.
fn weights() -> [f64; PARENTS] {
    let raw: [f64; PARENTS] = std::array::from_fn(|rank| libm::log((PARENTS as f64 + 0.5) / (rank + 1) as f64));
    let total: f64 = raw.iter().sum();
    raw.map(|weight| weight / total)
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// Mirrored at 0 and 1, as often as it takes.
fn folded(place: f64) -> f64 {
    1.0 - (place.rem_euclid(2.0) - 1.0).abs()
}
