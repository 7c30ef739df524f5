//! A scene: its text and links, its parameters, its parts and its file.

#[cfg(not(target_arch = "wasm32"))]
mod file;
mod parameters;
mod parts;
mod text;

pub use parameters::Setting;
pub use text::Scene;
