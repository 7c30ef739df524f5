//! One step of a run, stage by stage.

mod confine;
mod draft;
mod stages;

pub use draft::Draft;
