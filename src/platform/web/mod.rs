//! The browser host. It offers the same names as the desktop one.

mod files;
mod store;

use std::cell::RefCell;
use std::time::Duration;

pub use files::{Stamp, Watcher, ask_for_file, create_stream, read_file, write_file};
pub use store::{Claim, Store};
use wasm_bindgen::JsValue;

pub const HAS_FILES: bool = false;
/// The page has one thread, so tasks take turns between frames.
pub const TASK_SLICE: Option<Duration> = Some(Duration::from_millis(12));

thread_local! {
    static SEEN_FRAGMENT: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn element(id: &str) -> Option<web_sys::Element> {
    web_sys::window()?.document()?.get_element_by_id(id)
}

fn js_error(error: JsValue) -> std::io::Error {
    let message = js_sys::Reflect::get(&error, &"message".into()).ok().and_then(|message| message.as_string());
    std::io::Error::other(message.unwrap_or_else(|| format!("{error:?}")))
}

pub fn page_address() -> Option<String> {
    Some(web_sys::window()?.location().href().ok()?.split('#').next()?.to_owned())
}

pub fn take_new_link() -> Option<String> {
    let fragment = web_sys::window()?.location().hash().ok()?;
    let is_new = SEEN_FRAGMENT.replace(fragment.clone()) != fragment;
    (is_new && fragment.len() > 1).then_some(fragment)
}

pub fn forget_link() {
    if !SEEN_FRAGMENT.take().is_empty()
        && let Some(history) = web_sys::window().and_then(|window| window.history().ok())
    {
        history.replace_state_with_url(&JsValue::NULL, "", page_address().as_deref()).ok();
    }
}

pub fn describe_page(title: &str, summary: impl FnOnce() -> String) {
    if let Some(document) = web_sys::window().and_then(|window| window.document()).filter(|page| page.title() != title)
    {
        document.set_title(title);
    }
    if let Some(canvas) = element("shoal") {
        canvas.set_attribute("aria-label", &summary()).ok();
    }
}
