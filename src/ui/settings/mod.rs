//! Preferences that outlast a launch. Their serde form is a stored format.

mod layout;
mod preferences;
mod view_options;

pub use layout::{FloatingWindow, Layout, Pane, SHARE_ABOVE_PLOTS};
pub use preferences::Settings;
pub use view_options::ViewOptions;
