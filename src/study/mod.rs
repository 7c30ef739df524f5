//! Sweeps, evolution, comparisons and fits, as jobs that work for a while and can be picked up again.

pub mod compare;
mod evolution;
mod fingerprint;
pub mod fit;
mod pool;
mod sweep;

pub use evolution::*;
pub use sweep::*;
