//! What is to be baked, and in which format.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::gltf::Size;
use crate::scene::{Scene, Script};
use crate::shoot::span::Span;
use crate::shoot::vantage::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BakeFormat {
    /// Bodies bend, by morph targets.
    Gltf,
    /// Fish only wag, and sharks still bend. Blender then keeps one mesh for a type, and not a copy for every fish.
    StiffGltf,
    #[cfg(not(target_arch = "wasm32"))]
    Usd,
}

impl BakeFormat {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of_path(path: &Path) -> Result<Self, String> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("glb") => Ok(Self::Gltf),
            Some("usda") => Ok(Self::Usd),
            _ => Err(format!(
                "cannot tell what {} should be; end its name in .glb (glTF) or .usda (USD)",
                path.display()
            )),
        }
    }

    /// Refuses a shot that is too large for the format, without simulating any of it.
    pub fn check(self, scene: &Arc<Scene>, span: Span) -> Result<(), String> {
        match self {
            Self::Gltf | Self::StiffGltf => Size::foreseen(&Script::new(scene.clone()), span.frame_count()).check(),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Usd => Ok(()),
        }
    }
}

/// All that decides what a bake is.
#[derive(Clone)]
pub struct BakeOrder {
    pub scene: Arc<Scene>,
    pub span: Span,
    /// It becomes the file's first camera, and the scene's others follow.
    pub view: View,
    pub format: BakeFormat,
    pub path: PathBuf,
}
