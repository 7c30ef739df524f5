//! The recording of real fish that is held beside the document, and is no part of it.

mod held;
mod start;
mod view;

pub use held::ImportedTracks;
pub use view::{RealMoment, RealView, TracksView};
