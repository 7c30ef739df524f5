//! The two cameras, what they follow, and the lens that either gives for one rectangle of the screen.

mod follow;
mod groups;
mod lens;
mod orbit;
mod plan;
mod zoom;

pub use follow::{Follower, Pursuit};
pub use lens::{Lens, picture_rect};
pub use orbit::{OrbitCamera, Viewpoint};
pub use plan::PlanCamera;
