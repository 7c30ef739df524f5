//! The desktop host. It offers the same names as the web one.

mod abilities;
mod dialog;
mod fonts;
mod page;
mod store;
mod stream;
mod watcher;

pub use abilities::{HAS_FILES, TASK_SLICE};
pub use dialog::ask_for_file;
pub use fonts::fonts_with;
pub use page::{describe_page, forget_link, page_address, take_new_link};
pub use store::{Claim, Store};
pub use stream::create_stream;
pub use watcher::{Stamp, Watcher};

pub use super::files::{read_limited as read_file, write_atomically as write_file};
