//! The app's own storage: the browser's `localStorage`.

use std::io;

use super::error::js_error;
use super::tabs::{Claim, note_change_elsewhere};

/// Other pages of the same site share the storage.
const PREFIX: &str = "shoal/";

/// Texts by key, which outlast the page.
#[derive(Clone)]
pub struct Store;

fn storage() -> io::Result<web_sys::Storage> {
    if let Some(window) = web_sys::window()
        && let Ok(Some(storage)) = window.local_storage()
    {
        return Ok(storage);
    }
    Err(io::Error::other("this browser blocks the page's storage"))
}

fn item_name(key: &str) -> String {
    format!("{PREFIX}{key}")
}

impl Store {
    pub fn of_user() -> Self {
        Self
    }

    pub fn read(&self, key: &str) -> io::Result<Option<String>> {
        storage()?.get_item(&item_name(key)).map_err(js_error)
    }

    pub fn write(&self, key: &str, value: &str) -> io::Result<()> {
        let written = storage()?.set_item(&item_name(key), value);
        written.map_err(|_| io::Error::new(io::ErrorKind::StorageFull, "this browser's storage is full"))
    }

    /// It needs no room for a second copy.
    pub fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        let value = self.read(key)?.ok_or(io::ErrorKind::NotFound)?;
        self.remove(key);
        let written = self.write(new_key, &value);
        if written.is_err() {
            self.write(key, &value)?;
        }
        written
    }

    pub fn remove(&self, key: &str) {
        if let Ok(storage) = storage() {
            storage.remove_item(&item_name(key)).ok();
        }
    }

    pub fn keys(&self) -> Vec<String> {
        let Ok(storage) = storage() else { return Vec::new() };
        let mut keys = Vec::new();
        for index in 0..storage.length().unwrap_or(0) {
            if let Ok(Some(name)) = storage.key(index)
                && let Some(key) = name.strip_prefix(PREFIX)
            {
                keys.push(key.to_owned());
            }
        }
        keys
    }

    /// `None` if another tab is using `key`.
    pub fn claim(&self, key: &str) -> Option<Claim> {
        Claim::of(key)
    }

    /// Takes in the browser's word that another tab has changed the storage.
    pub fn note_event(event: &web_sys::StorageEvent) {
        if let Some(name) = event.key()
            && let Some(key) = name.strip_prefix(PREFIX)
        {
            note_change_elsewhere(key);
        }
    }
}
