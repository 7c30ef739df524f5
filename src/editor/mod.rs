//! The editor without its widgets: the document, the run beside it, and the studies.

mod charts;
mod document;
mod files;
mod imported;
mod labs;
mod lure;
mod playback;
#[cfg(test)]
mod tests;
mod workbench;

pub use charts::{Chart, SchoolCharts, SwimmerCharts, Window, swimmer_color};
pub use document::{
    Document, DocumentId, Edit, KeyEdit, KeyframesAt, Placing, Preset, Selection, new_things, side_effects,
};
pub use files::{DocumentCopy, Leftover, Loss, Populations, SceneFile, Sessions, examples};
pub use imported::{ImportedTracks, TracksView};
pub use labs::{Compared, Findings, FitSource, Fitted, Interest, Origin, SampleRun, Underway};
pub use lure::Lure;
pub use playback::{MAX_STORY_STEPS, MAX_STRIKES, Playback, Swimmer, Tape, Watch};
pub use workbench::{Editor, MOST_PINS};
