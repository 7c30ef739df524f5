use std::io;

use super::js_error;

const PREFIX: &str = "shoal/";

/// The app's own storage: the browser's `localStorage`.
#[derive(Clone)]
pub struct Store;

/// A browser cannot tell whether another tab is still open, so every claim succeeds.
pub struct Claim;

fn storage() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()).flatten();
    storage.ok_or_else(|| io::Error::other("this browser blocks the page's storage"))
}

impl Store {
    pub fn of_user() -> Self {
        Self
    }

    pub fn read(&self, key: &str) -> io::Result<Option<String>> {
        storage()?.get_item(&format!("{PREFIX}{key}")).map_err(js_error)
    }

    pub fn write(&self, key: &str, value: &str) -> io::Result<()> {
        storage()?
            .set_item(&format!("{PREFIX}{key}"), value)
            .map_err(|_| io::Error::other("this browser's storage is full"))
    }

    pub fn remove(&self, key: &str) {
        if let Ok(storage) = storage() {
            storage.remove_item(&format!("{PREFIX}{key}")).ok();
        }
    }

    pub fn keys(&self) -> Vec<String> {
        let Ok(storage) = storage() else { return Vec::new() };
        let own_key = |index: u32| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        (0..storage.length().unwrap_or(0)).filter_map(own_key).collect()
    }

    pub fn claim(&self, _key: &str) -> Option<Claim> {
        Some(Claim)
    }
}
