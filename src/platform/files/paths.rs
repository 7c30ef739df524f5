//! Which file a path leads to.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// A longer chain of symbolic links is taken for a loop, as Linux takes it.
const MOST_LINKS: usize = 40;

/// Where `path` leads, even if nothing is there yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        let folder = path.parent().unwrap_or(Path::new(""));
        path = folder.join(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Whether two paths lead to one ordinary file, existing or not, by whatever links and detours.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    // These are ruled out first, since to open a pipe is to wait for its other end.
    let is_special = |path: &Path| fs::metadata(path).is_ok_and(|metadata| !metadata.is_file());
    if is_special(first) || is_special(second) {
        return false;
    }
    same_file::is_same_file(first, second)
        .unwrap_or_else(|_| place_of(first).is_some_and(|place| Some(place) == place_of(second)))
}

/// The one spelling of where a file would be made.
fn place_of(path: &Path) -> Option<PathBuf> {
    let target = follow_links(path).ok()?;
    match fs::canonicalize(folder_of(&target)) {
        Ok(folder) => Some(folder.join(target.file_name()?)),
        Err(_) => std::path::absolute(&target).ok(),
    }
}
