//! What moves the camera of either view.

mod following;
mod navigation;

pub use following::pursuit;
pub use navigation::Navigation;
