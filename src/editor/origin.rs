//! A document and its file.

use std::path::{Path, PathBuf};

use super::{Document, Edit};
use crate::format::{self, Comments, MAX_FILE_BYTES, ReadError};
use crate::platform::{self, Stamp};

/// Where a document came from.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// In a browser, only a name.
    pub path: Option<PathBuf>,
    pub comments: Comments,
    /// The file as it was when last read or written.
    pub stamp: Option<Stamp>,
}

/// `path`, or the first numbered variant of it that is not a file yet.
pub fn unused_sibling(path: &Path) -> PathBuf {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let numbered = (2..10_000).map(|n| path.with_extension(format!("{n}.{extension}")));
    std::iter::once(path.to_owned())
        .chain(numbered)
        .find(|path| Stamp::of(path).is_none())
        .unwrap_or_else(|| path.to_owned())
}

impl Document {
    /// Reads the file at `path`, unless a browser has already handed over its `contents`.
    pub fn open(path: &Path, contents: Option<&[u8]>) -> Result<Self, ReadError> {
        let (name, stamp) = (path.display().to_string(), Stamp::of(path));
        let (scene, comments) = match contents {
            Some(bytes) => format::read(&name, bytes)?,
            None => format::read(
                &name,
                &platform::read_file(path, MAX_FILE_BYTES).map_err(|error| ReadError::whole(&name, error))?,
            )?,
        };
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Ok(Self::new(scene, Origin { path: Some(path), comments, stamp }))
    }

    pub fn text(&self) -> String {
        format::write(self.scene(), &self.origin.comments.leading)
    }

    /// The file's name, or else the scene's.
    pub fn title(&self) -> String {
        let file = self.origin.path.as_deref().and_then(Path::file_name);
        file.map_or_else(
            || self.scene().name.replace(char::is_control, " "),
            |name| name.to_string_lossy().into_owned(),
        )
    }

    /// A path for an export or a first save: beside the document's file, or else named after the scene.
    pub fn suggest_path(&self, ending: &str) -> PathBuf {
        let safe: String =
            self.scene().name.chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
        let unnamed = PathBuf::from(
            Some(safe.trim_matches('-')).filter(|name| !name.is_empty()).unwrap_or("scene").to_lowercase(),
        );
        let path = self.origin.path.as_ref().unwrap_or(&unnamed);
        path.with_file_name(format!("{}{ending}", path.file_stem().unwrap_or_default().to_string_lossy()))
    }

    fn is_own_file(&self, path: &Path) -> bool {
        let real = |path: &Path| path.canonicalize().ok();
        real(path).is_some() && self.origin.path.as_deref().and_then(real) == real(path)
    }

    /// Whether saving to `path` would overwrite the only copy of comments that a save drops.
    pub fn would_drop_comments(&self, path: &Path) -> bool {
        self.origin.comments.others && self.is_own_file(path)
    }

    /// Whether another program has written the document's file since it was last read or written here.
    pub fn changed_on_disk(&self) -> bool {
        self.origin.path.as_deref().and_then(Stamp::of).is_some_and(|stamp| Some(stamp) != self.origin.stamp)
    }

    /// Saves to `path`, and gives the backup's path if dropped comments called for one.
    /// After a failure the old file is whole and the document is as dirty as before.
    pub fn save(&mut self, path: &Path) -> Result<Option<PathBuf>, String> {
        let failed = |path: &Path, error: std::io::Error| format!("{}: {error}", path.display());
        let text = self.text();
        if text.len() > MAX_FILE_BYTES {
            return Err(format!("The scene would be larger than the {} MB that a file may be.", MAX_FILE_BYTES >> 20));
        }
        let backup = self.would_drop_comments(path).then(|| unused_sibling(&path.with_added_extension("bak")));
        if let Some(backup) = &backup {
            let old = platform::read_file(path, MAX_FILE_BYTES).map_err(|error| failed(path, error))?;
            platform::write_file(backup, &old).map_err(|error| failed(backup, error))?;
        }
        platform::write_file(path, text.as_bytes()).map_err(|error| failed(path, error))?;
        self.origin.path = Some(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
        (self.origin.stamp, self.origin.comments.others) = (Stamp::of(path), false);
        self.commit();
        self.set_saved(Some(self.scene().clone()));
        Ok(backup)
    }

    /// Takes note of what the document's file now holds. With `adopt`, that becomes the scene, as an undo step.
    pub fn reread(&mut self, adopt: bool) -> Result<(), String> {
        let Some(path) = self.origin.path.clone() else { return Ok(()) };
        self.origin.stamp = Stamp::of(&path);
        let on_disk = Self::open(&path, None).map_err(|error| error.to_string());
        // A file that does not load is somebody's work in progress: saving over it calls for a backup.
        self.origin.comments.others |= on_disk.is_err();
        let on_disk = on_disk?;
        if adopt {
            self.apply("Reload", Edit::Replace(Box::new(on_disk.scene().as_ref().clone())))?;
            self.commit();
        }
        self.set_saved(Some(on_disk.scene().clone()));
        self.origin = on_disk.origin;
        Ok(())
    }
}
