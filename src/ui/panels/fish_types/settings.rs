//! The settings of one fish type.

use egui::{Id, Ui};

use super::set_aside::SetAside;
use super::spawn::spawn_ui;
use crate::editor::Edit;
use crate::scene::params::{Group, with_value};
use crate::scene::{ALL_SHARKS, FishType, Model};
use crate::ui::actions::{Action, Cx};
use crate::ui::widgets::{Choice, NameField, ParameterRows, choice_ui, heading_ui, named, row_ui};

/// What the name leaves free for the button beside it.
const REMOVE_BUTTON_ROOM: f32 = 40.0;

pub fn settings_ui(ui: &mut Ui, cx: &mut Cx<'_>, fish_type: &FishType, set_aside: &SetAside) {
    let edit = |key: &str, value| Edit::SetType(with_value(fish_type, key, value));
    let rows = ParameterRows { owner: &fish_type.name, parameters: fish_type, edit: &edit };
    ui.horizontal(|ui| identity_ui(ui, cx, fish_type));
    rows.ui(ui, cx, |spec| spec.group == Group::General);
    model_ui(ui, cx, fish_type, set_aside);
    rows.sections_ui(ui, cx, |spec| spec.group != Group::General);
    spawn_ui(ui, cx, fish_type, set_aside);
}

/// The color, the name and the button that removes the type.
fn identity_ui(ui: &mut Ui, cx: &mut Cx<'_>, fish_type: &FishType) {
    let mut color = fish_type.color;
    named(ui.color_edit_button_srgb(&mut color.0), "Color").on_hover_text("The color of this type.");
    if color != fish_type.color {
        cx.edit("Color", Edit::SetType(FishType { color, ..fish_type.clone() }));
    }
    let field = NameField {
        id: Id::new(("type name", fish_type.id)),
        name: &fish_type.name,
        label: "Type name",
        help: &format!("The name in plots and exports: unique, and not {ALL_SHARKS:?}."),
        width: ui.available_width() - REMOVE_BUTTON_ROOM,
    };
    field.ui(ui, cx, |name| Action::edit("Rename", Edit::SetType(FishType { name, ..fish_type.clone() })));
    if named(ui.button("🗑"), "Remove fish type").on_hover_text("Removes this type and its fish.").clicked() {
        cx.edit("Remove fish type", Edit::RemoveType(fish_type.id));
    }
}

fn model_ui(ui: &mut Ui, cx: &mut Cx<'_>, fish_type: &FishType, set_aside: &SetAside) {
    if let Some(heading) = Group::Schooling.heading() {
        heading_ui(ui, heading);
    }
    let set_model = |model| Edit::SetType(FishType { model, ..fish_type.clone() });
    let models = Model::choices(&cx.editor.document.scene().world);
    let choices = models.map(|model| Choice { value: model.label(), label: model.label(), help: model.help() });
    let mut label = fish_type.model.label();
    if row_ui(ui, "Model", "The rule that this type schools by.", |ui| choice_ui(ui, &mut label, &choices))
        && let Some(fresh) = models.into_iter().find(|model| model.label() == label)
    {
        cx.edit("Model", set_model(set_aside.model_like(fresh)));
    }

    let edit = |key: &str, value| {
        let mut model = fish_type.model;
        model.parameters_mut().set_value(key, value);
        set_model(model)
    };
    ParameterRows { owner: &fish_type.name, parameters: fish_type.model.parameters(), edit: &edit }
        .ui(ui, cx, |_| true);
}
