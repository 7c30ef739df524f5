//! What differs between the desktop and the browser: files, dialogs, storage and background work.

#[cfg(feature = "gui")]
mod errand;
#[cfg(feature = "gui")]
mod file_request;
#[cfg(not(target_arch = "wasm32"))]
pub mod files;
#[cfg(feature = "gui")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod host;
#[cfg(not(target_arch = "wasm32"))]
pub mod raster;
mod sibling;
#[cfg(feature = "gui")]
mod visit;
#[cfg(feature = "gui")]
mod wake;
#[cfg(feature = "gui")]
mod worker;

pub use self::sibling::backup_path;
#[cfg(feature = "gui")]
pub use self::{
    errand::Errand,
    file_request::{FileAnswer, FileKind, FileRequest, SeveralFiles},
    host::*,
    sibling::unused_sibling,
    visit::Visit,
    worker::{Executor, Task, Worker},
};
