//! The 2D canvas: any scene, from above.

mod drag;
mod grab;
mod view;

pub use view::Canvas;
