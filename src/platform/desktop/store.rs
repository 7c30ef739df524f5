//! The app's own storage: a folder with one file per key.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::platform::files;

/// Texts by key, which outlast the program.
#[derive(Clone)]
pub struct Store {
    /// It is made when something is first written or claimed.
    pub folder: PathBuf,
}

/// Marks a key as in use by this window. The system lifts it however the window ends.
pub struct Claim {
    /// `None` where no lock file could be made.
    _lock: Option<LockFile>,
}

impl Claim {
    /// Whether another window has written the key in spite of the claim, which a file's lock rules out.
    pub fn is_lost(&self) -> bool {
        false
    }
}

/// A file that is locked for as long as it is open.
struct LockFile {
    _file: File,
    path: PathBuf,
}

impl Drop for LockFile {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

/// Tells this program from others that are running.
pub fn instance_id() -> u32 {
    std::process::id()
}

impl Store {
    /// `SHOAL_HOME`, or else the system's folder for application data.
    pub fn of_user() -> Self {
        let folder = match std::env::var_os("SHOAL_HOME") {
            Some(home) => PathBuf::from(home),
            None => eframe::storage_dir("shoal").unwrap_or_else(|| std::env::temp_dir().join("shoal")),
        };
        Self { folder }
    }

    pub fn read(&self, key: &str) -> io::Result<Option<String>> {
        match fs::read(self.folder.join(key)) {
            Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub fn write(&self, key: &str, value: &str) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        files::write_atomically(&self.folder.join(key), value.as_bytes())
    }

    pub fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        fs::rename(self.folder.join(key), self.folder.join(new_key))
    }

    pub fn remove(&self, key: &str) {
        fs::remove_file(self.folder.join(key)).ok();
    }

    pub fn keys(&self) -> Vec<String> {
        let Ok(entries) = fs::read_dir(&self.folder) else { return Vec::new() };
        entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    /// `None` if another window is using `key`. Where locks do not work, every claim succeeds.
    pub fn claim(&self, key: &str) -> Option<Claim> {
        let path = self.folder.join(format!("{key}.lock"));
        let Ok(file) = self.create(&path) else { return Some(Claim { _lock: None }) };
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return None;
        }
        Some(Claim { _lock: Some(LockFile { _file: file, path }) })
    }

    fn create(&self, path: &Path) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        File::create(path)
    }
}
