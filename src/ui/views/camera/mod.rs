//! What moves the camera of either view.

mod follow;
mod groups;
mod navigation;

pub use follow::Follower;
pub use navigation::Navigation;
