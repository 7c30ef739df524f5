//! Fish and sharks between two frames: how they hold themselves, and their part of a picture.

mod fish;
mod gaits;
mod jaws;
mod poses;
mod sharks;
mod swimmers;

pub use gaits::Gaits;
pub use poses::{Pose, Who};
