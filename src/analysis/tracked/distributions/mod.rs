//! The distributions of speed, turning and the like, and how far those of two recordings lie apart.

mod distance;
mod samples;

pub use distance::{Distances, Reference};
pub use samples::{Measure, Samples};
