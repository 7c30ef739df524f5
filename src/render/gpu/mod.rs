//! Turns a picture into pixels, with three-d. The renderer draws into any target; egui's frame is one.

mod egui_callback;
mod patterns;
mod renderer;
mod shaders;
mod textures;
mod uniforms;

pub use egui_callback::{callback, release};
