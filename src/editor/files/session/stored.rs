//! One entry in the store, from a document and back.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::keys::now;
use crate::editor::document::Document;
use crate::editor::files::scene_file::SceneFile;
use crate::format;
use crate::platform::{HAS_FILES, Stamp};
use crate::scene::Scene;

pub(super) const VERSION: u32 = 1;

/// What of a document is stored. It is cheap to take, and another thread can turn it into text.
#[derive(Clone)]
pub struct DocumentCopy {
    /// Every edit makes a new one, so the pointer tells whether there was any.
    scene: Arc<Scene>,
    file: SceneFile,
    is_dirty: bool,
}

impl DocumentCopy {
    pub fn of(document: &Document) -> Self {
        Self { scene: document.scene().clone(), file: document.file.clone(), is_dirty: document.is_dirty() }
    }

    pub fn matches(&self, document: &Document) -> bool {
        Arc::ptr_eq(&self.scene, document.scene())
            && self.file.path == document.file.path
            && self.file.stamp == document.file.stamp
            && self.is_dirty == document.is_dirty()
    }
}

/// This is a stored format.
#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    version: u32,
    /// The scene's text, so that the scene format's own versions apply.
    scene: String,
    path: Option<PathBuf>,
    pub unsaved: bool,
    /// False if the window was killed or crashed.
    pub closed: bool,
    /// Milliseconds since 1970.
    written_at: u64,
    /// The version of the file that the scene started from. Older entries lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    file_stamp: Option<Stamp>,
}

impl Stored {
    pub fn of(document: &DocumentCopy, closed: bool) -> Self {
        Self {
            version: VERSION,
            scene: format::write(&document.scene, &document.file.comments.leading),
            // JSON has no way to hold a path that is not Unicode.
            path: document.file.path.clone().filter(|path| path.to_str().is_some()),
            unsaved: document.is_dirty,
            closed,
            written_at: now().as_millis() as u64,
            file_stamp: document.file.stamp,
        }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        serde_json::from_str(text).map_err(|error| error.to_string())
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("an entry is plain data")
    }

    /// Since 1970.
    pub fn written_at(&self) -> Duration {
        Duration::from_millis(self.written_at)
    }

    /// The document that the window had. One without unsaved changes follows its file, which may be newer.
    pub fn document(&self) -> Result<Document, String> {
        let on_disk = match self.path.as_deref().and_then(|path| Document::open(path, None).ok()) {
            Some(on_disk) if !self.unsaved => return Ok(on_disk),
            on_disk => on_disk,
        };
        let (scene, comments) = format::read("scene", self.scene.as_bytes()).map_err(|error| error.to_string())?;
        let mut document = Document::new(scene, SceneFile { path: self.path.clone(), comments, stamp: None });
        let file_is_lost = HAS_FILES && self.path.is_some();
        if self.unsaved || file_is_lost {
            document.set_saved(None);
        }
        match on_disk {
            Some(on_disk) if self.started_from(&on_disk) || document.has_seen(&on_disk) => {
                document.take_as_saved(on_disk);
            }
            // The file counts as changed on disk, so it is not saved over unasked.
            _ => document.file.stamp = self.file_stamp,
        }
        Ok(document)
    }

    /// Whether nobody has written the file since this entry's window last read or wrote it.
    fn started_from(&self, on_disk: &Document) -> bool {
        let Some(stamp_now) = on_disk.file.stamp else { return false };
        match self.file_stamp {
            Some(stamp_then) => stamp_then == stamp_now,
            None => !stamp_now.is_after(self.written_at()),
        }
    }
}

pub fn is_from_newer_version(text: &str, own_version: u32) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    serde_json::from_str::<Versioned>(text).is_ok_and(|entry| entry.version > u64::from(own_version))
}
