//! The page for several objects. It edits those of them that the document has.

use std::collections::HashMap;

use egui::Ui;

use super::standing::Standing;
use crate::editor::{Edit, Editor, Placing};
use crate::geometry::Bounds;
use crate::scene::params::{Role, Spec};
use crate::scene::{KindTag, Object, ObjectId, Scene, tidy};
use crate::ui::actions::Cx;
use crate::ui::widgets::{Triple, heading_ui, hint_ui, parameter_rows_ui};

pub fn group_ui(ui: &mut Ui, cx: &mut Cx<'_>, ids: &[ObjectId]) {
    ui.strong(format!("Selected: {} objects", ids.len()));
    fields_ui(ui, cx);
    // Last, since the first edit takes them away, and the fields must not move under the pointer.
    ui.scope(|ui| standings_ui(ui, cx.editor, ids));
}

fn fields_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let objects = cx.editor.document.selected_objects();
    if objects.is_empty() {
        return;
    }
    position_ui(ui, cx, &objects);
    for &tag in KindTag::ALL {
        let of_kind: Vec<&Object> = objects.iter().copied().filter(|object| object.kind.tag() == tag).collect();
        shared_parameters_ui(ui, cx, &of_kind);
    }
}

fn standings_ui(ui: &mut Ui, editor: &Editor, ids: &[ObjectId]) {
    let drawn = objects_by_id(editor.shown_scene());
    let in_document = objects_by_id(editor.document.scene());
    let standing_of = |id| Standing::of(drawn.get(id).copied(), in_document.get(id).copied());
    let standings: Vec<Standing> = ids.iter().map(standing_of).collect();
    for standing in Standing::ALL {
        let count = standings.iter().filter(|&&other| other == standing).count();
        if count > 0
            && let Some(hint) = standing.group_hint(count)
        {
            hint_ui(ui, &hint);
        }
    }
}

fn objects_by_id(scene: &Scene) -> HashMap<ObjectId, &Object> {
    scene.objects.iter().map(|object| (object.id, object)).collect()
}

fn position_ui(ui: &mut Ui, cx: &mut Cx<'_>, objects: &[&Object]) {
    let middle = tidy(Bounds::around(objects.iter().map(|object| object.transform.position)).center());
    let axes = 0..cx.editor.document.scene().world.axes();
    let fields = Triple { label: "Position", unit: "u", help: "The middle of the group.", axes };
    let mut new_middle = middle;
    if fields.ui(ui, new_middle.as_mut()) {
        let shift = new_middle - middle;
        let shifted =
            |object: &Object| Placing { position: Some(object.transform.position + shift), ..Placing::default() };
        cx.edit("Move", Edit::Place(objects.iter().map(|object| (object.id, shifted(object))).collect()));
    }
}

/// Each object keeps the shape that it has.
fn is_shared(spec: &Spec) -> bool {
    spec.role != Role::Shape
}

/// The rows show the values of the first of `of_kind`, and one that is changed goes to them all.
fn shared_parameters_ui(ui: &mut Ui, cx: &mut Cx<'_>, of_kind: &[&Object]) {
    let Some(first) = of_kind.first() else { return };
    let mut settings = first.kind.clone();
    if !settings.parameters().values().iter().any(|(spec, _)| is_shared(spec)) {
        return;
    }
    heading_ui(ui, &format!("All selected {}s", first.descriptor().label.to_lowercase()));
    if let Some(spec) = parameter_rows_ui(ui, settings.parameters_mut(), is_shared)
        && let Some(value) = settings.parameters().value(spec.key)
    {
        let mut changed: Vec<Object> = of_kind.iter().copied().cloned().collect();
        for object in &mut changed {
            object.kind.parameters_mut().set_value(spec.key, value);
        }
        cx.edit(spec.label, Edit::SetObjects(changed));
    }
}
