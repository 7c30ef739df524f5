use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use crate::platform::files;

/// The app's own storage: a folder with one file per key.
#[derive(Clone)]
pub struct Store {
    pub folder: PathBuf,
}

/// Marks a key as in use by this window. The system lifts it however the window ends.
pub struct Claim {
    lock: Option<(File, PathBuf)>,
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some((_, path)) = &self.lock {
            fs::remove_file(path).ok();
        }
    }
}

impl Store {
    /// `SHOAL_HOME`, or else the system's folder for application data.
    pub fn of_user() -> Self {
        let folder = std::env::var_os("SHOAL_HOME").map(PathBuf::from).or_else(|| eframe::storage_dir("shoal"));
        Self { folder: folder.unwrap_or_else(|| std::env::temp_dir().join("shoal")) }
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

    pub fn remove(&self, key: &str) {
        fs::remove_file(self.folder.join(key)).ok();
    }

    pub fn keys(&self) -> Vec<String> {
        fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect()
    }

    /// `None` if another window is using `key`. Where locks do not work, every claim succeeds.
    pub fn claim(&self, key: &str) -> Option<Claim> {
        let path = self.folder.join(format!("{key}.lock"));
        match fs::create_dir_all(&self.folder).and_then(|()| File::create(&path)) {
            Ok(file) if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) => None,
            opened => Some(Claim { lock: opened.ok().map(|file| (file, path)) }),
        }
    }
}
