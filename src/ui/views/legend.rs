//! The cards in a view's corner that say what its colors mean.

use egui::{RichText, Ui};

use crate::render::{self, ColorBy, Lens, NEIGHBORS_AT_FULL_COLOR, WEAKEST_PUSH, rule_color};
use crate::scene::Model;
use crate::sim::Rule;
use crate::ui::actions::Cx;
use crate::ui::widgets::{choice_ui, color_bar_ui, hint_ui, named, shorten, swatch_ui};

const WIDTH: f32 = 168.0;

/// What a model calls a rule; with no model, both names.
pub fn rule_name(rule: Rule, model: Option<&Model>) -> &'static str {
    let [couzin, boids, either] = match rule {
        Rule::Cruise => ["Cruising"; 3],
        Rule::Repulsion => ["Repulsion", "Separation", "Repulsion, separation"],
        Rule::Alignment => ["Orientation", "Alignment", "Orientation, alignment"],
        Rule::Attraction => ["Attraction", "Cohesion", "Attraction, cohesion"],
        Rule::Shark => ["Shark"; 3],
        Rule::Obstacle => ["Obstacle"; 3],
    };
    model.map_or(either, |model| if matches!(model, Model::Couzin(_)) { couzin } else { boids })
}

pub fn legends_ui(ui: &mut Ui, cx: &mut Cx<'_>, lens: &Lens) {
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(lens.rect.shrink(8.0)).id_salt("legends"));
    let card = egui::Frame::new().fill(ui.visuals().panel_fill.gamma_multiply(0.92)).corner_radius(6).inner_margin(7);
    let mut card_ui = |contents: &mut dyn FnMut(&mut Ui)| {
        card.show(&mut ui, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing.y = 3.0;
            contents(ui);
        });
    };
    if cx.options.force_field {
        card_ui(&mut |ui| field_ui(ui, cx, lens.is_plan));
    }
    if cx.options.color_by != ColorBy::Type {
        card_ui(&mut |ui| colors_ui(ui, cx));
    }
}

fn field_ui(ui: &mut Ui, cx: &mut Cx<'_>, is_plan: bool) {
    let (scene, options) = (&cx.editor.playback.frame().scene, &mut *cx.options);
    let Some(kind) = scene.fish_types.get(options.field_type).or(scene.fish_types.last()) else {
        return hint_ui(ui, "The field depends on a fish type; add one.");
    };
    ui.horizontal(|ui| {
        ui.label("Push on");
        let menu =
            egui::ComboBox::from_id_salt("field type").selected_text(shorten(&kind.name, 13)).show_ui(ui, |ui| {
                for (index, kind) in scene.fish_types.iter().enumerate() {
                    ui.selectable_value(&mut options.field_type, index, shorten(&kind.name, 30));
                }
            });
        named(menu.response, "Field type")
            .on_hover_text("The field depends on a type's speed, turn rate and flee radius.");
    });
    color_bar_ui(ui, WIDTH, render::ramp, &[&WEAKEST_PUSH.to_string(), &WEAKEST_PUSH.sqrt().to_string(), "1"]);
    ui.label(RichText::new("1 at contact; for any heading").small().weak());
    if !scene.world.is_flat() {
        ui.horizontal(|ui| {
            ui.label(if is_plan { "Height" } else { "Slice" });
            if !is_plan {
                let help = "The axis that the slice cuts across.";
                choice_ui(ui, &mut options.field_slice.axis, &[(0, "x", help), (1, "y", help), (2, "z", help)]);
            }
            ui.spacing_mut().slider_width = ui.available_width();
            named(
                ui.add(egui::Slider::new(&mut options.field_slice.share, 0.0..=1.0).show_value(false)),
                "Slice position",
            )
            .on_hover_text("Moves the slice through the world.");
        });
    }
}

fn colors_ui(ui: &mut Ui, cx: &Cx<'_>) {
    let (mode, types) = (cx.options.color_by, &cx.editor.playback.frame().scene.fish_types);
    ui.label(mode.label());
    let bar_ui = |ui: &mut Ui, ticks: &[&str]| color_bar_ui(ui, WIDTH, |share| mode.scale(share), ticks);
    match mode {
        ColorBy::Heading => bar_ui(ui, &["-x", "-y", "+x", "+y", "-x"]),
        ColorBy::Speed => bar_ui(ui, &["0", &format!("{} u/s", ColorBy::top_speed(types))]),
        ColorBy::Neighbors => bar_ui(
            ui,
            &[
                "0",
                &format!("{:.0}", (NEIGHBORS_AT_FULL_COLOR + 1.0).sqrt() - 1.0),
                &format!("{NEIGHBORS_AT_FULL_COLOR}+"),
            ],
        ),
        ColorBy::Rule | ColorBy::Type => {
            let shared = types.first().map(|kind| &kind.model).filter(|model| {
                types.iter().all(|kind| std::mem::discriminant(&kind.model) == std::mem::discriminant(model))
            });
            ui.spacing_mut().interact_size.y = 14.0;
            for rule in Rule::ALL {
                ui.horizontal(|ui| {
                    swatch_ui(ui, rule_color(rule));
                    ui.label(rule_name(rule, shared));
                });
            }
        }
    }
}
