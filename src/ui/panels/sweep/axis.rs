//! One swept parameter: its key and its values.

use std::collections::HashMap;

use egui::{Button, ComboBox, Ui};

use crate::scene::keys::Key;
use crate::scene::params::{COORDINATE, Group, Kind, Spec, SweepRange};
use crate::scene::widen;
use crate::study::{Axis, Values};
use crate::ui::actions::{Action, Cx, SweepSetting};
use crate::ui::widgets::{NumberField, Numbers, named, shorten, text_field_ui};

/// A parameter that suggests no range of its own is swept over its slider's span in this many steps.
const STEPS_PER_SPAN: f64 = 10.0;
/// A longer range becomes a list of only its ends.
const MOST_VALUES_LISTED: usize = 12;
const MENU_HEIGHT: f32 = 320.0;
const LIST_BUTTON_ROOM: f32 = 42.0;
const MOST_KEY_CHARS: usize = 28;
const DRAG_SPEED: f64 = 0.05;
const FIELD_WIDTH: f32 = 46.0;
const AXIS_NAMES: [&str; 2] = ["First", "Second"];

/// The values that the user has set, by key. They outlast a change to another key and back.
pub type Remembered = HashMap<String, Values>;

/// What the axis at `place` starts with. The schooling parameters that suggest a range come first.
pub fn first_choice(keys: &[Key], remembered: &Remembered, place: usize) -> Option<Axis> {
    let suggested = keys.iter().filter(|key| key.spec.group == Group::Schooling && key.spec.sweep.is_some());
    suggested.chain(keys).nth(place).map(|key| axis_for(key, remembered))
}

fn axis_for(key: &Key, remembered: &Remembered) -> Axis {
    let suggested = || Values::Range(key.spec.sweep.unwrap_or_else(|| slider_range(key.spec)));
    Axis { key: key.name.clone(), values: remembered.get(&key.name).cloned().unwrap_or_else(suggested) }
}

fn slider_range(spec: &Spec) -> SweepRange {
    let from = *spec.comfortable.start();
    let to = *spec.comfortable.end();
    let step = (to - from) / STEPS_PER_SPAN;
    SweepRange { from, to, step: if spec.kind == Kind::Number { step } else { step.ceil() } }
}

/// The menu that picks the key of the axis at `place`, and the switch between a range and a list.
pub fn key_ui(ui: &mut Ui, cx: &mut Cx<'_>, place: usize, axis: &mut Axis, keys: &[Key], remembered: &Remembered) {
    let which = AXIS_NAMES[place];
    let menu = ComboBox::from_id_salt(which)
        .width(ui.available_width() - LIST_BUTTON_ROOM)
        .truncate()
        .height(MENU_HEIGHT)
        .selected_text(shorten(&axis.key, MOST_KEY_CHARS))
        .show_ui(ui, |ui| keys_ui(ui, axis, keys, remembered));
    named(menu.response, &format!("{which} key")).on_hover_text("The parameter to vary.");

    let list = ui.add(Button::new("List").selected(matches!(axis.values, Values::List(_))));
    let list = named(list, &format!("{which} as a list"));
    if list.on_hover_text("Takes values such as 1, 2, 4, 8 in place of an even range.").clicked() {
        cx.act(set_values(place, in_other_form(&axis.values)));
    }
}

fn set_values(place: usize, values: Values) -> Action {
    Action::SetSweep(SweepSetting::Values(place, values))
}

fn in_other_form(values: &Values) -> Values {
    match values {
        Values::Range(range) => match values.spelled_out().as_deref() {
            Ok(all) if all.len() <= MOST_VALUES_LISTED => Values::List(all.to_vec()),
            Ok(&[first, .., last]) => Values::List(vec![first, last]),
            _ => Values::List(vec![range.from]),
        },
        Values::List(all) => {
            let step = all.get(1).map_or(1.0, |second| widen((second - all[0]) as f32));
            Values::Range(SweepRange { from: all[0], to: all[all.len() - 1], step })
        }
    }
}

fn keys_ui(ui: &mut Ui, axis: &mut Axis, keys: &[Key], remembered: &Remembered) {
    for key in keys {
        let item = ui.selectable_label(key.name == axis.key, &key.name);
        if item.on_hover_text(format!("{} Now {}.", key.spec.help, key.value)).clicked() {
            let wants_list = matches!(axis.values, Values::List(_));
            *axis = axis_for(key, remembered);
            if wants_list && matches!(axis.values, Values::Range(_)) {
                axis.values = in_other_form(&axis.values);
            }
        }
    }
}

/// The fields for the values of the axis at `place`, whose key has `spec`.
pub fn values_ui(ui: &mut Ui, cx: &mut Cx<'_>, place: usize, axis: &Axis, spec: &Spec) {
    let &Values::Range(range) = &axis.values else {
        let name = format!("{} values", AXIS_NAMES[place]);
        let read = |text: &str| Values::list(text).map(|values| set_values(place, values));
        let field = text_field_ui(ui, cx, &name, &axis.values.to_string().replace(',', ", "), read);
        field.on_hover_text("Values with commas between them; a decimal takes a point.");
        return;
    };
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
        field.ui(ui, cx, |value| set_values(place, Values::Range(range_with(value))));
    };
    field_ui("from", "The first value.", range.from, &|from| SweepRange { from, ..range });
    field_ui("to", "The last value.", range.to, &|to| SweepRange { to, ..range });
    field_ui("by", "The step between values.", range.step, &|step| SweepRange { step, ..range });
}
