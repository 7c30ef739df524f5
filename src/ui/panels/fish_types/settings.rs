//! The settings of one fish type. Each part gives the name of the undo step for what it changed.

use egui::{Id, Ui};

use super::spawn::spawn_ui;
use crate::editor::Edit;
use crate::scene::params::Group;
use crate::scene::{ALL_SHARKS, FishType, Model, World};
use crate::ui::actions::Cx;
use crate::ui::widgets::{
    Choice, NameField, choice_ui, heading_ui, named, parameter_rows_ui, parameter_sections_ui, row_ui,
};

/// What the name leaves free for the button beside it.
const REMOVE_BUTTON_ROOM: f32 = 40.0;

pub fn settings_ui(ui: &mut Ui, cx: &mut Cx<'_>, original: &FishType) {
    let world = &cx.editor.document.scene().world;
    let mut fish_type = original.clone();
    // In a scope of its own, a complaint about the name does not change the ids of the controls below it.
    let identity = ui.scope(|ui| identity_ui(ui, cx, &mut fish_type)).inner;
    let general = parameter_rows_ui(ui, &mut fish_type, |spec| spec.group == Group::General);
    let model = model_ui(ui, world, &mut fish_type.model);
    let body = parameter_sections_ui(ui, &mut fish_type, |spec| spec.group != Group::General);
    let spawn = spawn_ui(ui, world, &mut fish_type.spawn);

    let parameter = general.or(body).map(|spec| spec.label);
    if let Some(undo_name) = identity.or(parameter).or(model).or(spawn) {
        cx.edit(undo_name, Edit::SetType(fish_type));
    }
}

/// The color, the name and the button that removes the type.
fn identity_ui(ui: &mut Ui, cx: &mut Cx<'_>, fish_type: &mut FishType) -> Option<&'static str> {
    let color_before = fish_type.color;
    let row = ui.horizontal(|ui| {
        named(ui.color_edit_button_srgb(&mut fish_type.color.0), "Color").on_hover_text("The color of this type.");
        let field = NameField {
            id: Id::new(("type name", fish_type.id)),
            name: &fish_type.name,
            scene: cx.editor.document.scene(),
            label: "Type name",
            help: &format!("The name in plots and exports: unique, and not {ALL_SHARKS:?}."),
            width: ui.available_width() - REMOVE_BUTTON_ROOM,
        };
        let renaming = field.ui(ui);
        if named(ui.button("🗑"), "Remove fish type").on_hover_text("Removes this type and its fish.").clicked() {
            cx.edit("Remove fish type", Edit::RemoveType(fish_type.id));
        }
        renaming
    });
    let renaming = row.inner;
    renaming.problem_ui(ui);
    if let Some(name) = renaming.new_name {
        fish_type.name = name;
        return Some("Rename");
    }
    (fish_type.color != color_before).then_some("Color")
}

fn model_ui(ui: &mut Ui, world: &World, model: &mut Model) -> Option<&'static str> {
    if let Some(heading) = Group::Schooling.heading() {
        heading_ui(ui, heading);
    }
    let models = Model::choices(world);
    let choices = models.map(|model| Choice { value: model.label(), label: model.label(), help: model.help() });
    let mut label = model.label();
    if row_ui(ui, "Model", "The rule that this type schools by.", |ui| choice_ui(ui, &mut label, &choices)) {
        *model = models.into_iter().find(|model| model.label() == label)?;
        return Some("Model");
    }
    let changed = parameter_rows_ui(ui, model.parameters_mut(), |_| true)?;
    Some(changed.label)
}
