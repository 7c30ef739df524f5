//! A shot as geometry for other programs: glTF and USD.

mod casting;
mod contents;
mod gltf;
mod job;
mod mesh;
mod order;
mod pieces;
mod set;
mod tail;
#[cfg(not(target_arch = "wasm32"))]
mod usd;

pub use job::Bake;
pub use order::{BakeFormat, BakeOrder};
