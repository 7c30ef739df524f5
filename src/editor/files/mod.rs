//! Where documents come from and go to: scene files, the examples, and the app's own storage.

pub mod examples;
mod populations;
mod saving;
mod scene_file;
mod session;
#[cfg(test)]
mod tests;

pub use populations::Populations;
pub use saving::Loss;
pub use scene_file::SceneFile;
pub use session::{DocumentCopy, Leftover, Sessions};
