//! What a document knows of its file.

use std::path::PathBuf;

use crate::format::Comments;
use crate::platform::Stamp;

/// The file that a document came from or was last saved to. The default stands for none.
#[derive(Clone, Debug, Default)]
pub struct SceneFile {
    /// In a browser, only a name.
    pub path: Option<PathBuf>,
    /// An example or a link has comments too, though it has no path.
    pub comments: Comments,
    /// The file as it was when last read or written.
    pub stamp: Option<Stamp>,
}
