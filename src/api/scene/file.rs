//! A scene's file.

use std::io;
use std::path::{Path, PathBuf};

use super::text::Scene;
use crate::api::error::Error;
use crate::format::{self, MAX_FILE_BYTES};
use crate::platform::{backup_path, files};

impl Scene {
    /// Reads a `.ron` file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let name = path.as_ref().display().to_string();
        let bytes = files::read_limited(path.as_ref(), MAX_FILE_BYTES);
        let bytes = bytes.map_err(|error| Error::io(format_args!("{name}: {error}"), &error))?;
        Self::as_read(format::read(&name, &bytes))
    }

    /// Writes a `.ron` file, or leaves the old one whole.
    ///
    /// If that replaces a scene with comments that this one lacks, it is kept as `NAME.ron.bak`, whose path is given.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Option<PathBuf>, Error> {
        let path = path.as_ref();
        let text = self.to_ron_with_comments();
        let write = || -> io::Result<Option<PathBuf>> {
            let mut backup = None;
            if let Some(old) = with_other_comments(path, &text) {
                files::write_atomically(backup.insert(backup_path(path)), &old)?;
            }
            files::write_atomically(path, text.as_bytes())?;
            Ok(backup)
        };
        write().map_err(|error| Error::io(format_args!("cannot write {}: {error}", path.display()), &error))
    }
}

/// The contents of the file at `path`, if it is a scene with comments that `text` lacks.
fn with_other_comments(path: &Path, text: &str) -> Option<Vec<u8>> {
    let bytes = path.is_file().then(|| files::read_limited(path, MAX_FILE_BYTES))?.ok()?;
    let (_, comments) = format::read("", &bytes).ok()?;
    (comments.others || !text.starts_with(&comments.leading)).then_some(bytes)
}
