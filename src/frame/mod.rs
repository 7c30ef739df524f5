//! One moment as plain data. Measures, plots, drawing and exports take frames, and do not ask what made them.

mod event;
mod ids;
mod individuals;
mod moment;
mod rule;

pub use event::{Event, Outcome};
pub use ids::Ids;
pub use individuals::{Builds, Kick};
pub use moment::{FishView, Frame, SchoolView, SharkView};
pub use rule::Rule;
