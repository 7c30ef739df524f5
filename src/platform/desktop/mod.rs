//! The desktop host. It offers the same names as the web one.

mod abilities;
mod dialog;
mod fonts;
mod page;
mod raster;
mod size;
mod store;
mod stream;
mod watcher;

pub use abilities::{HAS_FILES, TASK_SLICE};
pub use dialog::Dialogs;
pub use fonts::fonts_with;
pub use page::{
    copy_through_page, describe_page, is_page_hidden, page_address, paste_through_page, remember_session,
    sessions_of_tab, show_link, take_visit,
};
pub use size::file_size;
pub use store::{Claim, Store, instance_id};
pub use stream::create_stream;
pub use watcher::{Stamp, Watcher};

pub use super::files::{PendingFile, read_limited as read_file, write_atomically as write_file};
