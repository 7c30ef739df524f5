//! Rows for parameters, made from their specs.

use egui::{Ui, UiBuilder};

use super::fields::{Choice, menu_ui};
use super::pictures::keyed_row_ui;
use super::rows::{label_cell_ui, row_ui};
use super::slider::{length_scale, slider_ui};
use super::text::{heading_ui, named};
use super::typed::{NumberField, Numbers};
use crate::editor::Edit;
use crate::scene::params::{Group, Kind, Parameters, Role, Spec};
use crate::scene::{FishType, in_digits};
use crate::ui::actions::{Action, Cx};

const MIN_SLIDER_WIDTH: f32 = 24.0;
/// Fewer than would show the rounding of a scaled value.
const SCALED_DIGITS: usize = 12;
const SLIDER_DECIMALS: usize = 2;
/// A slider that spans more than this is logarithmic.
const WIDEST_LINEAR_SPAN: f64 = 5000.0;
/// Dragging a field this far, in points, covers its slider's span; for a whole number, its own value.
const POINTS_PER_SPAN: f64 = 400.0;
const POINTS_PER_WHOLE_VALUE: f64 = 100.0;
const MIN_WHOLE_DRAG_SPEED: f64 = 0.2;

/// A parameter with its value.
#[derive(Clone, Copy)]
struct Setting {
    spec: &'static Spec,
    value: f64,
}

/// The parameters of one part of the scene. A change is an undo step that is named after its parameter.
///
/// One that could do nothing in the scene as it is gets no row.
pub struct ParameterRows<'a> {
    /// What a refusal calls that part; empty if the labels say enough.
    pub owner: &'a str,
    /// What their keys start with, which is empty for the scene's own. `None` if they cannot be keyed here.
    pub key_start: Option<&'a str>,
    pub parameters: &'a dyn Parameters,
    /// The fish type that they are of, or whose model they are of.
    pub fish_type: Option<&'a FishType>,
    /// The edit that gives the parameter with this key a new value.
    pub edit: &'a dyn Fn(&str, f64) -> Edit,
}

impl ParameterRows<'_> {
    /// Whether `group` has any row.
    pub fn has(&self, cx: &Cx<'_>, group: Group) -> bool {
        self.parameters.values().into_iter().any(|(spec, _)| spec.group == group && self.is_felt(cx, spec))
    }

    fn is_felt(&self, cx: &Cx<'_>, spec: &Spec) -> bool {
        cx.editor.document.scene().feels(spec, self.parameters, self.fish_type)
    }

    /// Like [`Self::ui`], with the rows of each group under its heading.
    pub fn sections_ui(&self, ui: &mut Ui, cx: &mut Cx<'_>, is_wanted: impl Fn(&Spec) -> bool) {
        let mut groups: Vec<Group> = Vec::new();
        for (spec, _) in self.parameters.values() {
            if is_wanted(spec) && !groups.contains(&spec.group) {
                groups.push(spec.group);
            }
        }
        for group in groups {
            if let Some(heading) = group.heading() {
                heading_ui(ui, heading);
            }
            self.ui(ui, cx, |spec| spec.group == group && is_wanted(spec));
        }
    }

    /// A row for each wanted parameter.
    pub fn ui(&self, ui: &mut Ui, cx: &mut Cx<'_>, is_wanted: impl Fn(&Spec) -> bool) {
        let values = self.parameters.values().into_iter();
        let settings: Vec<Setting> = values.map(|(spec, value)| Setting { spec, value }).collect();
        for &setting in &settings {
            let is_in_another_row = settings.iter().any(|other| other.spec.switch == Some(setting.spec.key));
            let is_in_another_row = is_in_another_row || setting.spec.role == Role::Component;
            if is_in_another_row || !is_wanted(setting.spec) || !self.is_felt(cx, setting.spec) {
                continue;
            }
            let switch = settings.iter().find(|other| setting.spec.switch == Some(other.spec.key));
            // Rows come and go, and those after them must keep their ids.
            let row = UiBuilder::new().id(ui.id().with(setting.spec.key));
            let keys = self.keys_of([Some(&setting), switch].into_iter().flatten());
            ui.scope_builder(row, |ui| {
                keyed_row_ui(ui, cx, setting.spec.label, &keys, |ui, cx| match switch {
                    Some(&switch) => self.switched_row_ui(ui, cx, setting, switch),
                    None => self.plain_row_ui(ui, cx, setting),
                });
            });
        }
    }

    fn keys_of<'s>(&self, settings: impl Iterator<Item = &'s Setting>) -> Vec<String> {
        let Some(start) = self.key_start else { return Vec::new() };
        let dot = if start.is_empty() { "" } else { "." };
        settings.map(|setting| format!("{start}{dot}{}", setting.spec.key)).collect()
    }

    fn request(&self, spec: &Spec, value: f64) -> Action {
        Action::edit(spec.label, (self.edit)(spec.key, value))
    }

    fn plain_row_ui(&self, ui: &mut Ui, cx: &mut Cx<'_>, setting: Setting) {
        let spec = setting.spec;
        if spec.kind == Kind::Switch {
            let mut is_on = setting.value != 0.0;
            if ui.checkbox(&mut is_on, spec.label).on_hover_text(spec.help).changed() {
                cx.act(self.request(spec, is_on.into()));
            }
        } else if let Kind::Choice(names) = spec.kind {
            row_ui(ui, spec.label, spec.help, |ui| self.choice_ui(ui, cx, setting, names));
        } else {
            row_ui(ui, spec.label, spec.help, |ui| self.value_ui(ui, cx, setting));
        }
    }

    fn choice_ui(&self, ui: &mut Ui, cx: &mut Cx<'_>, setting: Setting, names: &[&'static str]) {
        let Setting { spec, mut value } = setting;
        let choice = |(place, &label): (u8, &&'static str)| Choice { value: f64::from(place), label, help: spec.help };
        let choices: Vec<Choice<f64>> = (0..).zip(names).map(choice).collect();
        menu_ui(ui, &format!("{} value", spec.label), &mut value, &choices).on_hover_text(spec.help);
        if value != setting.value {
            cx.act(self.request(spec, value));
        }
    }

    /// A row whose label is the checkbox of its switch.
    fn switched_row_ui(&self, ui: &mut Ui, cx: &mut Cx<'_>, setting: Setting, switch: Setting) {
        ui.horizontal(|ui| {
            let mut is_on = switch.value != 0.0;
            let checkbox = label_cell_ui(ui, |ui| ui.checkbox(&mut is_on, setting.spec.label));
            if named(checkbox, switch.spec.label).on_hover_text(switch.spec.help).changed() {
                cx.act(self.request(switch.spec, is_on.into()));
            }
            ui.add_enabled_ui(is_on, |ui| self.value_ui(ui, cx, setting));
        });
    }

    /// A slider over the comfortable range, and a field for any allowed value.
    fn value_ui(&self, ui: &mut Ui, cx: &mut Cx<'_>, setting: Setting) {
        let spec = setting.spec;
        let name = format!("{} value", spec.label);
        let is_of_length = matches!(spec.unit.trim(), "u" | "u/s");
        let scale = if is_of_length { length_scale(ui, cx.editor.document.scene()) } else { 1.0 };
        let field = NumberField {
            owner: self.owner,
            label: spec.label,
            help: spec.help,
            speed: drag_speed(setting) * scale,
            ..NumberField::new(&name, setting.value, Numbers::of(spec))
        };
        let room = ui.available_width() - field.width - ui.spacing().item_spacing.x;
        ui.spacing_mut().slider_width = room.max(MIN_SLIDER_WIDTH);
        if let Some(value) = slid_value_ui(ui, setting, scale) {
            cx.act(self.request(spec, value));
        }
        field.ui(ui, cx, |value| self.request(spec, value));
    }
}

/// A slider over `scale` times the comfortable range. Gives the new value, if there is one.
fn slid_value_ui(ui: &mut Ui, setting: Setting, scale: f64) -> Option<f64> {
    let spec = setting.spec;
    let mut value = setting.value / scale;
    let response = slider_ui(ui, &mut value, spec.comfortable.clone(), |slider| {
        slider
            .max_decimals(if spec.kind == Kind::Whole { 0 } else { SLIDER_DECIMALS })
            .logarithmic(slider_span(spec) > WIDEST_LINEAR_SPAN)
            .smallest_positive(1.0)
    });
    named(response, spec.label).on_hover_text(spec.help).changed().then(|| in_digits(value * scale, SCALED_DIGITS))
}

fn drag_speed(setting: Setting) -> f64 {
    if setting.spec.kind == Kind::Whole {
        (setting.value / POINTS_PER_WHOLE_VALUE).max(MIN_WHOLE_DRAG_SPEED)
    } else {
        slider_span(setting.spec) / POINTS_PER_SPAN
    }
}

fn slider_span(spec: &Spec) -> f64 {
    spec.comfortable.end() - spec.comfortable.start()
}
