//! The fish of a run, type by type.

mod census;
mod clock;
mod fish;
mod fish_state;
mod progress;
mod school;
mod sorter;
mod spawn;
mod traits;

pub use census::{Census, Counted};
pub use clock::Clock;
pub use fish::{Fish, bounds_of, mean_over_fish};
pub use fish_state::Column;
pub use progress::{Leg, Progress};
pub use school::School;
pub use sorter::{GridNeeds, Sorter};
pub use spawn::spawn;
