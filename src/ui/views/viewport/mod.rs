//! The 3D viewport.

mod grip;
mod manipulator;
mod view;

pub use view::Viewport;
