//! What a fit searches, and what it holds each run to.

mod freedoms;
mod parts;
mod scales;
mod setup;
mod space;
mod start;
mod wishes;

pub use freedoms::fittable_keys;
pub use setup::Problem;
pub use space::{Free, Space};
pub use wishes::{EFFORTS, Models, Wishes};
