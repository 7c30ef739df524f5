//! Scenes to text and back, and the export files.

mod diagnose;
#[cfg(feature = "gui")]
pub mod link;
mod outline;
mod read;
mod recorder;
pub mod table;
#[cfg(test)]
mod tests;
mod write;

pub use diagnose::ReadError;
pub use read::{Comments, MAX_FILE_BYTES, read};
pub use recorder::{Recorder, Sink};
pub use write::write;

/// With this extension `Rock(position: ...)` needs no second pair of brackets.
fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::UNWRAP_VARIANT_NEWTYPES)
}
