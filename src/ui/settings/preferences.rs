//! All the settings, and their way into and out of the app's storage.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::figure_options::FigureOptions;
use super::layout::Layout;
use super::view_options::ViewOptions;
use crate::platform::{HAS_FILES, Store};

const KEY: &str = "settings.ron";
const DAMAGED_KEY: &str = "damaged-settings.ron";
const VERSION: u32 = 1;
const MOST_RECENT_FILES: usize = 8;
const FIRST_LINK_BASE: &str = "http://localhost:8080/";

/// Everything that a launch remembers, apart from the scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub view: ViewOptions,
    pub layout: Layout,
    /// Newest first.
    pub recent_files: Vec<PathBuf>,
    /// Where the web editor is hosted, for links copied on the desktop.
    pub link_base: String,
    pub figure: FigureOptions,
    /// The key of the stored scene that the cameras look at. All windows share the settings, and each has its own scene.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cameras_of: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            view: ViewOptions::default(),
            layout: Layout::default(),
            recent_files: Vec::new(),
            link_base: FIRST_LINK_BASE.into(),
            figure: FigureOptions::default(),
            cameras_of: None,
        }
    }
}

impl Settings {
    /// `None` if the text is damaged, or holds values that cannot be shown.
    pub fn parse(text: &str) -> Option<Self> {
        let settings: Self = ron::from_str(text).ok()?;
        let is_sane = settings.view.is_sane() && settings.layout.is_sane();
        is_sane.then_some(settings)
    }

    /// The stored settings, or else the defaults with a notice of why.
    pub fn load(store: &Store) -> (Self, Option<String>) {
        let Ok(Some(text)) = store.read(KEY) else { return (Self::default(), None) };
        if let Some(settings) = Self::parse(&text) {
            return (settings, None);
        }
        let mut notice = "The settings were damaged, so the defaults are in use.".to_owned();
        if store.write(DAMAGED_KEY, &text).is_ok() {
            notice += &format!(" The old ones are kept as {DAMAGED_KEY}.");
        }
        (Self::default(), Some(notice))
    }

    pub fn save(&self, store: &Store) -> io::Result<()> {
        let text = ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new()).map_err(io::Error::other)?;
        store.write(KEY, &text)
    }

    /// Leaves it to the views to frame their scene.
    pub fn forget_cameras(&mut self) {
        self.view.canvas_camera = None;
        self.view.viewport_camera = None;
    }

    /// Puts `path` at the top of the recent files.
    pub fn note_recent(&mut self, path: &Path) {
        let can_be_stored = path.to_str().is_some();
        if HAS_FILES && can_be_stored {
            self.recent_files.retain(|other| other != path);
            self.recent_files.insert(0, path.to_owned());
            self.recent_files.truncate(MOST_RECENT_FILES);
        }
    }
}
