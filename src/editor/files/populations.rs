//! Keeps the evolution's populations in the app's storage, for the next launch.

use std::cmp::Reverse;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::session::{is_from_newer_version, now, unused_key};
use crate::platform::{Claim, Errand, Executor, Store};
use crate::study::{Lineage, Shelf};

const PREFIX: &str = "population-";
const SUFFIX: &str = ".json";
const VERSION: u32 = 1;
/// A small generation takes less time than writing it does.
const LEAST_TIME_BETWEEN_WRITES: Duration = Duration::from_secs(1);

/// This is a stored format.
#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// Milliseconds since 1970.
    written_at: u64,
    /// False once it has been set aside.
    is_current: bool,
    lineage: Arc<Lineage>,
}

/// One key of the store, and what it holds or is about to.
struct Entry {
    key: String,
    claim: Option<Claim>,
    lineage: Arc<Lineage>,
    is_current: bool,
}

/// Each population has an entry of its own, which only the window that has claimed it writes. A new window takes all
/// that are unclaimed, so a second one starts with none, and a later launch has those of both.
pub struct Populations {
    store: Store,
    executor: Executor,
    entries: Vec<Entry>,
    writing: Option<Errand<io::Result<()>>>,
    written_at: Option<Instant>,
    /// From a write that fails until all has been written again.
    is_failing: bool,
}

impl Populations {
    /// Also gives what was found, and a complaint about each entry that is damaged.
    pub fn load(store: Store, executor: Executor) -> (Self, Shelf, Vec<String>) {
        let mut found = Vec::new();
        let mut complaints = Vec::new();
        for key in store.keys().into_iter().filter(|key| key.starts_with(PREFIX) && key.ends_with(SUFFIX)) {
            let Some(claim) = store.claim(&key) else { continue };
            let Ok(Some(text)) = store.read(&key) else { continue };
            match parse(&text) {
                Some(stored) => found.push((key, claim, stored)),
                None if is_from_newer_version(&text, VERSION) => {}
                None => {
                    let aside = format!("damaged-{key}");
                    let name = if store.rename(&key, &aside).is_ok() { aside } else { key };
                    complaints.push(format!("A stored population could not be read, and is kept as {name}."));
                }
            }
        }
        found.sort_by_key(|(_, _, stored)| Reverse(stored.written_at));

        let mut shelf = Shelf::default();
        let mut entries = Vec::new();
        for (key, claim, Stored { is_current, lineage, .. }) in found {
            shelf.add_older(lineage.clone(), is_current);
            entries.push(Entry { key, claim: Some(claim), lineage, is_current });
        }
        (Self { store, executor, entries, writing: None, written_at: None, is_failing: false }, shelf, complaints)
    }

    /// Whether the end of the window would lose a population.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Writes what has changed, or says how soon it will.
    pub fn tick(&mut self, shelf: &Shelf) -> Option<Duration> {
        if let Some(writing) = &self.writing {
            self.is_failing = writing.poll()?.is_err();
            self.writing = None;
        }
        if self.holds(shelf) {
            return None;
        }
        let wait = self.written_at.and_then(|at| LEAST_TIME_BETWEEN_WRITES.checked_sub(at.elapsed()));
        if wait.is_none() {
            self.start_writing(shelf);
        }
        wait
    }

    /// Writes what has changed, and waits for that.
    pub fn store_now(&mut self, shelf: &Shelf) {
        self.finish_writing();
        if self.is_failing || !self.holds(shelf) {
            self.start_writing(shelf);
            self.finish_writing();
        }
    }

    fn finish_writing(&mut self) {
        if let Some(writing) = self.writing.take() {
            self.is_failing = !matches!(writing.wait(), Some(Ok(())));
        }
    }

    fn holds(&self, shelf: &Shelf) -> bool {
        let is_held = |(lineage, is_current)| self.entries.iter().any(|entry| entry.holds(lineage, is_current));
        shelf.all().count() == self.entries.len() && shelf.all().all(is_held)
    }

    fn start_writing(&mut self, shelf: &Shelf) {
        let mut old_entries = std::mem::take(&mut self.entries);
        // What another tab has written since is that tab's now.
        old_entries.retain(|entry| !entry.claim.as_ref().is_some_and(Claim::is_lost));
        let mut to_write = Vec::new();
        for (lineage, is_current) in shelf.all() {
            let old = old_entries.extract_if(.., |entry| entry.lineage.id == lineage.id).next();
            let is_written = !self.is_failing && old.as_ref().is_some_and(|old| old.holds(lineage, is_current));
            let (key, claim) = old.map_or_else(|| self.claim_unused_key(), |old| (old.key, old.claim));
            if !is_written {
                let written_at = now().as_millis() as u64;
                to_write
                    .push((key.clone(), Stored { version: VERSION, written_at, is_current, lineage: lineage.clone() }));
            }
            self.entries.push(Entry { key, claim, lineage: lineage.clone(), is_current });
        }
        for fallen_off in old_entries {
            self.store.remove(&fallen_off.key);
        }
        let store = self.store.clone();
        let write = move |(key, stored): (String, Stored)| store.write(&key, &serde_json::to_string(&stored)?);
        self.written_at = Some(Instant::now());
        self.writing = Some(self.executor.start_errand(move || to_write.into_iter().try_for_each(write)));
    }

    fn claim_unused_key(&self) -> (String, Option<Claim>) {
        let key = unused_key(PREFIX);
        let claim = self.store.claim(&key);
        (key, claim)
    }
}

impl Entry {
    fn holds(&self, lineage: &Arc<Lineage>, is_current: bool) -> bool {
        Arc::ptr_eq(&self.lineage, lineage) && self.is_current == is_current
    }
}

fn parse(text: &str) -> Option<Stored> {
    let stored: Stored = serde_json::from_str(text).ok()?;
    let population = &stored.lineage.population;
    (stored.version == VERSION && population.is_sound() && population.winner().is_some()).then_some(stored)
}
