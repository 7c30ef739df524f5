//! Preferences that outlast a launch.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use crate::platform::Store;
use crate::render::{ColorBy, OrbitCamera, PlanCamera, Slice};

const KEY: &str = "settings.ron";
const DAMAGED_KEY: &str = "damaged-settings.ron";
const VERSION: u32 = 1;
const MOST_RECENT_FILES: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ViewOptions {
    pub light_theme: bool,
    pub collision_zones: bool,
    pub force_field: bool,
    pub field_slice: Slice,
    /// The fish type whose field is shown.
    pub field_type: usize,
    pub trails: bool,
    pub color_by: ColorBy,
    pub follow_school: bool,
    pub follow_fish: bool,
    pub rock_radius: f32,
    /// `None` keeps the whole world in view.
    pub canvas_camera: Option<PlanCamera>,
    pub viewport_camera: Option<OrbitCamera>,
}

impl Default for ViewOptions {
    fn default() -> Self {
        Self {
            light_theme: false,
            collision_zones: false,
            force_field: false,
            field_slice: Slice { axis: 2, share: 0.25 },
            field_type: 0,
            trails: false,
            color_by: ColorBy::Type,
            follow_school: true,
            follow_fish: false,
            rock_radius: 7.0,
            canvas_camera: None,
            viewport_camera: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub view: ViewOptions,
    pub layout: Layout,
    pub recent_files: Vec<PathBuf>,
    /// Where the web editor is hosted, for links copied on the desktop.
    pub link_base: String,
}

impl Default for Settings {
    fn default() -> Self {
        let link_base = "http://localhost:8080/".into();
        Self {
            version: VERSION,
            view: ViewOptions::default(),
            layout: Layout::default(),
            recent_files: Vec::new(),
            link_base,
        }
    }
}

impl Settings {
    pub fn parse(text: &str) -> Option<Self> {
        ron::from_str(text).ok().filter(Self::is_sane)
    }

    fn is_sane(&self) -> bool {
        let view = &self.view;
        view.canvas_camera.is_none_or(|camera| camera.is_sane())
            && view.viewport_camera.is_none_or(|camera| camera.is_sane())
            && view.field_slice.axis < 3
            && (0.0..=1.0).contains(&view.field_slice.share)
            && (0.01..=1e6).contains(&view.rock_radius)
            && self.layout.is_sane()
    }

    /// The stored settings, or else the defaults with a notice of why.
    pub fn load(store: &Store) -> (Self, Option<String>) {
        let Ok(Some(text)) = store.read(KEY) else { return (Self::default(), None) };
        Self::parse(&text).map_or_else(
            || {
                store.write(DAMAGED_KEY, &text).ok();
                (
                    Self::default(),
                    Some(format!(
                        "The settings were damaged, so the defaults are in use. The old ones are kept as {DAMAGED_KEY}."
                    )),
                )
            },
            |settings| (settings, None),
        )
    }

    pub fn save(&self, store: &Store) -> std::io::Result<()> {
        store.write(
            KEY,
            &ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new()).map_err(std::io::Error::other)?,
        )
    }

    pub fn note_recent(&mut self, path: &Path) {
        if crate::platform::HAS_FILES && path.to_str().is_some() {
            self.recent_files.retain(|other| other != path);
            self.recent_files.insert(0, path.to_owned());
            self.recent_files.truncate(MOST_RECENT_FILES);
        }
    }
}
