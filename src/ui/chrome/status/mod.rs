//! The bottom of the window: the timeline and the status line.

mod bar;
mod edge;
mod rows;
mod ruler;
mod scale;
mod text;
mod tracks;

pub use bar::status_bar_ui;
pub use text::{Troubles, summary};
pub use tracks::tracks_strip_ui;
