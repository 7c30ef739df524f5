//! Controls that several panels use. None changes a value merely by being drawn.

mod colors;
mod fields;
mod name_field;
mod parameters;
mod plot;
mod rows;
mod text;

pub use colors::{color_bar_ui, swatch_ui};
pub use fields::{Choice, Triple, choice_ui, number};
pub use name_field::NameField;
pub use parameters::{parameter_rows_ui, parameter_sections_ui};
pub use plot::{fixed_plot, plot_legend_ui};
pub use rows::row_ui;
pub use text::{heading_ui, hint_ui, named, shorten};
