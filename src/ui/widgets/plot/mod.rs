//! Figures on screen: drawing them, pointing at them and exporting them.

mod backend;
mod export;
mod figure;
mod time;

pub use export::{csv_button_ui, figure_button_ui};
pub use figure::{Plot, plot_ui, preview_ui};
pub use time::{TimeView, moment_ui};
