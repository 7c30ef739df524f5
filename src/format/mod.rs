//! Scenes to text and back: files of every version, and links.

mod diagnose;
mod dialect;
mod encoding;
mod error;
pub mod link;
mod migrate;
mod outline;
mod read;
mod recognize;
mod survey;
#[cfg(test)]
mod tests;
mod write;

pub use diagnose::describe_unknown;
pub use encoding::{MAX_FILE_BYTES, decode_roughly};
pub use error::ReadError;
pub use migrate::migrate;
pub use read::read;
pub use recognize::{is_scene, is_scene_file};
pub use survey::Comments;
pub use write::write;
