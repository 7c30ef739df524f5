//! Reading a document from its file, and writing it back.

use std::io;
use std::path::{Path, PathBuf};

use super::scene_file::SceneFile;
use crate::editor::document::{Document, Edit};
use crate::format::{self, MAX_FILE_BYTES, ReadError};
use crate::platform::{self, Stamp};
use crate::scene::Scene;

/// How much of a scene's name goes into the name of its file.
const MAX_STEM_CHARS: usize = 60;
const BYTES_PER_MB: usize = 1 << 20;

/// What a save would destroy the only copy of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// What another program or window has written since the file was last read or written here.
    NewerVersion,
    /// The comments inside the scene, which a save drops.
    Comments,
}

impl Document {
    /// Reads the file at `path`, unless a browser has already handed over its `contents`.
    pub fn open(path: &Path, contents: Option<&[u8]>) -> Result<Self, ReadError> {
        let name = path.display().to_string();
        // Taken first, so that a change during the read is noticed later.
        let stamp = Stamp::of(path);
        let (scene, comments) = match contents {
            Some(bytes) => format::read(&name, bytes)?,
            None => {
                let read = platform::read_file(path, MAX_FILE_BYTES);
                let bytes = read.map_err(|error| ReadError::whole(&name, error))?;
                format::read(&name, &bytes)?
            }
        };
        Ok(Self::new(scene, SceneFile { path: Some(absolute(path)), comments, stamp }))
    }

    /// What a save writes.
    pub fn text(&self) -> String {
        format::write(self.scene(), &self.file.comments.leading)
    }

    /// The file's name, or else the scene's.
    pub fn title(&self) -> String {
        match self.file.path.as_deref().and_then(Path::file_name) {
            Some(file_name) => file_name.to_string_lossy().into_owned(),
            None => self.scene().name.replace(char::is_control, " "),
        }
    }

    /// A path for an export or a first save: beside the document's file, or else named after the scene.
    pub fn suggest_path(&self, ending: &str) -> PathBuf {
        let path = self.file.path.clone().unwrap_or_else(|| stem_for(&self.scene().name).into());
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        path.with_file_name(format!("{stem}{ending}"))
    }

    /// The same for what was made under this `title`, which may be another document's.
    pub fn suggest_path_for(&self, title: &str, ending: &str) -> PathBuf {
        let own = self.suggest_path(ending);
        if title == self.title() {
            return own;
        }
        own.with_file_name(format!("{}{ending}", stem_for(title.trim_end_matches(".ron"))))
    }

    fn is_own_file(&self, path: &Path) -> bool {
        let Some(own_path) = &self.file.path else { return false };
        let Ok(own_target) = own_path.canonicalize() else { return false };
        path.canonicalize().is_ok_and(|target| target == own_target)
    }

    /// What saving to `path` would destroy, and so keeps a backup of.
    pub fn loss_by_saving_to(&self, path: &Path) -> Option<Loss> {
        if !self.is_own_file(path) {
            None
        } else if self.changed_on_disk() {
            Some(Loss::NewerVersion)
        } else {
            self.file.comments.others.then_some(Loss::Comments)
        }
    }

    /// Whether another program has written the document's file since it was last read or written here.
    pub fn changed_on_disk(&self) -> bool {
        let stamp_now = self.file.path.as_deref().and_then(Stamp::of);
        stamp_now.is_some() && stamp_now != self.file.stamp
    }

    /// Saves to `path`, and gives the backup's path if a [`Loss`] called for one.
    /// After a failure the old file is whole and the document is as dirty as before.
    pub fn save(&mut self, path: &Path) -> Result<Option<PathBuf>, String> {
        let text = self.text();
        if text.len() > MAX_FILE_BYTES {
            let limit_mb = MAX_FILE_BYTES / BYTES_PER_MB;
            return Err(format!("The scene would be larger than the {limit_mb} MB that a file may be."));
        }
        let backup = if self.loss_by_saving_to(path).is_some() { Some(back_up(path)?) } else { None };
        platform::write_file(path, text.as_bytes()).map_err(|error| blame(path, error))?;
        self.file.path = Some(absolute(path));
        self.file.stamp = Stamp::of(path);
        self.file.comments.others = false;
        self.commit();
        self.set_saved(Some(self.scene().clone()));
        Ok(backup)
    }

    /// The document as its file has it now.
    pub fn read_again(&self) -> Result<Self, String> {
        let path = self.file.path.as_deref().ok_or("The scene has no file.")?;
        Self::open(path, None).map_err(|error| error.to_string())
    }

    /// Makes what the file now holds the scene, as an undo step.
    pub fn reload(&mut self, on_disk: Self) -> Result<(), String> {
        let scene = Scene::clone(on_disk.scene());
        self.apply("Reload", Edit::Replace(Box::new(scene)))?;
        self.commit();
        self.take_as_saved(on_disk);
        Ok(())
    }

    /// Whether `on_disk` has nothing that this document has not seen: the file was touched, or has caught up.
    pub fn has_seen(&self, on_disk: &Self) -> bool {
        let is_known = |scene: &Scene| scene.has_same_content(on_disk.scene());
        let has_known_scene = is_known(self.scene()) || self.as_saved().is_some_and(|saved| is_known(saved.scene()));
        has_known_scene && self.file.comments.leading == on_disk.file.comments.leading
    }

    /// Takes `on_disk` as the version that this document started from, and may be saved over.
    pub fn take_as_saved(&mut self, on_disk: Self) {
        self.set_saved(Some(on_disk.scene().clone()));
        self.file = on_disk.file;
    }
}

/// Copies the file at `path` to an unused name beside it, and gives that.
fn back_up(path: &Path) -> Result<PathBuf, String> {
    let backup = platform::backup_path(path);
    let bytes = platform::read_file(path, MAX_FILE_BYTES).map_err(|error| blame(path, error))?;
    platform::write_file(&backup, &bytes).map_err(|error| blame(&backup, error))?;
    Ok(backup)
}

fn blame(path: &Path, error: io::Error) -> String {
    format!("{}: {error}", path.display())
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// A scene's name, made safe as the name of a file.
fn stem_for(scene_name: &str) -> String {
    let start: String = scene_name.chars().take(MAX_STEM_CHARS).collect();
    let words: Vec<&str> =
        start.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "scene".to_owned() } else { words.join("-").to_lowercase() }
}
