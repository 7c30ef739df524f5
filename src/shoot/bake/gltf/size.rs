//! How large a glTF file may be. It is put together in memory, and importers slow down with every node.

use crate::scene::{Scene, Script};

const MOST_NODES: u64 = 10_000;
/// Times are `f32`s, which tell keys apart up to about here.
const MOST_FRAMES: u32 = 100_000;
const MOST_MEGABYTES: u64 = 250;
const USD_ADVICE: &str = if cfg!(target_arch = "wasm32") {
    "bake it as USD (.usda) in the desktop program"
} else {
    "bake it as USD (.usda), which has no limit"
};
const BYTES_PER_MEGABYTE: u64 = 1_000_000;

/// A position, a rotation and the weights of the bend.
pub const BYTES_PER_KEY: u64 = 23;
/// Its JSON.
const BYTES_PER_NODE: u64 = 1000;

#[derive(Clone, Copy)]
pub struct Size {
    /// Of swimmers.
    pub nodes: u64,
    pub frames: u32,
    pub key_bytes: u64,
}

impl Size {
    /// As if every fish that `script` ever counts lived through all `frames`.
    pub fn foreseen(script: &Script, frames: u32) -> Self {
        let mut fullest = Scene::clone(script.scene());
        for (address, track) in script.tracks() {
            let most = track.at.iter().map(|keyframe| keyframe.value).fold(f64::MIN, f64::max);
            address.store(&mut fullest, most);
        }
        let nodes = fullest.fish_count() as u64 + fullest.sharks().count() as u64;
        Self { nodes, frames, key_bytes: nodes.saturating_mul(frames.into()).saturating_mul(BYTES_PER_KEY) }
    }

    /// Says what to do instead, if it is too large.
    pub fn check(self) -> Result<(), String> {
        if self.nodes > MOST_NODES {
            let nodes = self.nodes;
            return Err(format!("glTF takes up to {MOST_NODES} fish and sharks, not {nodes}; {USD_ADVICE}"));
        }
        if self.frames > MOST_FRAMES {
            let frames = self.frames;
            return Err(format!("glTF takes up to {MOST_FRAMES} frames, not {frames}; choose fewer, or {USD_ADVICE}"));
        }
        let megabytes = self.megabytes();
        if megabytes > MOST_MEGABYTES {
            let excess = format!("glTF takes up to {MOST_MEGABYTES} MB, and this shot needs about {megabytes}");
            return Err(format!("{excess}; choose fewer seconds or frames, or {USD_ADVICE}"));
        }
        Ok(())
    }

    fn megabytes(self) -> u64 {
        self.key_bytes.saturating_add(self.nodes * BYTES_PER_NODE).div_ceil(BYTES_PER_MEGABYTE)
    }
}
