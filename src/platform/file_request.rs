//! Asking the user for a file, in terms that the desktop and web hosts share.

use std::path::PathBuf;

/// A file to ask the user for.
#[derive(Clone, Debug)]
pub struct FileRequest {
    pub title: &'static str,
    /// Without their dots.
    pub extensions: &'static [&'static str],
    /// The name to suggest when saving; `None` to open a file.
    pub save_as: Option<PathBuf>,
}

/// What came of a [`FileRequest`].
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
