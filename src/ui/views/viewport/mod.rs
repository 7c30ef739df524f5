//! The 3D viewport.

mod flight;
mod grip;
mod manipulator;
mod ring;
mod square;
mod view;

pub use view::Viewport;
