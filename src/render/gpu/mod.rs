//! Turns a picture into pixels, with three-d. The renderer draws into any target; egui's frame is one.

mod context;
mod egui_callback;
mod offscreen;
mod patterns;
mod renderer;
mod shaders;
mod textures;
mod uniforms;

pub use egui_callback::{callback, release};
pub use offscreen::Offscreen;
