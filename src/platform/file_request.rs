//! Asking the user for a file, in terms that the desktop and web hosts share.

use std::path::PathBuf;
use std::sync::Arc;

/// A kind of file that a dialog lists.
#[derive(Clone, Copy, Debug)]
pub struct FileKind {
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub label: &'static str,
    /// Without its dot.
    pub extension: &'static str,
}

/// A file to ask the user for.
#[derive(Clone, Debug)]
pub struct FileRequest {
    pub title: &'static str,
    /// The usual one first.
    pub kinds: &'static [FileKind],
    /// The dialog starts in its folder, and for saving with its name.
    pub suggestion: PathBuf,
    pub is_saving: bool,
    /// `None` asks for one.
    pub several: Option<SeveralFiles>,
}

/// Files to open together. A desktop's dialog filters by extension, and a browser's must mind the size before it reads.
#[derive(Clone, Copy, Debug)]
#[allow(dead_code)]
pub struct SeveralFiles {
    pub label: &'static str,
    pub extensions: &'static [&'static str],
    pub most_bytes: usize,
}

/// What came of a [`FileRequest`].
pub enum FileAnswer {
    Cancelled,
    /// No such dialog can be shown here.
    NoDialog,
    /// A browser hands over the contents, since a path means nothing there.
    Chosen {
        path: PathBuf,
        contents: Option<Vec<u8>>,
    },
    /// The same of [`SeveralFiles`].
    Several(Vec<(PathBuf, Option<Arc<[u8]>>)>),
    /// They have more than their `most_bytes`, and were not read.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    TooLarge {
        bytes: u64,
    },
}
