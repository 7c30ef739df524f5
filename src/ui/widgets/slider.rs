//! The one slider: a scrolling finger leaves it alone, and the briefest tap sets it.

#![expect(clippy::disallowed_types, reason = "this is the wrapper")]

use std::ops::RangeInclusive;

use egui::{Id, Response, Sense, Slider, SliderClamping, Ui};

use super::touch::{pointer_may_adjust, yield_to_swipe};
use crate::scene::Scene;

/// The comfortable ranges suit fish of these lengths, and best those of that one.
const USUAL_FISH_LENGTHS: RangeInclusive<f32> = 0.2..=6.0;
const TYPICAL_FISH_LENGTH: f64 = 1.5;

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

/// The power of ten that suits sliders of lengths and speeds to `scene`, which may be in pixels or in meters.
/// It stays while the pointer is down, so that no slider changes under it.
pub fn length_scale(ui: &Ui, scene: &Scene) -> f64 {
    let id = Id::new("scale of lengths");
    let is_held = ui.input(|input| input.pointer.any_down());
    let held = ui.data(|data| data.get_temp(id)).filter(|_| is_held);
    let length = scene.fish_types.first().map(|fish_type| fish_type.length);
    let unusual = length.filter(|length| !USUAL_FISH_LENGTHS.contains(length));
    let suitable = unusual.map_or(1.0, |length| 10_f64.powf((f64::from(length) / TYPICAL_FISH_LENGTH).log10().round()));
    let scale = held.unwrap_or(suitable);
    ui.data_mut(|data| data.insert_temp(id, scale));
    scale
}
