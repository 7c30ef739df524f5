//! The browser host. It offers the same names as the desktop one.

mod abilities;
mod download;
mod error;
mod history;
mod navigator;
mod page;
mod picker;
mod raster;
mod store;
mod tabs;
mod watcher;

pub use abilities::{HAS_FILES, TASK_SLICE};
pub use download::{PendingFile, create_stream, write_file};
pub use history::{remember_session, sessions_of_tab, show_link, take_visit};
pub use navigator::{copy_through_page, paste_through_page};
pub use page::{describe_page, element, is_page_hidden, page_address};
pub use picker::{Dialogs, file_size, read_file};
pub use store::Store;
pub use tabs::{Claim, instance_id, watch_other_tabs};
pub use watcher::{Stamp, Watcher};
