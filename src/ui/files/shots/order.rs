//! A shot that has been asked for.

use std::path::PathBuf;
use std::sync::Arc;

use crate::platform::FileKind;
use crate::scene::Scene;
use crate::shoot::{BakeFormat, FilmFormat, Size, Span, View};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShotFormat {
    Film(FilmFormat),
    Bake(BakeFormat),
}

impl ShotFormat {
    pub const STILL: Self = Self::Film(FilmFormat::Still);

    /// What a file dialog lists. A folder is no kind of file.
    pub fn kinds(self) -> &'static [FileKind] {
        match self {
            Self::Film(FilmFormat::Mp4) => &[FileKind { label: "Video", extension: "mp4" }],
            Self::Film(FilmFormat::Gif) => &[FileKind { label: "Animation", extension: "gif" }],
            Self::Film(FilmFormat::Still) => &[FileKind { label: "Picture", extension: "png" }],
            Self::Film(FilmFormat::Frames) => &[],
            Self::Bake(BakeFormat::Gltf | BakeFormat::StiffGltf) => &[FileKind { label: "glTF", extension: "glb" }],
            #[cfg(not(target_arch = "wasm32"))]
            Self::Bake(BakeFormat::Usd) => &[FileKind { label: "USD", extension: "usda" }],
        }
    }

    pub fn words(self) -> &'static Words {
        match self {
            Self::Film(_) => &RENDER,
            Self::Bake(_) => &EXPORT,
        }
    }
}

/// How the making of a shot is spoken of.
pub struct Words {
    pub title: &'static str,
    pub button: &'static str,
    pub doing: &'static str,
    pub done: &'static str,
    pub failed: &'static str,
}

const RENDER: Words = Words {
    title: "Render the scene",
    button: "Render",
    doing: "Rendering",
    done: "Rendered",
    failed: "Nothing was rendered",
};

const EXPORT: Words = Words {
    title: "Export for a 3D program",
    button: "Export",
    doing: "Exporting",
    done: "Exported",
    failed: "Nothing was exported",
};

/// It has its own copy of the scene, so no later edit changes it.
#[derive(Clone)]
pub struct ShotOrder {
    pub scene: Arc<Scene>,
    pub format: ShotFormat,
    pub span: Span,
    pub view: View,
    /// Only a film has any use for it.
    pub size: Size,
    /// A suggestion, until the user has chosen one.
    pub path: PathBuf,
}
