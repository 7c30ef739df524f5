//! The size of a file, before any of it is read.

use std::path::Path;

/// Zero if it is not known; reading the file then says why.
pub fn file_size(path: &Path) -> u64 {
    path.metadata().map_or(0, |metadata| metadata.len())
}
