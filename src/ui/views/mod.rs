//! The two views of the scene, and what they share.

mod aim;
mod camera;
mod canvas;
mod drawing;
mod press;
mod remove_button;
mod shown;
mod tools;
mod viewport;

pub use canvas::Canvas;
pub use shown::selection_sphere;
pub use tools::place;
pub use viewport::Viewport;
