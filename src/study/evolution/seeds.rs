//! The seeds of an evolution. All follow from the scene's, so a checkpoint need not hold a generator's state.

use crate::geometry::scramble;
use crate::scene::Scene;

/// What a seed is drawn for. Keeping these apart is what makes the verdict's seeds fresh.
#[derive(Clone, Copy)]
pub enum Purpose {
    Breeding = 1,
    Generation = 2,
    Verdict = 3,
}

pub fn seed(base: &Scene, purpose: Purpose, generation: u32, trial: usize) -> u64 {
    let mut seed = scramble(base.seed);
    for part in [purpose as u64, u64::from(generation), trial as u64] {
        seed = scramble(seed ^ part);
    }
    seed
}
