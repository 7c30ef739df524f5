//! One step of a run, stage by stage.

mod confine;
mod draft;
mod stages;
#[cfg(test)]
mod tests;

pub use draft::Draft;
