//! A free name beside a file.

use std::ops::Range;
use std::path::{Path, PathBuf};

/// The numbers that are tried to make a file's name unique.
const SIBLING_NUMBERS: Range<u32> = 2..10_000;

/// `path`, or the first numbered variant of it that is not a file yet. In a browser nothing is.
pub fn unused_sibling(path: &Path) -> PathBuf {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let numbered = SIBLING_NUMBERS.map(|number| path.with_extension(format!("{number}.{extension}")));
    let mut candidates = std::iter::once(path.to_owned()).chain(numbered);
    candidates.find(|candidate| !candidate.exists()).unwrap_or_else(|| path.to_owned())
}

/// Where the earlier contents of the scene file at `path` are kept, when a save would lose some.
pub fn backup_path(path: &Path) -> PathBuf {
    unused_sibling(&path.with_added_extension("bak"))
}
