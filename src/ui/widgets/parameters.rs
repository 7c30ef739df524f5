//! Rows for parameters, made from their specs.

use egui::{DragValue, Response, Slider, SliderClamping, Ui, vec2};

use super::fields::{FIELD_PADDING, number};
use super::rows::{label_cell_ui, row_ui};
use super::text::{heading_ui, named};
use crate::scene::params::{Group, Kind, Parameters, Role, Spec};

const VALUE_WIDTH: f32 = 64.0;
const MIN_SLIDER_WIDTH: f32 = 24.0;
const SLIDER_DECIMALS: usize = 2;
/// A slider that spans more than this is logarithmic.
const WIDEST_LINEAR_SPAN: f64 = 5000.0;
/// Dragging a field this far, in points, covers its slider's span; for a whole number, its own value.
const POINTS_PER_SPAN: f64 = 400.0;
const POINTS_PER_WHOLE_VALUE: f64 = 100.0;
const MIN_WHOLE_DRAG_SPEED: f64 = 0.2;
const SHAPE_DRAG_SPEED: f64 = 0.05;
/// From here on a field drops its unit: the label says what is counted, and the digits need the room.
const SMALLEST_WITHOUT_UNIT: f64 = 1e4;

/// A parameter with its value.
#[derive(Clone, Copy)]
struct Setting {
    spec: &'static Spec,
    value: f64,
}

fn settings_of(owner: &dyn Parameters) -> Vec<Setting> {
    owner.values().into_iter().map(|(spec, value)| Setting { spec, value }).collect()
}

/// Like [`parameter_rows_ui`], with the rows of each group under its heading.
pub fn parameter_sections_ui(
    ui: &mut Ui,
    owner: &mut dyn Parameters,
    is_wanted: impl Fn(&Spec) -> bool,
) -> Option<&'static Spec> {
    let mut groups: Vec<Group> = Vec::new();
    for (spec, _) in owner.values() {
        if is_wanted(spec) && !groups.contains(&spec.group) {
            groups.push(spec.group);
        }
    }
    let mut changed = None;
    for group in groups {
        if let Some(heading) = group.heading() {
            heading_ui(ui, heading);
        }
        changed = parameter_rows_ui(ui, owner, |spec| spec.group == group && is_wanted(spec)).or(changed);
    }
    changed
}

/// A row for each wanted parameter of `owner`. Gives the spec of the one that it changed.
pub fn parameter_rows_ui(
    ui: &mut Ui,
    owner: &mut dyn Parameters,
    is_wanted: impl Fn(&Spec) -> bool,
) -> Option<&'static Spec> {
    let settings = settings_of(owner);
    let mut changed = None;
    for &setting in &settings {
        let is_in_another_row = settings.iter().any(|other| other.spec.switch == Some(setting.spec.key));
        if is_in_another_row || !is_wanted(setting.spec) {
            continue;
        }
        let new = match settings.iter().find(|other| setting.spec.switch == Some(other.spec.key)) {
            Some(&switch) => switched_row_ui(ui, setting, switch),
            None => plain_row_ui(ui, setting),
        };
        if let Some(Setting { spec, value }) = new {
            owner.set_value(spec.key, value);
            changed = Some(spec);
        }
    }
    changed
}

/// This and the functions below give the new setting, if there is one.
fn plain_row_ui(ui: &mut Ui, setting: Setting) -> Option<Setting> {
    let spec = setting.spec;
    if spec.kind == Kind::Switch {
        let mut is_on = setting.value != 0.0;
        let checkbox = ui.checkbox(&mut is_on, spec.label).on_hover_text(spec.help);
        checkbox.changed().then_some(Setting { spec, value: is_on.into() })
    } else if spec.role == Role::Shape {
        row_ui(ui, spec.label, spec.help, |ui| shape_ui(ui, setting))
    } else {
        row_ui(ui, spec.label, spec.help, |ui| value_ui(ui, setting))
    }
}

/// A row whose label is the checkbox of its switch.
fn switched_row_ui(ui: &mut Ui, setting: Setting, switch: Setting) -> Option<Setting> {
    let row = ui.horizontal(|ui| {
        let mut is_on = switch.value != 0.0;
        let checkbox = label_cell_ui(ui, |ui| ui.checkbox(&mut is_on, setting.spec.label));
        let checkbox = named(checkbox, switch.spec.label).on_hover_text(switch.spec.help);
        let new_switch = checkbox.changed().then_some(Setting { value: is_on.into(), ..switch });
        let new_value = ui.add_enabled_ui(is_on, |ui| value_ui(ui, setting)).inner;
        new_switch.or(new_value)
    });
    row.inner
}

/// Shapes have no order to slide along, so they get only a field.
fn shape_ui(ui: &mut Ui, setting: Setting) -> Option<Setting> {
    let spec = setting.spec;
    let mut shape = setting.value as u32;
    let field = DragValue::new(&mut shape).range(spec.limits.clone()).speed(SHAPE_DRAG_SPEED);
    let response = named_as_value(ui.add(field), spec);
    response.changed().then_some(Setting { spec, value: shape.into() })
}

/// A slider over the comfortable range, and a field for any allowed value.
fn value_ui(ui: &mut Ui, setting: Setting) -> Option<Setting> {
    let spec = setting.spec;
    let mut value = setting.value;
    let slider = slider_ui(ui, spec, &mut value);
    let field = field_ui(ui, setting, &mut value);
    if spec.kind == Kind::Whole {
        value = value.round();
    }
    let was_touched = slider.changed() || field.changed();
    let differs_as_stored = value as f32 != setting.value as f32;
    (was_touched && differs_as_stored).then_some(Setting { spec, value })
}

fn slider_ui(ui: &mut Ui, spec: &Spec, value: &mut f64) -> Response {
    let room = ui.available_width() - VALUE_WIDTH - ui.spacing().item_spacing.x;
    ui.spacing_mut().slider_width = room.max(MIN_SLIDER_WIDTH);
    let slider = Slider::new(value, spec.comfortable.clone())
        .show_value(false)
        .clamping(SliderClamping::Edits)
        .max_decimals(if spec.kind == Kind::Whole { 0 } else { SLIDER_DECIMALS })
        .logarithmic(slider_span(spec) > WIDEST_LINEAR_SPAN)
        .smallest_positive(1.0);
    named(ui.add(slider), spec.label).on_hover_text(spec.help)
}

fn field_ui(ui: &mut Ui, setting: Setting, value: &mut f64) -> Response {
    let spec = setting.spec;
    let speed = if spec.kind == Kind::Whole {
        (setting.value / POINTS_PER_WHOLE_VALUE).max(MIN_WHOLE_DRAG_SPEED)
    } else {
        slider_span(spec) / POINTS_PER_SPAN
    };
    let unit = if setting.value >= SMALLEST_WITHOUT_UNIT { "" } else { spec.unit };
    let field = number(value).range(spec.limits.clone()).speed(speed).suffix(unit);
    ui.spacing_mut().button_padding.x = FIELD_PADDING;
    let response = ui.add_sized(vec2(VALUE_WIDTH, ui.spacing().interact_size.y), field);
    named_as_value(response, spec)
}

fn slider_span(spec: &Spec) -> f64 {
    spec.comfortable.end() - spec.comfortable.start()
}

fn named_as_value(field: Response, spec: &Spec) -> Response {
    named(field, &format!("{} value", spec.label)).on_hover_text(spec.help)
}
