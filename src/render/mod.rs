//! Draws a frame. The canvas and the viewport are two cameras on the same picture.

mod camera;
mod coloring;
mod creatures;
mod gpu;
mod heat_map;
mod meshes;
mod motion;
pub mod overlay;
mod pick;
mod picture;
mod scenery;
mod stage;
mod swimmers;

pub use camera::{Lens, OrbitCamera, PlanCamera};
pub use coloring::{ColorBy, NEIGHBORS_AT_FULL_COLOR, color32, ramp, rule_color};
pub use gpu::{callback, release};
pub use heat_map::{HeatMap, Slice, WEAKEST_PUSH};
pub use motion::Motion;
pub use pick::{Picked, pick, pick_object};
pub use picture::Picture;
pub use scenery::Scenery;
pub use stage::Stage;
pub use swimmers::Banks;
