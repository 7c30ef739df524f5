//! The page around the canvas: its elements, its title and its address.

use std::cell::RefCell;

use wasm_bindgen::JsValue;

const CANVAS_ID: &str = "shoal";

thread_local! {
    /// The address's fragment, with its `#`, as it was when last looked at.
    static SEEN_FRAGMENT: RefCell<String> = const { RefCell::new(String::new()) };
}

fn document() -> Option<web_sys::Document> {
    web_sys::window()?.document()
}

pub fn element(id: &str) -> Option<web_sys::Element> {
    document()?.get_element_by_id(id)
}

/// The address of the page, without its fragment.
pub fn page_address() -> Option<String> {
    let address = web_sys::window()?.location().href().ok()?;
    let before_fragment = address.split('#').next()?;
    Some(before_fragment.to_owned())
}

/// A link that was put into the address bar since the last call.
pub fn take_new_link() -> Option<String> {
    let fragment = web_sys::window()?.location().hash().ok()?;
    let seen_before = SEEN_FRAGMENT.replace(fragment.clone());
    let has_content = fragment.len() > "#".len();
    let is_new_link = has_content && fragment != seen_before;
    is_new_link.then_some(fragment)
}

/// Takes a link out of the address bar once it no longer describes the scene.
pub fn forget_link() {
    let fragment = SEEN_FRAGMENT.take();
    if fragment.is_empty() {
        return;
    }
    if let Some(window) = web_sys::window()
        && let Ok(history) = window.history()
    {
        history.replace_state_with_url(&JsValue::NULL, "", page_address().as_deref()).ok();
    }
}

/// Tells the page's title and, for assistive software, what the canvas shows.
pub fn describe_page(title: &str, summary: impl FnOnce() -> String) {
    if let Some(document) = document()
        && document.title() != title
    {
        document.set_title(title);
    }
    if let Some(canvas) = element(CANVAS_ID) {
        canvas.set_attribute("aria-label", &summary()).ok();
    }
}
