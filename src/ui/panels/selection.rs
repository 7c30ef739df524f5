use egui::Ui;
use glam::Vec3;

use crate::editor::{Edit, Selection};
use crate::geometry::{rock, seaweed};
use crate::scene::Object;
use crate::scene::params::SHARK;
use crate::ui::actions::Cx;
use crate::ui::commands::Command;
use crate::ui::widgets::{heading_ui, hint_ui, named, params_ui, row_ui, triple_ui};

pub fn selection_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let document = &cx.editor.document;
    match &document.selection {
        Selection::Nothing => {
            if !document.scene().notes.is_empty() {
                ui.strong(&document.scene().name);
                ui.label(&document.scene().notes);
                ui.add_space(6.0);
            }
            return hint_ui(ui, "Click a fish to see why it turns, or an object to move it and edit its numbers.");
        }
        Selection::Fish(id) => return super::fish::fish_ui(ui, cx, *id),
        Selection::Objects(indices) if indices.len() == 1 => object_ui(ui, cx, indices[0]),
        Selection::Objects(indices) => group_ui(ui, cx, indices),
    }
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        [Command::Duplicate, Command::Delete].into_iter().for_each(|command| command.plain_button_ui(ui, cx))
    });
}

fn object_ui(ui: &mut Ui, cx: &mut Cx<'_>, index: usize) {
    let scene = cx.editor.document.scene();
    let (original, axes) = (scene.objects[index], scene.world.axes());
    ui.strong(format!("Selected: {}", scene.object_name(index)));
    let [mut position, mut rotation, mut scale] = original.transform().map(|vector| vector.to_array());
    let (is_shark, turns) = (matches!(original, Object::Shark(_)), if scene.world.is_flat() { 2..3 } else { 0..3 });
    let mut changed = None;
    ui.push_id(index, |ui| {
        let (label, help) = if is_shark {
            ("Start", "Where the shark starts.")
        } else {
            ("Position", "The middle of the object's base.")
        };
        changed = triple_ui(ui, label, "u", help, &mut position, 0..axes).then_some("Move");
        changed = triple_ui(ui, "Rotation", "°", "Turns about x, then y, then z.", &mut rotation, turns)
            .then_some("Rotate")
            .or(changed);
        let (unit, help) = match original {
            Object::Wall(_) => ("u", "Length, thickness and height."),
            Object::Rock(_) => ("u", "The radius along each of the rock's own axes."),
            _ => ("×", "How much the plant is enlarged."),
        };
        changed = (!is_shark && triple_ui(ui, "Scale", unit, help, &mut scale, 0..axes)).then_some("Scale").or(changed);
        let mut object = original.with_transform([position, rotation, scale].map(Vec3::from));
        let mut template_ui = |template: &mut u32, count: usize| {
            let help = "Which of the built-in shapes this is.";
            let field = egui::DragValue::new(template).range(0..=count - 1).speed(0.05);
            row_ui(ui, "Template", help, |ui| named(ui.add(field), "Template value").on_hover_text(help))
                .changed()
                .then_some("Template")
        };
        let specific = match &mut object {
            Object::Rock(prop) => template_ui(&mut prop.template, rock::TEMPLATES),
            Object::Seaweed(prop) => template_ui(&mut prop.template, seaweed::TEMPLATES),
            Object::Wall(_) => None,
            Object::Shark(shark) => {
                heading_ui(ui, "Hunting");
                params_ui(ui, SHARK, shark)
            }
        };
        if let Some(name) = specific.or(changed) {
            cx.edit(name, Edit::SetObjects(vec![(index, object)]));
        }
    });
}

fn group_ui(ui: &mut Ui, cx: &mut Cx<'_>, indices: &[usize]) {
    let scene = cx.editor.document.scene();
    ui.strong(format!("Selected: {} objects", indices.len()));
    let objects = || indices.iter().map(|&index| (index, scene.objects[index]));
    let center = crate::editor::factory::tidy(
        crate::geometry::Bounds::around(objects().map(|(_, object)| object.position())).center(),
    );
    let mut moved = center.to_array();
    if triple_ui(ui, "Position", "u", "The middle of the group.", &mut moved, 0..scene.world.axes()) {
        let shift = Vec3::from(moved) - center;
        cx.edit(
            "Move",
            Edit::SetObjects(
                objects().map(|(index, object)| (index, object.moved_to(object.position() + shift))).collect(),
            ),
        );
    }
    let sharks: Vec<_> = scene.sharks().filter(|(index, _)| indices.contains(index)).collect();
    if let Some(&(_, &(mut first))) = sharks.first() {
        heading_ui(ui, "All selected sharks");
        if let Some(param) =
            params_ui(ui, SHARK, &mut first).and_then(|label| SHARK.iter().find(|param| param.spec.label == label))
        {
            let changed = sharks.iter().map(|&(index, &(mut shark))| {
                (param.set)(&mut shark, (param.get)(&first));
                (index, Object::Shark(shark))
            });
            cx.edit(param.spec.label, Edit::SetObjects(changed.collect()));
        }
    }
}
