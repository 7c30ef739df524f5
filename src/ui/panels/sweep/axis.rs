//! One swept parameter: its key and its range.

use std::collections::HashMap;

use egui::{ComboBox, Ui};

use crate::scene::keys::Key;
use crate::scene::params::{COORDINATE, Group, Kind, Spec, SweepRange};
use crate::study::Axis;
use crate::ui::actions::{Action, Cx, SweepSetting};
use crate::ui::widgets::{NumberField, Numbers, named, shorten};

/// A parameter that suggests no range of its own is swept over its slider's span in this many steps.
const STEPS_PER_SPAN: f64 = 10.0;
const MENU_HEIGHT: f32 = 320.0;
const MOST_KEY_CHARS: usize = 32;
const DRAG_SPEED: f64 = 0.05;
const FIELD_WIDTH: f32 = 46.0;
const AXIS_NAMES: [&str; 2] = ["First", "Second"];

/// The ranges that the user has set, by key. Each outlasts a change to another key and back.
pub type Ranges = HashMap<String, SweepRange>;

/// What the axis at `place` starts with. The schooling parameters that suggest a range come first.
pub fn first_choice(keys: &[Key], ranges: &Ranges, place: usize) -> Option<Axis> {
    let suggested = keys.iter().filter(|key| key.spec.group == Group::Schooling && key.spec.sweep.is_some());
    suggested.chain(keys).nth(place).map(|key| axis_for(key, ranges))
}

fn axis_for(key: &Key, ranges: &Ranges) -> Axis {
    let range = ranges.get(&key.name).copied().or(key.spec.sweep);
    let SweepRange { from, to, step } = range.unwrap_or_else(|| slider_range(key.spec));
    Axis { key: key.name.clone(), from, to, step }
}

fn slider_range(spec: &Spec) -> SweepRange {
    let from = *spec.comfortable.start();
    let to = *spec.comfortable.end();
    let step = if spec.kind == Kind::Switch { 1.0 } else { (to - from) / STEPS_PER_SPAN };
    SweepRange { from, to, step }
}

/// The menu that picks the key of the axis at `place`.
pub fn key_ui(ui: &mut Ui, place: usize, axis: &mut Axis, keys: &[Key], ranges: &Ranges) {
    let which = AXIS_NAMES[place];
    let menu = ComboBox::from_id_salt(which)
        .width(ui.available_width())
        .height(MENU_HEIGHT)
        .selected_text(shorten(&axis.key, MOST_KEY_CHARS))
        .show_ui(ui, |ui| keys_ui(ui, axis, keys, ranges));
    named(menu.response, &format!("{which} key")).on_hover_text("The parameter to vary.");
}

fn keys_ui(ui: &mut Ui, axis: &mut Axis, keys: &[Key], ranges: &Ranges) {
    for key in keys {
        let item = ui.selectable_label(key.name == axis.key, &key.name);
        if item.on_hover_text(format!("{} Now {}.", key.spec.help, key.value)).clicked() {
            *axis = axis_for(key, ranges);
        }
    }
}

/// The fields for the range of the axis at `place`, whose key has `spec`.
pub fn range_ui(ui: &mut Ui, cx: &mut Cx<'_>, place: usize, axis: &Axis, spec: &Spec) {
    let range = SweepRange { from: axis.from, to: axis.to, step: axis.step };
    // The plan holds the values to the parameter's own limits, and says what is wrong with them.
    let numbers = Numbers { limits: COORDINATE, ..Numbers::of(spec) };
    let mut field_ui = |label: &str, help: &str, value: f64, range_with: &dyn Fn(f64) -> SweepRange| {
        ui.label(label);
        let name = format!("{} {label}", AXIS_NAMES[place]);
        let field = NumberField {
            owner: &axis.key,
            label: &format!("\"{label}\""),
            help,
            shows_unit: false,
            speed: DRAG_SPEED,
            width: FIELD_WIDTH,
            ..NumberField::new(&name, value, numbers.clone())
        };
        field.ui(ui, cx, |value| Action::SetSweep(SweepSetting::Range(place, range_with(value))));
    };
    field_ui("from", "The first value.", range.from, &|from| SweepRange { from, ..range });
    field_ui("to", "The last value.", range.to, &|to| SweepRange { to, ..range });
    field_ui("by", "The step between values.", range.step, &|step| SweepRange { step, ..range });
}
