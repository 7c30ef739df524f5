//! Controls that several panels use. None changes a value merely by being drawn.

use egui::{Color32, DragValue, Label, Rect, Response, RichText, Sense, Slider, SliderClamping, Ui, WidgetInfo, vec2};

use crate::scene::params::{Kind, Param, Spec};

const LABEL_WIDTH: f32 = 84.0;
const VALUE_WIDTH: f32 = 64.0;

pub fn heading_ui(ui: &mut Ui, text: &str) {
    ui.add_space(5.0);
    ui.label(RichText::new(text.to_uppercase()).small().weak());
}

pub fn hint_ui(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).weak()).wrap());
}

/// A label in the left column, and `contents` beside it.
pub fn row_ui<R>(ui: &mut Ui, label: &str, help: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        cell_ui(ui, LABEL_WIDTH, |ui| ui.add(Label::new(label).truncate()).on_hover_text(help));
        contents(ui)
    });
    row.inner
}

fn cell_ui<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let layout = egui::Layout::left_to_right(egui::Align::Center);
    let cell = ui.allocate_ui_with_layout(vec2(width, ui.spacing().interact_size.y), layout, |ui| {
        ui.set_min_width(width);
        contents(ui)
    });
    cell.inner
}

/// Gives a control the name that assistive software and tests find it by.
pub fn named(response: Response, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

/// A number that can be dragged or typed. It shows every digit, so that focusing it rounds nothing.
pub fn number(value: &mut f64) -> DragValue<'_> {
    DragValue::new(value)
        .update_while_editing(false)
        .clamp_existing_to_range(false)
        .max_decimals(3)
        .custom_formatter(|value, _| (value as f32).to_string())
}

/// A slider over the comfortable range and a field for any allowed value. Gives the new value, if there is one.
fn value_ui(ui: &mut Ui, spec: &Spec, old: f64) -> Option<f64> {
    let (mut value, span) = (old, spec.comfortable.end() - spec.comfortable.start());
    let is_whole = spec.kind == Kind::Whole;
    ui.spacing_mut().slider_width = (ui.available_width() - VALUE_WIDTH - ui.spacing().item_spacing.x).max(24.0);
    let slider = Slider::new(&mut value, spec.comfortable.clone())
        .show_value(false)
        .clamping(SliderClamping::Edits)
        .max_decimals(if is_whole { 0 } else { 2 });
    let slider =
        named(ui.add(slider.logarithmic(span > 5000.0).smallest_positive(1.0)), spec.label).on_hover_text(spec.help);
    ui.spacing_mut().button_padding.x = 2.0;
    // The label of a count says what is counted, and the digits need the room.
    let field = number(&mut value)
        .range(spec.limits.clone())
        .speed(if is_whole { (old / 100.0).max(0.2) } else { span / 400.0 })
        .suffix(if old >= 1e4 { "" } else { spec.unit });
    let field =
        named(ui.add_sized(vec2(VALUE_WIDTH, ui.spacing().interact_size.y), field), &format!("{} value", spec.label))
            .on_hover_text(spec.help);
    let value = if is_whole { value.round() } else { value };
    ((slider.changed() || field.changed()) && value as f32 != old as f32).then_some(value)
}

/// The row of one parameter. Gives its label if it changed `owner`.
pub fn param_ui<T>(ui: &mut Ui, param: &Param<T>, owner: &mut T) -> Option<&'static str> {
    let (spec, old) = (&param.spec, (param.get)(owner));
    let new = if spec.kind == Kind::Switch {
        let mut on = old != 0.0;
        ui.checkbox(&mut on, spec.label).on_hover_text(spec.help).changed().then_some(f64::from(u8::from(on)))
    } else {
        row_ui(ui, spec.label, spec.help, |ui| value_ui(ui, spec, old))
    };
    (param.set)(owner, new?);
    Some(spec.label)
}

/// The rows of a table. A parameter with a switch named `<key>_on` gets that switch as its label.
pub fn params_ui<T>(ui: &mut Ui, table: &[Param<T>], owner: &mut T) -> Option<&'static str> {
    let mut changed = None;
    for param in table.iter().filter(|param| !param.spec.key.ends_with("_on")) {
        let Some(switch) = table.iter().find(|other| other.spec.key.strip_suffix("_on") == Some(param.spec.key)) else {
            changed = param_ui(ui, param, owner).or(changed);
            continue;
        };
        ui.horizontal(|ui| {
            let mut on = (switch.get)(owner) != 0.0;
            let checkbox = cell_ui(ui, LABEL_WIDTH, |ui| ui.checkbox(&mut on, param.spec.label));
            if named(checkbox, switch.spec.label).on_hover_text(switch.spec.help).changed() {
                (switch.set)(owner, f64::from(u8::from(on)));
                changed = Some(switch.spec.label);
            }
            if let Some(value) = ui.add_enabled_ui(on, |ui| value_ui(ui, &param.spec, (param.get)(owner))).inner {
                (param.set)(owner, value);
                changed = Some(param.spec.label);
            }
        });
    }
    changed
}

/// Fields for the first `axes` of x, y and z, under `label`. True if one changed.
pub fn triple_ui(
    ui: &mut Ui,
    label: &str,
    unit: &str,
    help: &str,
    values: &mut [f32; 3],
    axes: std::ops::Range<usize>,
) -> bool {
    ui.label(format!("{label} ({unit})")).on_hover_text(help);
    let before = *values;
    ui.horizontal(|ui| {
        let width = (ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0;
        ui.spacing_mut().button_padding.x = 2.0;
        for axis in axes {
            let (name, mut value) = (["x", "y", "z"][axis], crate::scene::widen(values[axis]));
            let field = number(&mut value).speed(0.2).prefix(format!("{name} "));
            if named(
                ui.add_sized(vec2(width.max(10.0), ui.spacing().interact_size.y), field),
                &format!("{label} {name}"),
            )
            .on_hover_text(help)
            .changed()
            {
                values[axis] = value as f32;
            }
        }
    });
    *values != before
}

/// Buttons of which one is on. True if the choice changed.
pub fn choice_ui<T: PartialEq + Copy>(ui: &mut Ui, value: &mut T, options: &[(T, &str, &str)]) -> bool {
    let before = *value;
    ui.spacing_mut().item_spacing.x = 3.0;
    for &(option, label, help) in options {
        if ui.add(egui::Button::new(label).selected(*value == option)).on_hover_text(help).clicked() {
            *value = option;
        }
    }
    *value != before
}

pub fn swatch_ui(ui: &mut Ui, color: Color32) {
    let (rect, _) = ui.allocate_exact_size(vec2(10.0, 10.0), Sense::hover());
    ui.painter().circle_filled(rect.center(), 5.0, color);
}

/// A bar of the colors from 0 to 1, with `ticks` spread evenly under it.
pub fn color_bar_ui(ui: &mut Ui, width: f32, color_at: impl Fn(f32) -> Color32, ticks: &[&str]) {
    const STEPS: usize = 40;
    let (rect, response) = ui.allocate_exact_size(vec2(width, 24.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(egui::WidgetType::Label, true, format!("Color scale: {}", ticks.join(", ")))
    });
    for step in 0..STEPS {
        let corner = rect.min + vec2(width * step as f32 / STEPS as f32, 0.0);
        ui.painter().rect_filled(
            Rect::from_min_size(corner, vec2(width / STEPS as f32 + 0.6, 9.0)),
            0.0,
            color_at(step as f32 / (STEPS - 1) as f32),
        );
    }
    for (index, tick) in ticks.iter().enumerate() {
        let share = index as f32 / (ticks.len() - 1).max(1) as f32;
        let anchor = if index == 0 {
            egui::Align2::LEFT_BOTTOM
        } else if share < 1.0 {
            egui::Align2::CENTER_BOTTOM
        } else {
            egui::Align2::RIGHT_BOTTOM
        };
        ui.painter().text(
            rect.left_bottom() + vec2(width * share, 0.0),
            anchor,
            tick,
            egui::FontId::proportional(11.0),
            ui.visuals().text_color(),
        );
    }
}

/// A plot that stays put: its panel, not the pointer, decides what it shows.
pub fn fixed_plot<'a>(id: impl std::hash::Hash, x_label: &str, y_label: &str) -> egui_plot::Plot<'a> {
    let plot = egui_plot::Plot::new(id)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false);
    let small = |text: &str| RichText::new(text).small();
    let y_axis = egui_plot::AxisHints::new_y().label(small(y_label)).label_spacing(12.0..=18.0).min_thickness(28.0);
    let x_axis = egui_plot::AxisHints::new_x().label(small(x_label)).label_spacing(30.0..=45.0);
    plot.custom_x_axes(vec![x_axis]).custom_y_axes(vec![y_axis]).min_size(vec2(40.0, 40.0))
}

/// `text`, cut to `most` characters on one line.
pub fn shorten(text: &str, most: usize) -> String {
    let text = text.replace(char::is_control, " ");
    if text.chars().count() > most { text.chars().take(most - 1).chain(['…']).collect() } else { text }
}
