//! Sweeps and evolution, as jobs that work for a while and can be picked up again.

mod evolution;
mod fingerprint;
mod pool;
mod sweep;

pub use evolution::*;
pub use sweep::*;
