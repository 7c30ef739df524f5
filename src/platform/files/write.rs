//! Writing that leaves either the old file or the new one.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::{NamedTempFile, TempPath};

use super::paths::{folder_of, follow_links};

/// Virus scanners and indexers let go of a file within these pauses, which come to less than a second.
const PAUSES_BEFORE_RETRIES_MS: [u64; 6] = [10, 20, 40, 80, 160, 320];
/// What Windows says of a file that another program has open: access denied, sharing violation, lock violation.
const WINDOWS_HELD_CODES: [i32; 3] = [5, 32, 33];

/// Writes a sibling file, syncs it and renames it over `path`. Follows symlinks and keeps permissions.
///
/// Windows renames over no file that another program holds. Such a file is waited for, and then written in place if
/// its holder allows that.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_by(path, bytes, |from, to| fs::rename(from, to))
}

/// Whether [`write_atomically`] can be expected to succeed. Changes nothing.
pub fn check_writable(path: &Path) -> io::Result<()> {
    create_sibling(&follow_links(path)?).map(drop)
}

/// Keeps other commands from writing to `file` for as long as it is open. False if one already is; true where the file
/// system has no locks.
pub fn try_claim(file: &File) -> bool {
    // A lock on Windows would keep readers out too.
    !(cfg!(unix) && matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}

/// Tests bring a `rename` that fails as it does on Windows.
pub(super) fn write_by(
    path: &Path,
    bytes: &[u8],
    rename: impl FnMut(&Path, &Path) -> io::Result<()>,
) -> io::Result<()> {
    let mut file = PendingFile::create(path)?;
    file.write_all(bytes)?;
    file.commit_by(rename)
}

/// [`write_atomically`], a little at a time. Dropping it before [`Self::commit`] leaves nothing behind.
pub struct PendingFile {
    target: PathBuf,
    sibling: NamedTempFile,
}

impl PendingFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let target = follow_links(path)?;
        let sibling = create_sibling(&target)?;
        Ok(Self { target, sibling })
    }

    /// Where the contents are until then, for another program that is to write them.
    pub fn temporary_path(&self) -> &Path {
        self.sibling.path()
    }

    /// Takes the place of what is at its path.
    pub fn commit(self) -> io::Result<()> {
        self.commit_by(|from, to| fs::rename(from, to))
    }

    fn commit_by(self, mut rename: impl FnMut(&Path, &Path) -> io::Result<()>) -> io::Result<()> {
        let Self { target, sibling } = self;
        sibling.as_file().sync_all()?;
        let mut sibling = sibling.into_temp_path();
        match retry_while_held(|| rename(&sibling, &target)) {
            Ok(()) => sibling.disable_cleanup(true),
            Err(error) if is_held(&error) => return write_in_place(&target, sibling),
            Err(error) => return Err(error),
        }
        // Not every system can sync a folder, and the file itself is already safe.
        if let Ok(folder) = File::open(folder_of(&target)) {
            folder.sync_all().ok();
        }
        Ok(())
    }
}

// Through the file itself, since the errors of `NamedTempFile` name a path that means nothing to the user.
impl Write for PendingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sibling.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sibling.as_file_mut().flush()
    }
}

/// An empty file that is fit to take the place of `target`.
fn create_sibling(target: &Path) -> io::Result<NamedTempFile> {
    let existing = fs::metadata(target).ok();
    if let Some(metadata) = &existing {
        check_replaceable(metadata)?;
    }
    // Opened as an ordinary new file is, and not with a temporary file's private permissions.
    let create = |path: &Path| File::create_new(path);
    let sibling = tempfile::Builder::new().prefix(".shoal-").suffix(".tmp").make_in(folder_of(target), create)?;
    if let Some(metadata) = existing {
        sibling.as_file().set_permissions(metadata.permissions())?;
    }
    Ok(sibling)
}

/// Refuses what a rename would replace without complaint.
fn check_replaceable(metadata: &Metadata) -> io::Result<()> {
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    if metadata.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    Ok(())
}

/// Outside Windows, this is a file on a Windows share, or one that is mounted into a container.
fn is_held(error: &io::Error) -> bool {
    let has_held_code = error.raw_os_error().is_some_and(|code| WINDOWS_HELD_CODES.contains(&code));
    error.kind() == ErrorKind::ResourceBusy || (cfg!(windows) && has_held_code)
}

fn retry_while_held(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for pause_ms in PAUSES_BEFORE_RETRIES_MS {
        match attempt() {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(pause_ms)),
            result => return result,
        }
    }
    attempt()
}

/// This is not atomic, so `sibling`, which holds all that was written, stays until it has succeeded.
fn write_in_place(target: &Path, mut sibling: TempPath) -> io::Result<()> {
    let file = File::options().write(true).open(target).map_err(|error| {
        let advice = "another program seems to have it open; close it there, or choose another name";
        io::Error::new(error.kind(), format!("{advice} ({error})"))
    })?;
    overwrite(file, &sibling).map_err(|error| {
        sibling.disable_cleanup(true);
        io::Error::new(error.kind(), format!("{error}; what it should hold is in {}", sibling.display()))
    })
}

fn overwrite(mut file: File, source: &Path) -> io::Result<()> {
    let length = io::copy(&mut File::open(source)?, &mut file)?;
    file.set_len(length)?;
    file.sync_all()
}
