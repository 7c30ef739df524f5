//! From what fish sense to where they head, eight fish at a time: all that the models have in common.

mod body;
mod decide;
mod gait;
mod guides;
mod noise;
mod schooling;
mod senses;
mod sensing;
mod situation;
mod wish;
mod zones;

pub use body::{Body, RADIUS_PER_LENGTH};
pub use decide::CompiledModel;
pub use gait::{PitchLimit, Reserve, TurnLimit, TurnLimits};
pub use guides::{Guidance, Guide, Guides, drift_at, follow_paths};
pub use noise::Noise;
pub use schooling::{ModelFacts, Schooling};
pub use senses::{Course, Crowding, Mates, Senses, Surfaces, Viewer};
pub use sensing::Seeker;
pub use situation::{OwnRule, Situation};
pub use wish::{Decision, Say, Steering, Terms};
pub use zones::{Headcount, Ring, Zone};
