//! The cards in a view's corner that say what its colors mean, and what it leaves out.

use egui::{ComboBox, Frame, RichText, Ui, UiBuilder};

use crate::frame::Rule;
use crate::render::{self, ColorBy, Lens, Motion, NEIGHBORS_AT_FULL_COLOR, Slice, WEAKEST_PUSH, rule_color};
use crate::scene::{FishType, Model, Scene};
use crate::sim::rule_name;
use crate::ui::actions::Cx;
use crate::ui::settings::ViewOptions;
use crate::ui::widgets::{Choice, choice_ui, color_bar_ui, hint_ui, named, shorten, slider_ui, swatch_ui};

const CARD_WIDTH: f32 = 168.0;
const CARD_OPACITY: f32 = 0.92;
const CARD_CORNER_RADIUS: u8 = 6;
const CARD_PADDING: i8 = 7;
const VIEW_MARGIN: f32 = 8.0;
const ROW_SPACING: f32 = 3.0;
const RULE_ROW_HEIGHT: f32 = 14.0;
/// How much of a type's name fits on the menu's button, and in the open menu.
const BUTTON_CHARS: usize = 13;
const MENU_CHARS: usize = 30;

const AXIS_HELP: &str = "The axis that the slice cuts across.";
const AXES: [Choice<usize>; 3] = [
    Choice { value: 0, label: "x", help: AXIS_HELP },
    Choice { value: 1, label: "y", help: AXIS_HELP },
    Choice { value: 2, label: "z", help: AXIS_HELP },
];

pub fn legends_ui(ui: &mut Ui, cx: &mut Cx<'_>, lens: &Lens, motion: &Motion<'_>) {
    let scene = &cx.editor.playback.frame().scene;
    let mut ui = ui.new_child(UiBuilder::new().max_rect(lens.rect.shrink(VIEW_MARGIN)).id_salt("legends"));
    if motion.portion.is_some() {
        card_ui(&mut ui, |ui| portion_ui(ui, motion));
    }
    if cx.options.force_field {
        card_ui(&mut ui, |ui| field_ui(ui, scene, cx.options, lens.is_plan));
    }
    if cx.options.color_by != ColorBy::Type {
        card_ui(&mut ui, |ui| colors_ui(ui, scene, cx.options.color_by));
    }
}

fn card_ui(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let fill = ui.visuals().panel_fill.gamma_multiply(CARD_OPACITY);
    Frame::new().fill(fill).corner_radius(CARD_CORNER_RADIUS).inner_margin(CARD_PADDING).show(ui, |ui| {
        ui.set_width(CARD_WIDTH);
        ui.spacing_mut().item_spacing.y = ROW_SPACING;
        contents(ui);
    });
}

fn portion_ui(ui: &mut Ui, motion: &Motion<'_>) {
    // A drag that starts on the words belongs to the view.
    ui.style_mut().interaction.selectable_labels = false;
    ui.label(RichText::new("Only part is drawn").color(ui.visuals().warn_fg_color));
    let fish = (motion.fish_shown(), motion.now.alive(), "fish");
    let objects = (motion.objects().count(), motion.scene.objects.len(), "objects");
    for (shown, all, noun) in [fish, objects] {
        if shown < all {
            ui.label(format!("{shown} of {all} {noun}"));
        }
    }
    ui.label(RichText::new("More would slow the window. The run itself is whole.").small());
}

fn field_ui(ui: &mut Ui, scene: &Scene, options: &mut ViewOptions, is_plan: bool) {
    let Some(pushed_type) = scene.fish_types.get(options.field_type).or(scene.fish_types.last()) else {
        hint_ui(ui, "The field depends on a fish type; add one.");
        return;
    };
    ui.horizontal(|ui| field_type_ui(ui, &scene.fish_types, pushed_type, &mut options.field_type));
    // The scale is logarithmic and ends at 1.
    let weakest = WEAKEST_PUSH.to_string();
    let halfway = WEAKEST_PUSH.sqrt().to_string();
    color_bar_ui(ui, CARD_WIDTH, render::ramp, &[&weakest, &halfway, "1"]);
    ui.label(RichText::new("1 at contact; for any heading").small().weak());
    if !scene.world.is_flat() {
        ui.horizontal(|ui| slice_ui(ui, &mut options.field_slice, is_plan));
    }
}

fn field_type_ui(ui: &mut Ui, fish_types: &[FishType], pushed_type: &FishType, chosen_index: &mut usize) {
    ui.label("Push on");
    let menu = ComboBox::from_id_salt("field type").selected_text(shorten(&pushed_type.name, BUTTON_CHARS));
    let menu = menu.show_ui(ui, |ui| {
        for (type_index, fish_type) in fish_types.iter().enumerate() {
            ui.selectable_value(chosen_index, type_index, shorten(&fish_type.name, MENU_CHARS));
        }
    });
    named(menu.response, "Field type").on_hover_text("The field depends on a type's speed, turn rate and flee radius.");
}

fn slice_ui(ui: &mut Ui, slice: &mut Slice, is_plan: bool) {
    if is_plan {
        ui.label("Height");
    } else {
        ui.label("Slice");
        choice_ui(ui, &mut slice.axis, &AXES);
    }
    ui.spacing_mut().slider_width = ui.available_width();
    let mut share = f64::from(slice.share);
    let slider = slider_ui(ui, &mut share, 0.0..=1.0, |slider| slider);
    named(slider, "Slice position").on_hover_text("Moves the slice through the world.");
    slice.share = share as f32;
}

fn colors_ui(ui: &mut Ui, scene: &Scene, color_by: ColorBy) {
    ui.label(color_by.label());
    let color_at = |share| color_by.scale(share);
    match color_by {
        ColorBy::Heading => color_bar_ui(ui, CARD_WIDTH, color_at, &["-x", "-y", "+x", "+y", "-x"]),
        ColorBy::Speed => {
            let top_speed = format!("{} u/s", ColorBy::top_speed(&scene.fish_types));
            color_bar_ui(ui, CARD_WIDTH, color_at, &["0", &top_speed]);
        }
        ColorBy::Neighbors => {
            // The scale is the logarithm of one more than the count.
            let halfway = format!("{:.0}", (NEIGHBORS_AT_FULL_COLOR + 1.0).sqrt() - 1.0);
            let most = format!("{NEIGHBORS_AT_FULL_COLOR}+");
            color_bar_ui(ui, CARD_WIDTH, color_at, &["0", &halfway, &most]);
        }
        ColorBy::Rule | ColorBy::Type => rules_ui(ui, &models_in(scene)),
    }
}

fn rules_ui(ui: &mut Ui, models: &[Model]) {
    ui.spacing_mut().interact_size.y = RULE_ROW_HEIGHT;
    for rule in Rule::ALL {
        ui.horizontal(|ui| {
            swatch_ui(ui, rule_color(rule));
            ui.label(joined_names(models, rule));
        });
    }
}

/// One of each model that `scene` uses; of every model, if it has no fish types.
fn models_in(scene: &Scene) -> Vec<Model> {
    let mut models = Model::choices(&scene.world).to_vec();
    if !scene.fish_types.is_empty() {
        models.retain(|model| scene.fish_types.iter().any(|fish_type| fish_type.model.label() == model.label()));
    }
    models
}

/// Each name that `models` have for `rule`, once: "Repulsion, separation".
fn joined_names(models: &[Model], rule: Rule) -> String {
    let mut names = Vec::new();
    let mut joined = String::new();
    for model in models {
        let name = rule_name(model, rule);
        if names.is_empty() {
            joined.push_str(name);
        } else if !names.contains(&name) {
            joined.push_str(", ");
            joined.push_str(&name.to_lowercase());
        }
        names.push(name);
    }
    joined
}
