//! Populations that outlast their scenes.

mod record;
mod shelf;

pub use record::{Home, Judgement, Lineage, LineageId};
pub use shelf::Shelf;
