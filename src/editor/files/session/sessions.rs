//! This window's entry in the store, and its view of the others'.

use std::cmp::Reverse;
use std::io;

use super::keys::{self, Discarded};
use super::leftover::Leftover;
use super::room;
use super::stored::{DocumentCopy, Stored, VERSION, is_from_newer_version};
use crate::editor::document::Document;
use crate::platform::{self, Claim, Store};

/// A window writes only the entry that it has claimed, and reads another's only once that window is gone. Unsaved work
/// is never removed outright: it is discarded, and can be had back for a while.
pub struct Sessions {
    store: Store,
    key: String,
    /// Tells other windows that this entry is not a leftover.
    claim: Option<Claim>,
    /// On the entries that this tab's Back and Forward lead to.
    earlier_claims: Vec<Claim>,
}

impl Sessions {
    pub fn new(store: Store) -> Self {
        let key = keys::unused();
        let claim = store.claim(&key);
        let earlier_claims = platform::sessions_of_tab().iter().filter_map(|key| store.claim(key)).collect();
        Self { store, key, claim, earlier_claims }
    }

    /// That of this window's entry.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Whether another tab has taken this one's entry, so that it must start afresh.
    pub fn has_lost_entry(&self) -> bool {
        self.claim.as_ref().is_some_and(Claim::is_lost)
    }

    /// What windows that are gone have left, newest first, and a complaint about each entry that cannot be read.
    pub fn leftovers(&self) -> (Vec<Leftover>, Vec<String>) {
        room::remove_old_discarded(&self.store);
        let mut leftovers = Vec::new();
        let mut complaints = Vec::new();
        for key in self.store.keys().iter().filter(|key| keys::is_session(key)) {
            match self.leftover(key) {
                Ok(leftover) => leftovers.extend(leftover),
                Err(complaint) => complaints.push(complaint),
            }
        }
        leftovers.sort_by_key(|leftover| Reverse(leftover.stored.written_at()));
        (leftovers, complaints)
    }

    /// What has been discarded and can be had back, the last first.
    pub fn discarded(&self) -> Vec<Leftover> {
        let discarded = Discarded::among(&self.store.keys());
        discarded.iter().filter_map(|discarded| self.leftover(&discarded.key).ok().flatten()).collect()
    }

    /// The entry `key`, if it is there and no window is using it. A damaged one is set aside, with a complaint.
    pub fn leftover(&self, key: &str) -> Result<Option<Leftover>, String> {
        if key == self.key {
            return Ok(None);
        }
        let Some(claim) = self.store.claim(key) else { return Ok(None) };
        let Ok(Some(text)) = self.store.read(key) else { return Ok(None) };
        if is_from_newer_version(&text, VERSION) {
            // It stays for the version that can read it.
            return Ok(None);
        }
        Leftover::read(key, claim, &text).map(Some).map_err(|problem| self.set_aside(key, &problem))
    }

    /// The scene in the entry `key`, whoever is using that.
    pub fn copy_of(&self, key: &str) -> Option<Document> {
        let text = self.store.read(key).ok()??;
        Stored::parse(&text).ok()?.document().ok()
    }

    /// Moves a damaged entry out of the way, and says what became of it.
    fn set_aside(&self, key: &str, problem: &str) -> String {
        let aside = format!("damaged-{key}");
        match self.store.rename(key, &aside) {
            Ok(()) => format!("A stored scene could not be read and was set aside as {aside}: {problem}"),
            Err(_) => format!("A stored scene could not be read and was left as {key}: {problem}"),
        }
    }

    /// The work of writing this window's entry, for any thread to do. `closed` says that all has ended in good order.
    pub fn writing(&self, document: DocumentCopy, closed: bool) -> impl FnOnce() -> io::Result<()> + Send + use<> {
        let store = self.store.clone();
        let key = self.key.clone();
        move || room::write_making_room(&store, &key, &Stored::of(&document, closed).text())
    }

    /// Leaves this window's entry as it is, and carries on in a leftover's. That needs no room for a second copy.
    pub fn adopt(&mut self, mut leftover: Leftover) -> Document {
        if leftover.is_discarded() && self.restore(&mut leftover).is_err() {
            self.start_afresh();
            return leftover.document;
        }
        self.move_to(leftover.key, Some(leftover.claim));
        // Said before the scene is first drawn, in case that is the end of the window.
        leftover.stored.closed = platform::is_page_hidden();
        self.store.write(&self.key, &leftover.stored.text()).ok();
        leftover.document
    }

    /// Leaves this window's entry as it is, to be offered later, and starts another.
    pub fn start_afresh(&mut self) {
        let key = keys::unused();
        let claim = self.store.claim(&key);
        self.move_to(key, claim);
    }

    fn move_to(&mut self, key: String, claim: Option<Claim>) {
        self.key = key;
        let left = std::mem::replace(&mut self.claim, claim);
        self.earlier_claims.extend(left.filter(|claim| !claim.is_lost()));
    }

    /// Takes a leftover off the list of unsaved scenes, in a way that [`Self::restore`] undoes.
    pub fn discard(&self, leftover: &mut Leftover) -> io::Result<()> {
        self.rename(leftover, keys::discarded(&leftover.key))
    }

    pub fn restore(&self, leftover: &mut Leftover) -> io::Result<()> {
        self.rename(leftover, keys::unused())
    }

    fn rename(&self, leftover: &mut Leftover, new_key: String) -> io::Result<()> {
        let claim = self.store.claim(&new_key).ok_or(io::ErrorKind::ResourceBusy)?;
        self.store.rename(&leftover.key, &new_key)?;
        leftover.key = new_key;
        leftover.claim = claim;
        Ok(())
    }

    /// Removes a leftover that has no unsaved changes.
    pub fn remove(&self, leftover: Leftover) {
        self.store.remove(&leftover.key);
    }

    /// Discards this window's entry, and with it the unsaved changes that were last written.
    pub fn discard_own(&self) -> io::Result<()> {
        self.store.rename(&self.key, &keys::discarded(&self.key))
    }

    /// Removes this window's entry.
    pub fn forget(&self) {
        self.store.remove(&self.key);
    }
}
