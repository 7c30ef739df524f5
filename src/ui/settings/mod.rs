//! Preferences that outlast a launch. Their serde form is a stored format.

mod figure_options;
mod layout;
mod preferences;
mod view_options;

pub use figure_options::FigureOptions;
pub use layout::{FloatingWindow, Layout, Pane, SHARE_ABOVE_PLOTS};
pub use preferences::Settings;
pub use view_options::{TEXT_SCALES, ViewOptions};
