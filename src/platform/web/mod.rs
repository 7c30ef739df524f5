//! The browser host. It offers the same names as the desktop one.

mod abilities;
mod download;
mod error;
mod page;
mod picker;
mod store;
mod watcher;

pub use abilities::{HAS_FILES, TASK_SLICE};
pub use download::{create_stream, write_file};
pub use page::{describe_page, element, forget_link, page_address, take_new_link};
pub use picker::{ask_for_file, read_file};
pub use store::{Claim, Store};
pub use watcher::{Stamp, Watcher};
