//! The scene being edited: the changes that can be made to it, its selection and its undo history.

mod copies;
mod edit;
mod heights;
mod history;
mod keying;
pub mod new_things;
mod presets;
mod selection;
mod side_effects;

pub use edit::{Edit, MAX_KEPT_FISH, Placing};
pub use history::{Document, DocumentId};
pub use keying::{KeyEdit, KeyframesAt};
pub use presets::Preset;
pub use selection::Selection;
pub use side_effects::side_effects;
