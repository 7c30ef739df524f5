//! Draws a frame. The canvas and the viewport are two cameras on the same picture.
//!
//! A [`Motion`] says what is shown, and both picking and drawing start from it. Drawing fills a [`Picture`] with plain
//! data, which `gpu` turns into pixels; overlays are painted on top.

mod cameras;
mod coloring;
mod gpu;
mod looks;
mod meshes;
mod motion;
pub mod overlays;
mod pick;
mod picture;
mod stage;
#[cfg(test)]
mod tests;
mod thumbnail;

pub use cameras::{Follower, Lens, OrbitCamera, PlanCamera, Pursuit, Viewpoint, picture_rect};
pub use coloring::{ColorBy, GHOST_COLOR, NEIGHBORS_AT_FULL_COLOR, color32, ramp, rule_color};
pub use gpu::{Offscreen, callback, release};
pub use looks::{CURRENT_COLOR, Corner, Prop, Sculpture, prop_of};
pub use meshes::sway;
pub use motion::{Motion, Portion};
pub use overlays::{FieldOf, HeatMap, Slice, WEAKEST_PUSH};
pub use pick::{Picked, can_be_picked, pick, pick_object};
pub use picture::{Gaits, Picture, Pose, Quality, Who};
pub use stage::Stage;
pub use thumbnail::thumbnail;
