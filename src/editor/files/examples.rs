//! The examples as documents.

use super::scene_file::SceneFile;
use crate::editor::document::Document;
pub use crate::examples::{ALL, Example, FIRST, of_fragment};
use crate::format;

/// The example with this [`Example::file`], or else the first.
pub fn open(file: &str) -> Document {
    let example = ALL.iter().find(|example| example.file == file).unwrap_or(&ALL[0]);
    let (scene, comments) = format::read(example.file, example.text.as_bytes()).expect("a test loads every example");
    Document::new(scene, SceneFile { comments, ..SceneFile::default() })
}
