//! The run beside the document: its worker, its past, the clock that paces it and what is sampled of it.

mod chronicle;
mod messages;
mod pace;
mod player;
mod recording;
mod reel;
mod run;
mod story;
mod taped;
mod timeline;
mod traces;

pub use messages::Watch;
pub use player::Playback;
pub(super) use player::step_near;
pub use story::{Character, Entry, MAX_STORY_STEPS, Story, Swimmer};
pub use taped::{StorySpan, Tape};
pub use timeline::TimedEdit;
pub use traces::{MAX_STRIKES, SchoolSample, Strike};
#[cfg(test)]
pub use {timeline::Timeline, traces::MAX_SCHOOL_SAMPLES};
