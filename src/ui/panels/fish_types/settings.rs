//! The settings of one fish type.

use egui::{Id, Ui};

use super::set_aside::SetAside;
use super::spawn::spawn_ui;
use crate::editor::Edit;
use crate::export::traits_csv;
use crate::scene::params::{Group, with_value};
use crate::scene::{ALL_SHARKS, Body, BurstCoast, FishType, MAX_NAME_CHARS, Model, Pattern};
use crate::ui::actions::{Action, Cx};
use crate::ui::widgets::{
    Choice, NameField, ParameterRows, choice_ui, csv_button_ui, fold_ui, heading_ui, hex_field_ui, hint_ui, menu_ui,
    named, row_ui, shorten, text_field_ui,
};

/// What the name leaves free for the button beside it.
const REMOVE_BUTTON_ROOM: f32 = 32.0;
const SWATCH_WIDTH: f32 = 22.0;
const SPACE_ABOVE_FOLDS: f32 = 4.0;
const MOST_MATES_CHARS: usize = 60;
/// The sections that are closed until they are wanted, in their order.
const FOLDED: [Group; 5] = [Group::Kicks, Group::Swimming, Group::Neighbors, Group::Fear, Group::Individuals];

/// The few settings that matter most come first. A fold is open or closed for all types alike, but the fields in it
/// are each type's own.
pub fn settings_ui(ui: &mut Ui, cx: &mut Cx<'_>, fish_type: &FishType, set_aside: &SetAside) {
    let edit_body = |key: &str, value| Edit::SetType(with_value(fish_type, key, value));
    let edit_model = |key: &str, value| {
        let mut model = fish_type.model;
        model.parameters_mut().set_value(key, value);
        set_model(fish_type, model)
    };
    let body = ParameterRows {
        owner: &fish_type.name,
        key_start: Some(&fish_type.name),
        parameters: fish_type,
        fish_type: Some(fish_type),
        edit: &edit_body,
    };
    let model = ParameterRows { parameters: fish_type.model.parameters(), edit: &edit_model, ..body };
    let rows_ui = |ui: &mut Ui, cx: &mut Cx<'_>, group: Group| {
        for rows in [&body, &model] {
            rows.ui(ui, cx, |spec| spec.group == group);
        }
    };

    ui.push_id(fish_type.id, |ui| {
        ui.horizontal(|ui| identity_ui(ui, cx, fish_type));
        rows_ui(ui, cx, Group::General);
        model_choice_ui(ui, cx, fish_type, set_aside);
        rows_ui(ui, cx, Group::Schooling);
    });
    ui.add_space(SPACE_ABOVE_FOLDS);
    for group in FOLDED {
        let Some(heading) = group.heading().filter(|_| body.has(cx, group) || model.has(cx, group)) else { continue };
        type_fold_ui(ui, heading, fish_type, |ui| {
            rows_ui(ui, cx, group);
            match group {
                Group::Neighbors => group_ui(ui, cx, fish_type),
                Group::Individuals => traits_button_ui(ui, cx),
                _ => {}
            }
        });
    }
    type_fold_ui(ui, "Looks", fish_type, |ui| looks_ui(ui, cx, fish_type));
    type_fold_ui(ui, "Start", fish_type, |ui| spawn_ui(ui, cx, fish_type, set_aside));
}

fn type_fold_ui(ui: &mut Ui, heading: &str, fish_type: &FishType, contents: impl FnOnce(&mut Ui)) {
    fold_ui(ui, heading, |ui| {
        ui.push_id(fish_type.id, contents);
    });
}

/// The color, the name and the button that removes the type.
fn identity_ui(ui: &mut Ui, cx: &mut Cx<'_>, fish_type: &FishType) {
    let recolor = |color| Action::edit("Color", Edit::SetType(FishType { color, ..fish_type.clone() }));
    let mut color = fish_type.color;
    ui.spacing_mut().interact_size.x = SWATCH_WIDTH;
    named(ui.color_edit_button_srgb(&mut color.0), "Color").on_hover_text("The color of this type.");
    if color != fish_type.color {
        cx.act(recolor(color));
    }
    hex_field_ui(ui, cx, Id::new(("type color", fish_type.id)), fish_type.color, recolor);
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

fn looks_ui(ui: &mut Ui, cx: &mut Cx<'_>, fish_type: &FishType) {
    let bodies = Body::ALL.map(|body| Choice { value: body, label: body.label(), help: body.help() });
    let patterns = Pattern::ALL.map(|pattern| Choice { value: pattern, label: pattern.label(), help: pattern.help() });
    let mut looks = fish_type.looks;
    row_ui(ui, "Body", "The shape that it is drawn and exported with.", |ui| {
        menu_ui(ui, "Body shape", &mut looks.body, &bodies)
    });
    row_ui(ui, "Pattern", "Its markings.", |ui| menu_ui(ui, "Markings", &mut looks.pattern, &patterns));
    if looks != fish_type.looks {
        cx.edit("Looks", Edit::SetType(FishType { looks, ..fish_type.clone() }));
    }
}

fn set_model(fish_type: &FishType, model: Model) -> Edit {
    Edit::SetType(FishType { model, ..fish_type.clone() })
}

fn model_choice_ui(ui: &mut Ui, cx: &mut Cx<'_>, fish_type: &FishType, set_aside: &SetAside) {
    if let Some(heading) = Group::Schooling.heading() {
        heading_ui(ui, heading);
    }
    let models = Model::choices(&cx.editor.document.scene().world).map(|model| match model {
        Model::BurstCoast(_) => Model::BurstCoast(BurstCoast::for_length(fish_type.length)),
        Model::Couzin(_) | Model::Boids(_) => model,
    });
    let choices = models.map(|model| Choice { value: model.label(), label: model.title(), help: model.help() });
    let mut label = fish_type.model.label();
    if ui.horizontal_wrapped(|ui| choice_ui(ui, &mut label, &choices)).inner
        && let Some(fresh) = models.into_iter().find(|model| model.label() == label)
    {
        cx.edit("Model", set_model(fish_type, set_aside.model_like(fresh)));
    }
}

/// The name of its group, and whom that makes it school with. Alone in its scene, a type has nobody to join.
fn group_ui(ui: &mut Ui, cx: &mut Cx<'_>, fish_type: &FishType) {
    let fish_types = &cx.editor.document.scene().fish_types;
    if fish_types.len() == 1 {
        return;
    }
    let read = |text: &str| {
        let group = text.trim().to_owned();
        if group.chars().count() > MAX_NAME_CHARS {
            return Err(format!("write at most {MAX_NAME_CHARS} characters"));
        }
        Ok(Action::edit("Group", Edit::SetType(FishType { group, ..fish_type.clone() })))
    };
    let help = "Types with the same group school together, and are measured together too. Empty is no group.";
    row_ui(ui, "Group", help, |ui| text_field_ui(ui, cx, "Group name", &fish_type.group, read).on_hover_text(help));
    let mates = fish_types.iter().filter(|other| other.id != fish_type.id && other.schools_with(fish_type));
    let names: Vec<&str> = mates.map(|mate| mate.name.as_str()).collect();
    if !names.is_empty() {
        hint_ui(ui, &format!("Schools with {}", shorten(&names.join(", "), MOST_MATES_CHARS)));
    } else if !fish_type.group.is_empty() {
        hint_ui(ui, "No other type has this group yet.");
    }
}

fn traits_button_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let editor = cx.editor;
    let table = || Some((editor.suggest_path("-traits.csv"), traits_csv(editor.playback.frame())));
    csv_button_ui(ui, cx, "Traits…", "Saves what every fish in the view has drawn for itself, as CSV.", table);
}
