//! Each window keeps its scene in the app's storage, for the next launch and for after a crash.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

use super::{Document, Origin};
use crate::format;
use crate::platform::{self, Claim, Store};

const VERSION: u32 = 1;
const PREFIX: &str = "session-";
const SUFFIX: &str = ".json";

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
    pub was_closed: bool,
    written_at: u64,
}

impl Leftover {
    pub fn minutes_ago(&self) -> u64 {
        now_millis().saturating_sub(self.written_at) / 60_000
    }
}

fn now_millis() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}

pub struct Sessions {
    store: Store,
    key: String,
    _claim: Option<Claim>,
}

impl Sessions {
    pub fn new(store: Store) -> Self {
        static OPENED: AtomicU32 = AtomicU32::new(0);
        let process = if platform::HAS_FILES { std::process::id() } else { 0 };
        let key = format!("{PREFIX}{}-{process}-{}{SUFFIX}", now_millis(), OPENED.fetch_add(1, Ordering::Relaxed));
        Self { _claim: store.claim(&key), store, key }
    }

    /// What windows that are gone have left, newest first, and a complaint about each entry that cannot be read.
    pub fn leftovers(&self) -> (Vec<Leftover>, Vec<String>) {
        let (mut found, mut complaints) = (Vec::new(), Vec::new());
        for key in self
            .store
            .keys()
            .into_iter()
            .filter(|key| key.starts_with(PREFIX) && key.ends_with(SUFFIX) && *key != self.key)
        {
            let (Some(claim), Ok(Some(text))) = (self.store.claim(&key), self.store.read(&key)) else { continue };
            match serde_json::from_str::<serde_json::Value>(&text) {
                // It stays for the version that can read it.
                Ok(value) if value["version"].as_u64().is_some_and(|version| version > VERSION.into()) => {}
                _ => match restore(&text) {
                    Ok((document, stored)) => {
                        found.push(Leftover {
                            key,
                            _claim: claim,
                            document,
                            was_closed: stored.closed,
                            written_at: stored.written_at,
                        });
                    }
                    Err(problem) => {
                        let aside = format!("damaged-{key}");
                        if self.store.write(&aside, &text).is_ok() {
                            self.store.remove(&key);
                        }
                        complaints
                            .push(format!("A stored scene could not be read and was set aside as {aside}: {problem}"));
                    }
                },
            }
        }
        found.sort_by_key(|leftover| std::cmp::Reverse(leftover.written_at));
        (found, complaints)
    }

    pub fn keep(&self, document: &Document, closed: bool) -> io::Result<()> {
        let stored = Stored {
            version: VERSION,
            scene: document.text(),
            path: document.origin.path.clone().filter(|path| path.to_str().is_some()),
            unsaved: document.is_dirty(),
            // A page is never told that it is closing, and is expected to come back as it was.
            closed: closed || !platform::HAS_FILES,
            written_at: now_millis(),
        };
        self.store.write(&self.key, &serde_json::to_string(&stored)?)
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

    pub fn forget(&self) {
        self.store.remove(&self.key);
    }
}

fn restore(text: &str) -> Result<(Document, Stored), String> {
    let stored: Stored = serde_json::from_str(text).map_err(|error| error.to_string())?;
    let (scene, comments) = format::read("scene", stored.scene.as_bytes()).map_err(|error| error.to_string())?;
    let on_disk = stored.path.as_deref().and_then(|path| Document::open(path, None).ok());
    let document = match on_disk {
        Some(file) if !stored.unsaved => file,
        Some(file) => {
            let mut document = Document::new(scene, file.origin.clone());
            document.set_saved(Some(Arc::clone(file.scene())));
            document
        }
        None => {
            let file_is_lost = platform::HAS_FILES && stored.path.is_some();
            let mut document = Document::new(scene, Origin { path: stored.path.clone(), comments, stamp: None });
            if stored.unsaved || file_is_lost {
                document.set_saved(None);
            }
            document
        }
    };
    Ok((document, stored))
}
