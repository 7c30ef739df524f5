//! The desktop host.

mod dialog;
mod fonts;
mod store;
mod watcher;

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

pub use dialog::ask_for_file;
pub use fonts::fonts_with;
pub use store::{Claim, Store};
pub use watcher::{Stamp, Watcher};

pub use super::files::{read_limited as read_file, write_atomically as write_file};

/// Whether a path leads back to a file, so that it can be saved over, reopened and watched.
pub const HAS_FILES: bool = true;
/// Tasks get threads.
pub const TASK_SLICE: Option<Duration> = None;

pub fn create_stream(path: &Path) -> io::Result<Box<dyn Write + Send>> {
    Ok(Box::new(std::fs::File::create(path)?))
}

/// The address of the page, without its fragment. A desktop window has none.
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
