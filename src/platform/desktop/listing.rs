//! What there is on disk, before any of it is read.

use std::io;
use std::path::{Path, PathBuf};

/// Without the folders, and what is in those.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.is_file());
    Ok(paths)
}

/// Zero if it is not known; reading the file then says why.
pub fn file_size(path: &Path) -> u64 {
    path.metadata().map_or(0, |metadata| metadata.len())
}
