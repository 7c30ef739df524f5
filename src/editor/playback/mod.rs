//! The run beside the document: its worker, its past, the clock that paces it and what is plotted of it.

mod charts;
mod messages;
mod pace;
mod player;
mod recording;
mod reel;
mod run;
mod timeline;
mod traces;

pub use charts::{Chart, Series};
pub use messages::Watch;
pub use player::Playback;
pub use timeline::TimedEdit;
#[cfg(test)]
pub use {
    timeline::Timeline,
    traces::{MAX_FISH_SAMPLES, MAX_SCHOOL_SAMPLES},
};
