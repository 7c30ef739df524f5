//! The cards in a view's corner that say what its colors mean, and what it leaves out.

use egui::{Frame, RichText, Ui, UiBuilder};

use super::field::{ShownField, field_card_ui};
use crate::editor::SampleRun;
use crate::frame::Rule;
use crate::render::{ColorBy, Lens, Motion, NEIGHBORS_AT_FULL_COLOR, color32, rule_color};
use crate::scene::{Model, Scene};
use crate::sim::rule_names;
use crate::ui::actions::{Action, Cx};
use crate::ui::views::controls::STRIP_HEIGHT;
use crate::ui::widgets::{color_bar_ui, hint_ui, shorten, swatch_ui};

const CARD_WIDTH: f32 = 168.0;
const CARD_OPACITY: f32 = 0.92;
const CARD_CORNER_RADIUS: u8 = 6;
const CARD_PADDING: i8 = 7;
const VIEW_MARGIN: f32 = 8.0;
const ROW_SPACING: f32 = 3.0;
const RULE_ROW_HEIGHT: f32 = 14.0;
const MOST_DETAIL_CHARS: usize = 60;
const MOST_TYPE_CHARS: usize = 16;
const MOST_TYPES_COUNTED: usize = 3;

pub fn legends_ui(ui: &mut Ui, cx: &mut Cx<'_>, lens: &Lens, motion: &Motion<'_>, field: Option<&ShownField>) {
    let scene = &cx.editor.playback.frame().scene;
    let mut ui = ui.new_child(UiBuilder::new().max_rect(lens.rect.shrink(VIEW_MARGIN)).id_salt("legends"));
    if !cx.is_bare {
        ui.add_space(STRIP_HEIGHT);
    }
    if let Some(sample_run) = cx.editor.sample_run() {
        card_ui(&mut ui, |ui| sample_run_ui(ui, cx, sample_run));
    }
    if motion.portion.is_some() {
        card_ui(&mut ui, |ui| portion_ui(ui, motion));
    }
    if cx.options.force_field {
        card_ui(&mut ui, |ui| field_card_ui(ui, cx, field, lens.is_plan));
    }
    let color_by = cx.options.color_by;
    if cx.editor.shows_tracks_alone() && color_by != color_by.for_real_fish() {
        card_ui(&mut ui, |ui| hint_ui(ui, &format!("{}: a recording does not tell this.", color_by.label())));
    } else if color_by != ColorBy::Type {
        card_ui(&mut ui, |ui| colors_ui(ui, scene, color_by));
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

/// The run is a study's, and the way back must be plain.
fn sample_run_ui(ui: &mut Ui, cx: &mut Cx<'_>, sample_run: &SampleRun) {
    ui.label(RichText::new(sample_run.title).color(ui.visuals().warn_fg_color));
    if !sample_run.origin.is(&cx.editor.document) {
        ui.small(format!("Of {}", shorten(&sample_run.origin.title, MOST_DETAIL_CHARS)));
    }
    for detail in &sample_run.details {
        ui.small(shorten(detail, MOST_DETAIL_CHARS));
    }
    let frame = cx.editor.playback.frame();
    let is_hunt = frame.sharks.iter().any(|shark| shark.traits.strikes());
    let needs_key = is_hunt || frame.schools.len() > 1;
    for (fish_type, school) in frame.types().take(MOST_TYPES_COUNTED).filter(|_| needs_key) {
        ui.horizontal(|ui| {
            swatch_ui(ui, color32(fish_type.color));
            ui.small(format!("{}: {} of {}", shorten(&fish_type.name, MOST_TYPE_CHARS), school.alive, fish_type.count));
        });
    }
    ui.horizontal(|ui| {
        if ui.button("Back to my scene").on_hover_text("Your scene has not been touched.").clicked() {
            cx.act(Action::ShowSampleRun(None));
        }
        if ui.button("Adopt").on_hover_text("Makes this run your scene, with its values and its seed.").clicked() {
            cx.act(Action::AdoptSampleRun);
        }
    });
}

fn colors_ui(ui: &mut Ui, scene: &Scene, color_by: ColorBy) {
    ui.label(color_by.label());
    let color_at = |share| color_by.scale(share);
    match color_by {
        ColorBy::Heading => color_bar_ui(ui, CARD_WIDTH, color_at, &["-x", "-y", "+x", "+y", "-x"]),
        ColorBy::Speed => {
            let top_speed = format!("{} {}/s", ColorBy::top_speed(&scene.fish_types), scene.world.unit);
            color_bar_ui(ui, CARD_WIDTH, color_at, &["0", &top_speed]);
        }
        ColorBy::Neighbors => {
            // The scale is the logarithm of one more than the count.
            let halfway = format!("{:.0}", (NEIGHBORS_AT_FULL_COLOR + 1.0).sqrt() - 1.0);
            let most = format!("{NEIGHBORS_AT_FULL_COLOR}+");
            color_bar_ui(ui, CARD_WIDTH, color_at, &["0", &halfway, &most]);
        }
        ColorBy::Trait(which) => match ColorBy::trait_span(&scene.fish_types, which) * 100.0 {
            0.0 => hint_ui(ui, "No fish differ in this. See Individuals in the Fish types panel."),
            span => {
                color_bar_ui(ui, CARD_WIDTH, color_at, &[&format!("-{span:.0}%"), "its type", &format!("+{span:.0}%")]);
            }
        },
        ColorBy::Rule | ColorBy::Type => rules_ui(ui, &models_in(scene)),
    }
}

fn rules_ui(ui: &mut Ui, models: &[Model]) {
    ui.spacing_mut().interact_size.y = RULE_ROW_HEIGHT;
    for rule in Rule::ALL {
        ui.horizontal(|ui| {
            swatch_ui(ui, rule_color(rule));
            ui.label(rule_names(models, rule));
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
