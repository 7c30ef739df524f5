//! A shot as pictures: a video, a GIF, a still or a folder of frames.

mod encoder;
#[cfg(not(target_arch = "wasm32"))]
mod ffmpeg;
mod format;
#[cfg(not(target_arch = "wasm32"))]
mod frames;
mod gif;
mod job;
mod size;
mod still;
#[cfg(not(target_arch = "wasm32"))]
mod video;

pub use format::FilmFormat;
pub use job::{Film, FilmOrder};
pub use size::Size;
