//! The tab's history. Each entry names the stored scene that it shows, so a reload or Back finds that one.

use std::cell::RefCell;

use wasm_bindgen::JsValue;

use super::page::page_address;
use crate::platform::visit::Visit;

const SESSIONS_ITEM: &str = "shoal/sessions";
/// Browsers keep this many entries of a tab's history.
const LONGEST_HISTORY: usize = 50;

thread_local! {
    /// The entry as the app knows it. If the present one differs, the user has navigated.
    static KNOWN: RefCell<Option<Visit>> = const { RefCell::new(None) };
}

pub(super) fn present_visit() -> Option<Visit> {
    let window = web_sys::window()?;
    let session = window.history().ok()?.state().ok()?.as_string();
    let hash = window.location().hash().ok()?;
    let link = hash.strip_prefix('#').filter(|fragment| !fragment.is_empty());
    Some(Visit { session, link: link.map(str::to_owned) })
}

/// The entry of the tab's history, if that has changed since the last call.
pub fn take_visit() -> Option<Visit> {
    let present = present_visit();
    let known = KNOWN.replace(present.clone());
    if present == known { None } else { present }
}

/// Notes in the tab's history which stored scene it shows.
pub fn remember_session(key: &str) {
    let is_news = KNOWN.with_borrow(|known| known.as_ref().and_then(|visit| visit.session.as_deref()) != Some(key));
    if is_news {
        rewrite(|visit| visit.session = Some(key.to_owned()));
        add_to_sessions_of_tab(key);
    }
}

/// The keys of the stored scenes that this tab has shown, also before a reload. The history lets no page read those.
pub fn sessions_of_tab() -> Vec<String> {
    let list = tab_storage().and_then(|storage| storage.get_item(SESSIONS_ITEM).ok()?);
    list.unwrap_or_default().split_whitespace().map(str::to_owned).collect()
}

fn add_to_sessions_of_tab(key: &str) {
    let mut keys = sessions_of_tab();
    keys.retain(|other| other != key);
    keys.insert(0, key.to_owned());
    keys.truncate(LONGEST_HISTORY);
    if let Some(storage) = tab_storage() {
        // Without the list, a new tab may carry on with a scene that this one's Back leads to.
        storage.set_item(SESSIONS_ITEM, &keys.join(" ")).ok();
    }
}

fn tab_storage() -> Option<web_sys::Storage> {
    web_sys::window()?.session_storage().ok()?
}

/// Puts a link's fragment into the address bar, or takes it out.
pub fn show_link(fragment: Option<&str>) {
    rewrite(|visit| visit.link = fragment.map(str::to_owned));
}

/// Changes the present entry, unless the user has just come to it: the app has yet to show what it stands for.
fn rewrite(change: impl FnOnce(&mut Visit)) {
    let Some(known) = KNOWN.with_borrow(Clone::clone) else { return };
    let mut wanted = known.clone();
    change(&mut wanted);
    if wanted != known && present_visit() == Some(known) && replace_entry(&wanted).is_ok() {
        KNOWN.set(present_visit());
    }
}

fn replace_entry(visit: &Visit) -> Result<(), JsValue> {
    let mut address = page_address().ok_or("there is no address")?;
    if let Some(fragment) = &visit.link {
        address = format!("{address}#{fragment}");
    }
    let history = web_sys::window().ok_or("there is no window")?.history()?;
    history.replace_state_with_url(&JsValue::from(visit.session.as_deref()), "", Some(&address))
}
