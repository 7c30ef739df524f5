//! A slider that a scrolling finger leaves alone.

use std::ops::RangeInclusive;

use egui::{Response, Slider, SliderClamping, Ui};

use super::touch::{pointer_may_adjust, yield_to_swipe};

/// Shows `value` within `span`, in the way that `style` says. The response tells whether it changed.
pub fn slider_ui(
    ui: &mut Ui,
    value: &mut f64,
    span: RangeInclusive<f64>,
    style: impl FnOnce(Slider<'_>) -> Slider<'_>,
) -> Response {
    let may_adjust = pointer_may_adjust(ui.ctx());
    let slider = Slider::from_get_set(span, |new| {
        if may_adjust && let Some(new) = new {
            *value = new;
        }
        *value
    });
    let response = ui.add(style(slider.show_value(false).clamping(SliderClamping::Edits)));
    yield_to_swipe(&response);
    response
}
