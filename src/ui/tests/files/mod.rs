//! What leaves the window and comes back: scenes, recovery files, exports and shots.

mod keeping;
mod scenes;
mod shots;
