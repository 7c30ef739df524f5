//! The tour and the lessons: what each step says, sets and points at.

mod course;
mod lessons;
mod tour;

pub use course::{Course, Deed, Place};
pub use lessons::LESSONS;
pub use tour::TOUR;
