//! Which of the store's keys the site's other tabs are using.
//!
//! A tab holds a Web Lock for each key that it has claimed, and the browser lifts it however the tab ends. Locks are
//! asked about ahead of time, since the answer takes a moment, and a site without HTTPS has none. So two tabs can come
//! to claim one key. The browser then tells one of them of the other's write, and that one's claim is lost.

use std::cell::RefCell;
use std::collections::HashSet;

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::history::present_visit;
use super::navigator::call_navigator;

/// A lock is called this, the key, a space and the id of its page.
const LOCK_PREFIX: &str = "shoal/";
const MILLIS_BETWEEN_LOOKS: i32 = 500;
/// After a reload, the locks of the page before may linger. One that outlasts this wait is a duplicated tab's.
const LOOKS_FOR_OWN_KEY: usize = 10;
const MILLIS_BETWEEN_FIRST_LOOKS: i32 = 50;

thread_local! {
    static PAGE_ID: u32 = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    static IN_USE_ELSEWHERE: RefCell<HashSet<String>> = RefCell::default();
    /// The keys that another tab has written or removed since this one last claimed them.
    static CHANGED_ELSEWHERE: RefCell<HashSet<String>> = RefCell::default();
}

/// Tells this page from the site's others.
pub fn instance_id() -> u32 {
    PAGE_ID.with(|&id| id)
}

/// Marks a key as in use by this tab.
pub struct Claim {
    key: String,
    /// Settles the promise that the lock is held for.
    release: Option<Function>,
}

impl Claim {
    /// `None` if another tab is using `key`.
    pub(super) fn of(key: &str) -> Option<Self> {
        if is_in_use_elsewhere(key) {
            return None;
        }
        CHANGED_ELSEWHERE.with_borrow_mut(|keys| keys.remove(key));
        let mut release = None;
        let until_released = Promise::new(&mut |resolve, _| release = Some(resolve));
        let hold = Closure::once_into_js(move || until_released);
        let name = format!("{LOCK_PREFIX}{key} {}", instance_id());
        // Without locks, `is_lost` is all there is.
        call_navigator("locks", "request", &[name.into(), hold]).ok();
        Some(Self { key: key.to_owned(), release })
    }

    /// Whether another tab has written or removed the key in spite of the claim.
    pub fn is_lost(&self) -> bool {
        CHANGED_ELSEWHERE.with_borrow(|keys| keys.contains(&self.key))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some(release) = &self.release {
            release.call0(&JsValue::NULL).ok();
        }
    }
}

fn is_in_use_elsewhere(key: &str) -> bool {
    IN_USE_ELSEWHERE.with_borrow(|keys| keys.contains(key))
}

pub(super) fn note_change_elsewhere(key: &str) {
    CHANGED_ELSEWHERE.with_borrow_mut(|keys| keys.insert(key.to_owned()));
}

/// Learns what the other tabs are using, and goes on looking. Await it before claiming anything.
pub async fn watch_other_tabs() {
    let own_key = present_visit().and_then(|visit| visit.session);
    for _ in 0..LOOKS_FOR_OWN_KEY {
        if look().await.is_err() {
            return;
        }
        if !own_key.as_deref().is_some_and(is_in_use_elsewhere) {
            break;
        }
        sleep(MILLIS_BETWEEN_FIRST_LOOKS).await;
    }
    wasm_bindgen_futures::spawn_local(async {
        while look().await.is_ok() {
            sleep(MILLIS_BETWEEN_LOOKS).await;
        }
    });
}

async fn look() -> Result<(), JsValue> {
    let locks = JsFuture::from(call_navigator("locks", "query", &[])?).await?;
    let held: Array = Reflect::get(&locks, &"held".into())?.dyn_into()?;
    IN_USE_ELSEWHERE.set(held.iter().filter_map(|lock| key_of_other_tab(&lock)).collect());
    Ok(())
}

fn key_of_other_tab(lock: &JsValue) -> Option<String> {
    let name = Reflect::get(lock, &"name".into()).ok()?.as_string()?;
    let (key, holder) = name.strip_prefix(LOCK_PREFIX)?.rsplit_once(' ')?;
    (holder.parse() != Ok(instance_id())).then(|| key.to_owned())
}

async fn sleep(millis: i32) {
    let timer = Promise::new(&mut |resolve, _| {
        if let Some(window) = web_sys::window() {
            window.set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, millis).ok();
        }
    });
    JsFuture::from(timer).await.ok();
}
