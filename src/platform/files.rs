//! Reading within a limit, and writing that leaves either the old file or the new one.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// A longer chain of symbolic links is taken for a loop, as Linux takes it.
const MOST_LINKS: usize = 40;

/// Reads at most one byte more than `limit`, so that the caller can tell that a file is too large.
pub fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a sibling file, syncs it and renames it over `path`. Follows symlinks and keeps permissions.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = follow_links(path)?;
    let folder = folder_of(&target);
    let existing = fs::metadata(&target).ok();
    if let Some(metadata) = &existing {
        check_replaceable(metadata)?;
    }
    // Opened as an ordinary new file is, and not with a temporary file's private permissions.
    let mut sibling =
        tempfile::Builder::new().prefix(".shoal-").suffix(".tmp").make_in(folder, |path| File::create_new(path))?;
    if let Some(metadata) = existing {
        sibling.as_file().set_permissions(metadata.permissions())?;
    }
    sibling.as_file_mut().write_all(bytes)?;
    sibling.as_file().sync_all()?;
    sibling.persist(&target).map_err(|failed| failed.error)?;
    // Not every system can sync a folder, and the file itself is already safe.
    if let Ok(folder) = File::open(folder) {
        folder.sync_all().ok();
    }
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Refuses what a rename would replace without complaint.
fn check_replaceable(metadata: &Metadata) -> io::Result<()> {
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    if metadata.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    Ok(())
}

/// Where `path` leads, even if nothing is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        let folder = path.parent().unwrap_or(Path::new(""));
        path = folder.join(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Whether two paths lead to one ordinary file, existing or not.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    let Some(target) = resolve(first) else { return false };
    let is_special = fs::metadata(&target).is_ok_and(|metadata| !metadata.is_file());
    !is_special && resolve(second) == Some(target)
}

/// The absolute path, without links if it exists.
fn resolve(path: &Path) -> Option<PathBuf> {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok()
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn saving_follows_a_symlink_and_keeps_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let real = folder.path().join("real.ron");
        let link = folder.path().join("link.ron");
        symlink("real.ron", &link).unwrap();
        write_atomically(&link, b"first").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();

        write_atomically(&link, b"second").unwrap();
        assert_eq!(fs::read(&real).unwrap(), b"second");
        assert!(fs::symlink_metadata(&link).unwrap().is_symlink());
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "no temporary file is left");
    }

    #[test]
    fn read_only_files_devices_and_link_loops_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let locked = folder.path().join("locked.ron");
        fs::write(&locked, "old").unwrap();
        fs::set_permissions(&locked, fs::Permissions::from_mode(0o444)).unwrap();
        let link_loop = folder.path().join("knot");
        symlink("knot", &link_loop).unwrap();
        let in_missing_folder = folder.path().join("gone/scene.ron");

        for path in [&locked, &link_loop, folder.path(), &in_missing_folder] {
            assert!(write_atomically(path, b"new").is_err(), "{path:?}");
        }
        assert_eq!(fs::read(&locked).unwrap(), b"old");
    }
}
