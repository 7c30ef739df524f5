//! Turns a picture into pixels, with three-d. The renderer draws into any target; egui's frame is one.

mod egui_callback;
mod renderer;
mod shaders;
mod uniforms;

pub use egui_callback::{callback, release};
