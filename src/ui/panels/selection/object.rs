//! The page for one object. It shows and edits the document's values, whatever moment the view shows.

use egui::{Id, Ui};

use super::standing::Standing;
use crate::editor::Edit;
use crate::scene::{Object, ObjectId, Scene, World};
use crate::ui::actions::Cx;
use crate::ui::widgets::{NameField, Triple, hint_ui, parameter_sections_ui, shorten};

const MOST_TITLE_CHARS: usize = 40;

pub fn object_ui(ui: &mut Ui, cx: &mut Cx<'_>, id: ObjectId) {
    let scene = cx.editor.document.scene();
    let drawn = cx.editor.shown_scene().object(id);
    let in_document = scene.object(id);
    let standing = Standing::of(drawn, in_document);
    let Some(original) = in_document else {
        if let Some(drawn) = drawn {
            ui.strong(format!("Selected: {}", shorten(&drawn.name, MOST_TITLE_CHARS)));
        }
        standing_ui(ui, standing);
        return;
    };

    let mut object = original.clone();
    // In a scope of their own, remarks that come and go do not change the id of a field that is being dragged.
    let header = ui.scope(|ui| name_ui(ui, scene, &mut object));
    let placed = transform_ui(ui, &scene.world, &mut object);
    let parameter = parameter_sections_ui(ui, object.kind.parameters_mut(), |_| true).map(|spec| spec.label);
    // Last, since the first edit takes it away, and the fields must not move under the pointer.
    ui.scope(|ui| standing_ui(ui, standing));
    if let Some(undo_name) = header.inner.or(parameter).or(placed) {
        cx.edit(undo_name, Edit::SetObjects(vec![object]));
    }
}

fn standing_ui(ui: &mut Ui, standing: Standing) {
    if let Some(hint) = standing.hint() {
        hint_ui(ui, hint);
    }
}

/// This and the next give the name of the undo step for what they changed.
fn name_ui(ui: &mut Ui, scene: &Scene, object: &mut Object) -> Option<&'static str> {
    let row = ui.horizontal(|ui| {
        ui.strong("Selected:");
        let field = NameField {
            id: Id::new(("object name", object.id)),
            name: &object.name,
            scene,
            label: "Object name",
            help: "The name in the scene's file and in keys, which no other object or fish type may have.",
            width: f32::INFINITY,
        };
        field.ui(ui)
    });
    let renaming = row.inner;
    renaming.problem_ui(ui);
    object.name = renaming.new_name?;
    Some("Rename object")
}

fn transform_ui(ui: &mut Ui, world: &World, object: &mut Object) -> Option<&'static str> {
    let descriptor = object.descriptor();
    let transform = &mut object.transform;
    let mut undo_name = None;

    let position =
        Triple { label: descriptor.position_label, unit: "u", help: descriptor.position_help, axes: 0..world.axes() };
    if position.ui(ui, transform.position.as_mut()) {
        undo_name = Some("Move");
    }
    // In a flat world, things turn only about z.
    let turning_axes = if world.is_flat() { 2..3 } else { 0..3 };
    let rotation = Triple { label: "Rotation", unit: "°", help: "Turns about x, then y, then z.", axes: turning_axes };
    if rotation.ui(ui, transform.rotation.as_mut()) {
        undo_name = Some("Rotate");
    }
    if let Some(scaling) = &descriptor.scaling {
        let scale = Triple { label: "Scale", unit: scaling.unit, help: scaling.help, axes: 0..world.axes() };
        if scale.ui(ui, transform.scale.as_mut()) {
            undo_name = Some("Scale");
        }
    }
    undo_name
}
