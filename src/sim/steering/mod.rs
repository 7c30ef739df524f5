//! From what fish sense to where they head, eight fish at a time: all that the models have in common.

mod body;
mod decide;
mod noise;
mod schooling;
mod senses;
mod turn;
mod wish;
mod zones;

pub use body::Body;
pub use decide::{CompiledModel, Situation};
pub use noise::Noise;
pub use schooling::Schooling;
pub use senses::{Crowding, Mates, Senses, Viewer};
pub use turn::TurnLimit;
pub use wish::{Decision, Steering, Terms};
pub use zones::{Headcount, Ring, Zone};
