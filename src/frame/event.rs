//! What happens in a step besides swimming.

use crate::scene::ObjectId;

/// A shark's strike at one fish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub outcome: Outcome,
    pub shark: ObjectId,
    /// The fish's id.
    pub fish: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The fish has left the run.
    Catch,
    /// The shark was confused, and the fish got away.
    Miss,
}

impl Outcome {
    /// What files and plots call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Catch => "catch",
            Self::Miss => "miss",
        }
    }
}
