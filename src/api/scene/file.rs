//! A scene's file.

use std::path::{Path, PathBuf};
use std::{fs, io};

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
    /// An old file that is no scene, or has comments that this one lacks, is kept as `NAME.ron.bak` or under a numbered
    /// name, whose path is given.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Option<PathBuf>, Error> {
        let path = path.as_ref();
        let text = self.to_ron_with_comments();
        let write = || -> io::Result<Option<PathBuf>> {
            let mut backup = None;
            if is_worth_keeping(path, &text) {
                fs::copy(path, backup.insert(backup_path(path)))?;
            }
            files::write_atomically(path, text.as_bytes())?;
            Ok(backup)
        };
        write().map_err(|error| Error::io(format_args!("cannot write {}: {error}", path.display()), &error))
    }
}

/// Whether the file at `path` holds more than a scene and the comments that `text` starts with.
fn is_worth_keeping(path: &Path, text: &str) -> bool {
    if !path.is_file() {
        return false;
    }
    let Ok(bytes) = files::read_limited(path, MAX_FILE_BYTES) else { return true };
    match format::read("", &bytes) {
        Ok((_, comments)) => comments.others || !text.starts_with(&comments.leading),
        Err(_) => !bytes.is_empty(),
    }
}
