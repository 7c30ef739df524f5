//! The one slider: a scrolling finger leaves it alone, and the briefest tap sets it.

#![expect(clippy::disallowed_types, reason = "this is the wrapper")]

use std::ops::RangeInclusive;

use egui::{Response, Sense, Slider, SliderClamping, Ui};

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
    // egui's own senses only drags, so it misses a tap that begins and ends within one frame, as a trackpad's does.
    let _also_clickable = response.interact(Sense::click());
    yield_to_swipe(&response);
    response
}
