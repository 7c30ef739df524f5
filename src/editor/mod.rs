//! The editor without its widgets: the document, the run beside it, and the studies.

mod document;
mod files;
mod held_sharks;
mod labs;
mod playback;
#[cfg(test)]
mod tests;
mod workbench;

pub use document::{Document, Edit, Placing, Selection, new_things};
pub use files::{DocumentCopy, Leftover, Loss, SceneFile, Sessions, examples, unused_sibling};
pub use labs::{Quantity, Spread};
pub use playback::{Chart, Playback, Series, Watch};
pub use workbench::Editor;
