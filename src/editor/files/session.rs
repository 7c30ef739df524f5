//! Each window keeps its scene in the app's storage, for the next launch and for after a crash.

use std::cmp::Reverse;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

use super::scene_file::SceneFile;
use crate::editor::document::Document;
use crate::format;
use crate::platform::{Claim, HAS_FILES, Store};

const VERSION: u32 = 1;
/// A session's key in the store starts and ends with these.
const PREFIX: &str = "session-";
const SUFFIX: &str = ".json";
const MILLIS_PER_MINUTE: u64 = 60_000;

/// One window's entry in the store. This is a stored format.
#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// The scene's text, so that the scene format's own versions apply.
    scene: String,
    path: Option<PathBuf>,
    unsaved: bool,
    /// False if the window was killed or crashed.
    closed: bool,
    /// Milliseconds since 1970.
    written_at: u64,
}

/// What an earlier window left.
pub struct Leftover {
    key: String,
    /// Keeps another window from taking it too.
    _claim: Claim,
    pub document: Document,
    /// False if the window was killed or crashed.
    pub was_closed: bool,
    /// Milliseconds since 1970.
    written_at: u64,
}

impl Leftover {
    fn read(key: &str, claim: Claim, text: &str) -> Result<Self, String> {
        let stored: Stored = serde_json::from_str(text).map_err(|error| error.to_string())?;
        Ok(Self {
            key: key.to_owned(),
            _claim: claim,
            document: stored.document()?,
            was_closed: stored.closed,
            written_at: stored.written_at,
        })
    }

    pub fn minutes_ago(&self) -> u64 {
        now_millis().saturating_sub(self.written_at) / MILLIS_PER_MINUTE
    }
}

/// This window's entry in the store, and its view of the others'.
pub struct Sessions {
    store: Store,
    key: String,
    /// Tells other windows that this entry is not a leftover.
    _claim: Option<Claim>,
}

impl Sessions {
    pub fn new(store: Store) -> Self {
        let key = unused_key();
        let claim = store.claim(&key);
        Self { store, key, _claim: claim }
    }

    /// What windows that are gone have left, newest first, and a complaint about each entry that cannot be read.
    pub fn leftovers(&self) -> (Vec<Leftover>, Vec<String>) {
        let mut leftovers = Vec::new();
        let mut complaints = Vec::new();
        for key in self.store.keys() {
            let is_session = key.starts_with(PREFIX) && key.ends_with(SUFFIX);
            if !is_session || key == self.key {
                continue;
            }
            let Some(claim) = self.store.claim(&key) else { continue };
            let Ok(Some(text)) = self.store.read(&key) else { continue };
            if is_from_newer_version(&text) {
                // It stays for the version that can read it.
                continue;
            }
            match Leftover::read(&key, claim, &text) {
                Ok(leftover) => leftovers.push(leftover),
                Err(problem) => complaints.push(self.set_aside(&key, &text, &problem)),
            }
        }
        leftovers.sort_by_key(|leftover| Reverse(leftover.written_at));
        (leftovers, complaints)
    }

    /// Moves a damaged entry out of the way, and says what became of it.
    fn set_aside(&self, key: &str, text: &str, problem: &str) -> String {
        let aside = format!("damaged-{key}");
        if self.store.write(&aside, text).is_err() {
            return format!("A stored scene could not be read and was left as {key}: {problem}");
        }
        self.store.remove(key);
        format!("A stored scene could not be read and was set aside as {aside}: {problem}")
    }

    /// Writes this window's entry. `closed` says that the window is about to close in good order.
    pub fn keep(&self, document: &Document, closed: bool) -> io::Result<()> {
        let stored = Stored {
            version: VERSION,
            scene: document.text(),
            // JSON has no way to hold a path that is not Unicode.
            path: document.file.path.clone().filter(|path| path.to_str().is_some()),
            unsaved: document.is_dirty(),
            // A page is never told that it is closing, and is expected to come back as it was.
            closed: closed || !HAS_FILES,
            written_at: now_millis(),
        };
        let text = serde_json::to_string(&stored)?;
        self.store.write(&self.key, &text)
    }

    /// Makes a leftover this window's own. Its old entry goes only once the new one is written.
    pub fn adopt(&self, leftover: Leftover) -> Document {
        if self.keep(&leftover.document, false).is_ok() {
            self.store.remove(&leftover.key);
        }
        leftover.document
    }

    pub fn discard(&self, leftover: Leftover) {
        self.store.remove(&leftover.key);
    }

    /// Leaves this window's entry as it is, to be offered later, and starts another.
    pub fn start_afresh(&mut self) {
        *self = Self::new(self.store.clone());
    }

    /// Removes this window's entry.
    pub fn forget(&self) {
        self.store.remove(&self.key);
    }
}

impl Stored {
    /// The document that the window had. One without unsaved changes follows its file, which may be newer.
    fn document(&self) -> Result<Document, String> {
        let (scene, comments) = format::read("scene", self.scene.as_bytes()).map_err(|error| error.to_string())?;
        let on_disk = self.path.as_deref().and_then(|path| Document::open(path, None).ok());
        match on_disk {
            Some(on_disk) if !self.unsaved => Ok(on_disk),
            Some(on_disk) => {
                let mut document = Document::new(scene, on_disk.file.clone());
                document.set_saved(Some(on_disk.scene().clone()));
                Ok(document)
            }
            None => {
                let mut document = Document::new(scene, SceneFile { path: self.path.clone(), comments, stamp: None });
                let file_is_lost = HAS_FILES && self.path.is_some();
                if self.unsaved || file_is_lost {
                    document.set_saved(None);
                }
                Ok(document)
            }
        }
    }
}

fn is_from_newer_version(text: &str) -> bool {
    let Ok(entry) = serde_json::from_str::<serde_json::Value>(text) else { return false };
    entry["version"].as_u64().is_some_and(|version| version > u64::from(VERSION))
}

/// A key that no other window has.
fn unused_key() -> String {
    static OPENED: AtomicU32 = AtomicU32::new(0);
    let process = if HAS_FILES { std::process::id() } else { 0 };
    let count = OPENED.fetch_add(1, Ordering::Relaxed);
    format!("{PREFIX}{}-{process}-{count}{SUFFIX}", now_millis())
}

fn now_millis() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}
