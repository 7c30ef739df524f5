//! Clearing the store of what nobody will miss: old discarded entries, and scenes without unsaved changes.

use std::io::{self, ErrorKind};
use std::time::Duration;

use super::keys::{self, Discarded};
use super::stored::Stored;
use crate::platform::Store;

/// How many discarded entries can be had back, and for how long.
const MOST_DISCARDED: usize = 10;
const DISCARDED_LIFETIME: Duration = Duration::from_hours(7 * 24);

pub fn remove_old_discarded(store: &Store) {
    for (place, discarded) in Discarded::among(&store.keys()).into_iter().enumerate() {
        let age = keys::now().saturating_sub(discarded.at);
        if place >= MOST_DISCARDED || age > DISCARDED_LIFETIME {
            store.remove(&discarded.key);
        }
    }
}

/// Writes an entry. If the store is full, expendable entries make way for it, unless that would not be enough.
pub fn write_making_room(store: &Store, key: &str, text: &str) -> io::Result<()> {
    let error = match store.write(key, text) {
        Err(error) if error.kind() == ErrorKind::StorageFull => error,
        outcome => return outcome,
    };
    let mut removed = Vec::new();
    for other_key in expendable_keys(store, key) {
        let Ok(Some(other_text)) = store.read(&other_key) else { continue };
        store.remove(&other_key);
        if store.write(key, text).is_ok() {
            return Ok(());
        }
        removed.push((other_key, other_text));
    }
    for (other_key, other_text) in removed {
        store.write(&other_key, &other_text).ok();
    }
    Err(error)
}

/// The least valuable first. `own_key` is not among them.
fn expendable_keys(store: &Store, own_key: &str) -> Vec<String> {
    let mut all_keys = store.keys();
    all_keys.sort();
    let discarded = Discarded::among(&all_keys).into_iter().rev().map(|discarded| discarded.key);
    let saved = all_keys.into_iter().filter(|key| key != own_key && is_saved_leftover(store, key));
    saved.chain(discarded).collect()
}

fn is_saved_leftover(store: &Store, key: &str) -> bool {
    if !keys::is_session(key) || store.claim(key).is_none() {
        return false;
    }
    let Ok(Some(text)) = store.read(key) else { return false };
    Stored::parse(&text).is_ok_and(|stored| !stored.unsaved)
}
