//! One swept parameter: its key and its range.

use egui::{ComboBox, Ui};

use crate::scene::keys::Key;
use crate::scene::params::{Group, Kind, Spec, SweepRange};
use crate::study::Axis;
use crate::ui::widgets::{named, number, shorten};

/// A parameter that suggests no range of its own is swept over its slider's span in this many steps.
const STEPS_PER_SPAN: f64 = 10.0;
const MENU_HEIGHT: f32 = 320.0;
const MOST_KEY_CHARS: usize = 32;
const DRAG_SPEED: f64 = 0.05;

/// What the axis at `place` starts with. The schooling parameters that suggest a range come first.
pub fn first_choice(keys: &[Key], place: usize) -> Option<Axis> {
    let suggested = keys.iter().filter(|key| key.spec.group == Group::Schooling && key.spec.sweep.is_some());
    suggested.chain(keys).nth(place).map(axis_for)
}

fn axis_for(key: &Key) -> Axis {
    let SweepRange { from, to, step } = key.spec.sweep.unwrap_or_else(|| slider_range(key.spec));
    Axis { key: key.name.clone(), from, to, step }
}

fn slider_range(spec: &Spec) -> SweepRange {
    let from = *spec.comfortable.start();
    let to = *spec.comfortable.end();
    let step = if spec.kind == Kind::Switch { 1.0 } else { (to - from) / STEPS_PER_SPAN };
    SweepRange { from, to, step }
}

/// `which` is "First" or "Second".
pub fn axis_ui(ui: &mut Ui, which: &str, axis: &mut Axis, keys: &[Key]) {
    let menu = ComboBox::from_id_salt(which)
        .width(ui.available_width())
        .height(MENU_HEIGHT)
        .selected_text(shorten(&axis.key, MOST_KEY_CHARS))
        .show_ui(ui, |ui| keys_ui(ui, axis, keys));
    named(menu.response, &format!("{which} key")).on_hover_text("The parameter to vary.");
    ui.horizontal(|ui| {
        range_field_ui(ui, which, "from", &mut axis.from, "The first value.");
        range_field_ui(ui, which, "to", &mut axis.to, "The last value.");
        range_field_ui(ui, which, "by", &mut axis.step, "The step between values.");
    });
}

fn keys_ui(ui: &mut Ui, axis: &mut Axis, keys: &[Key]) {
    for key in keys {
        let item = ui.selectable_label(key.name == axis.key, &key.name);
        if item.on_hover_text(format!("{} Now {}.", key.spec.help, key.value)).clicked() {
            *axis = axis_for(key);
        }
    }
}

fn range_field_ui(ui: &mut Ui, which: &str, label: &str, value: &mut f64, help: &str) {
    ui.label(label);
    named(ui.add(number(value).speed(DRAG_SPEED)), &format!("{which} {label}")).on_hover_text(help);
}
