//! What the desktop and web hosts have in common.

use std::path::PathBuf;
use std::sync::Arc;

/// Asks the user interface to run another frame. It may be called from any thread.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// A file to ask the user for.
#[derive(Clone, Debug)]
pub struct FileRequest {
    pub title: &'static str,
    pub extensions: &'static [&'static str],
    /// The name to suggest when saving; `None` to open a file.
    pub save_as: Option<PathBuf>,
}

pub enum FileAnswer {
    Cancelled,
    /// This desktop cannot show a file dialog.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    NoDialog,
    /// A browser hands over the contents, since a path means nothing there.
    Chosen {
        path: PathBuf,
        contents: Option<Vec<u8>>,
    },
}
