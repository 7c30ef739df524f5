//! The run against time, as figures, readings and tables.

mod schools;
mod strikes;
mod strips;
mod swimmers;
mod table;
mod window;

pub use schools::{Chart, SchoolCharts};
pub use swimmers::{SwimmerCharts, swimmer_color};
pub use window::Window;
