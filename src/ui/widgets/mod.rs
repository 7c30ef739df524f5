//! Controls that several panels use. None changes a value merely by being drawn.

mod colors;
mod fields;
mod memo;
mod parameters;
mod pictures;
mod plot;
mod rows;
mod slider;
mod text;
mod touch;
mod typed;

pub use colors::{AXIS_COLORS, color_bar_ui, swatch_ui};
pub use fields::{AXIS_NAMES, Choice, Triple, axis_choices, choice_ui, menu_ui};
pub use memo::{Memo, Same};
pub use parameters::ParameterRows;
pub use pictures::{Icon, IconButton, keyed_row_ui, keyframe_color, paint_diamond, shape_spec, shapes_ui, with_shape};
pub use plot::{Plot, TimeView, csv_button_ui, figure_button_ui, moment_ui, plot_ui, preview_ui};
pub use rows::row_ui;
pub use slider::slider_ui;
pub use text::{fold_ui, heading_ui, hint_ui, named, readout_ui, sentence, shorten, warning_ui};
pub use touch::scrolled_ui;
pub use typed::{NameField, NumberField, Numbers, hex_field_ui, install_typing, seed_field_ui, text_field_ui};
