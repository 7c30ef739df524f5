//! The tools, and the switches for what the views show.

use std::ops::RangeInclusive;

use egui::{Button, ComboBox, Ui};

use crate::scene::{Descriptor, Footprint, widen};
use crate::ui::actions::{Action, Cx, command_buttons};
use crate::ui::commands::{Command, Tool};
use crate::ui::settings::ViewOptions;
use crate::ui::widgets::{NumberField, Numbers, named, slider_ui};

const GAP_BETWEEN_TOOLS: f32 = 3.0;
const RADIUS_SLIDER_WIDTH: f32 = 70.0;
const SLIDER_RADII: RangeInclusive<f64> = 1.0..=25.0;
const TYPED_RADII: Numbers = Numbers::number(0.1..=1000.0, " u");
const RADIUS_FIELD_WIDTH: f32 = 44.0;
const RADIUS_DRAG_SPEED: f64 = 0.2;

pub fn tools_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = GAP_BETWEEN_TOOLS;
        for tool in Tool::all() {
            let button = Button::new(tool.label()).selected(cx.tool == tool);
            command_buttons::button_ui(ui, cx, Command::Use(tool), button);
        }
    });
    if let Tool::Place(tag) = cx.tool
        && tag.descriptor().footprint == Footprint::Round
    {
        radius_ui(ui, cx, tag.descriptor());
    }
}

fn radius_ui(ui: &mut Ui, cx: &mut Cx<'_>, descriptor: &Descriptor) {
    let help = &format!("The radius of the next {}.", descriptor.label.to_lowercase());
    let set_radius = |radius: f64| Action::SetRockRadius(radius as f32);
    let mut radius = widen(cx.options.rock_radius);
    ui.spacing_mut().slider_width = RADIUS_SLIDER_WIDTH;
    let slider = slider_ui(ui, &mut radius, SLIDER_RADII, |slider| slider.max_decimals(1));
    if named(slider, "Radius").on_hover_text(help).changed() {
        cx.act(set_radius(radius));
    }
    let field = NumberField {
        label: "Radius",
        help,
        speed: RADIUS_DRAG_SPEED,
        width: RADIUS_FIELD_WIDTH,
        ..NumberField::new("Radius value", radius, TYPED_RADII)
    };
    field.ui(ui, cx, set_radius);
    ui.label("Radius");
}

/// The toggles, and the colors in a drop-down list.
pub fn overlays_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    toggles_ui(ui, cx.options);
    let selected = format!("Color: {}", cx.options.color_by.label().to_lowercase());
    // A list remembers its height, so one with other entries must be another list.
    let entries = cx.options.color_by.choices(&cx.editor.playback.frame().scene.fish_types).count();
    let list = ComboBox::from_id_salt(("color by", entries)).height(f32::INFINITY).selected_text(selected);
    let response = list.show_ui(ui, |ui| color_choices_ui(ui, cx)).response;
    named(response, "Color by").on_hover_text("What the color of a fish stands for.");
}

pub fn toggles_ui(ui: &mut Ui, options: &mut ViewOptions) {
    ui.checkbox(&mut options.collision_zones, "Collision zones")
        .on_hover_text("Shows in red every volume that fish cannot enter.");
    ui.checkbox(&mut options.force_field, "Force field")
        .on_hover_text("Shows how solids and sharks, or the school itself, would push a fish at each place.");
    ui.checkbox(&mut options.trails, "Trails").on_hover_text("Draws where the fish have just been.");
}

pub fn color_choices_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    for mode in cx.options.color_by.choices(&cx.editor.playback.frame().scene.fish_types) {
        ui.selectable_value(&mut cx.options.color_by, mode, mode.label());
    }
}
