//! The web page that a desktop window does not have.

/// The address of the page, without its fragment.
pub fn page_address() -> Option<String> {
    None
}

/// A link that was put into the address bar since the last call.
pub fn take_new_link() -> Option<String> {
    None
}

/// Takes a link out of the address bar once it no longer describes the scene.
pub fn forget_link() {}

/// Tells the page's title and, for assistive software, what the canvas shows.
pub fn describe_page(_title: &str, _summary: impl FnOnce() -> String) {}
