//! Fields for numbers, points and choices.

use std::ops::Range;

use egui::{Button, DragValue, Ui, vec2};

use super::text::named;
use crate::scene::widen;

const AXIS_NAMES: [&str; 3] = ["x", "y", "z"];
/// Dragging rounds to this many decimals; typing does not.
const DRAGGED_DECIMALS: usize = 3;
const UNITS_PER_DRAGGED_POINT: f64 = 0.2;
const MIN_FIELD_WIDTH: f32 = 10.0;
/// Less than a button's, which leaves a narrow field room for its digits.
pub(super) const FIELD_PADDING: f32 = 2.0;
const CHOICE_SPACING: f32 = 3.0;

/// A number that can be dragged or typed. It shows every digit, so that focusing it rounds nothing.
pub fn number(value: &mut f64) -> DragValue<'_> {
    DragValue::new(value)
        .update_while_editing(false)
        .clamp_existing_to_range(false)
        .max_decimals(DRAGGED_DECIMALS)
        .custom_formatter(|value, _| (value as f32).to_string())
}

/// Fields for x, y and z, side by side under one label.
pub struct Triple<'a> {
    pub label: &'a str,
    pub unit: &'a str,
    pub help: &'a str,
    /// The axes that get a field.
    pub axes: Range<usize>,
}

impl Triple<'_> {
    /// True if one of `values` changed.
    pub fn ui(&self, ui: &mut Ui, values: &mut [f32; 3]) -> bool {
        ui.label(format!("{} ({})", self.label, self.unit)).on_hover_text(self.help);
        let before = *values;
        ui.horizontal(|ui| {
            let third = (ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0;
            ui.spacing_mut().button_padding.x = FIELD_PADDING;
            for axis in self.axes.clone() {
                self.field_ui(ui, AXIS_NAMES[axis], &mut values[axis], third.max(MIN_FIELD_WIDTH));
            }
        });
        *values != before
    }

    fn field_ui(&self, ui: &mut Ui, axis_name: &str, value: &mut f32, width: f32) {
        let mut shown = widen(*value);
        let field = number(&mut shown).speed(UNITS_PER_DRAGGED_POINT).prefix(format!("{axis_name} "));
        let response = ui.add_sized(vec2(width, ui.spacing().interact_size.y), field);
        let name = format!("{} {axis_name}", self.label);
        if named(response, &name).on_hover_text(self.help).changed() {
            *value = shown as f32;
        }
    }
}

/// One of the buttons of a [`choice_ui`].
pub struct Choice<T> {
    pub value: T,
    pub label: &'static str,
    pub help: &'static str,
}

/// Buttons of which one is on. True if the choice changed.
pub fn choice_ui<T: PartialEq + Copy>(ui: &mut Ui, chosen: &mut T, choices: &[Choice<T>]) -> bool {
    let before = *chosen;
    ui.spacing_mut().item_spacing.x = CHOICE_SPACING;
    for choice in choices {
        let button = Button::new(choice.label).selected(*chosen == choice.value);
        if ui.add(button).on_hover_text(choice.help).clicked() {
            *chosen = choice.value;
        }
    }
    *chosen != before
}
