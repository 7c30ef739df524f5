//! Figures as plain data, and the one routine that draws them: on screen and on paper alike.

mod axis;
mod content;
mod layout;
mod legend;
mod marks;
mod page;
mod panel;
mod style;
#[cfg(test)]
mod tests;
mod text;

pub use axis::{Axis, Ticks};
pub use content::{Figure, Glyph, Height, Key, Mark, Panel, Point};
pub use layout::draw;
pub use page::{DEFAULT_DPI, DEFAULT_SIZE, DPI_RANGE, Page, PageSize};
pub use panel::Placed;
pub use style::{Palette, Style, viridis};
pub use text::{EM, FONT_SIZE_PER_EM, number};
