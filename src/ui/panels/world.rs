//! The World panel: the scene's name and notes, its space and its clock.

use egui::{Id, TextEdit, Ui};

use crate::editor::Edit;
use crate::scene::{Boundary, Dimensions, MAX_NAME_CHARS, Scene, World};
use crate::ui::actions::command_buttons::plain_button_ui;
use crate::ui::actions::{Action, Cx};
use crate::ui::commands::Command;
use crate::ui::tab::Tab;
use crate::ui::widgets::{Choice, Triple, choice_ui, heading_ui, named, parameter_sections_ui, row_ui};

const NOTES_ROWS: usize = 2;
/// Less than the usual, so that all three fit in one row.
const BOUNDARY_BUTTON_PADDING: f32 = 4.0;
const SPACE_ABOVE_BUTTON: f32 = 4.0;

const DIMENSIONS: [Choice<Dimensions>; 2] = [
    Choice { value: Dimensions::Two, label: "2D", help: "Fish swim in a plane." },
    Choice { value: Dimensions::Three, label: "3D", help: "Fish swim in a volume." },
];
const BOUNDARIES: [Choice<Boundary>; 3] = [
    Choice { value: Boundary::Tank, label: "Tank", help: "Fish steer away from the sides and never pass them." },
    Choice {
        value: Boundary::Periodic,
        label: "Periodic",
        help: "A fish that leaves at one side comes back at the other.",
    },
    Choice { value: Boundary::Open, label: "Open", help: "Endless water; the box only says where fish start." },
];

pub fn world_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let scene = cx.editor.document.scene();
    words_ui(ui, cx, scene);
    heading_ui(ui, "Space");
    space_ui(ui, cx, &scene.world);
    heading_ui(ui, "Run");
    time_step_ui(ui, cx, scene.time_step);
    seed_ui(ui, cx, scene.seed);
    ui.add_space(SPACE_ABOVE_BUTTON);
    plain_button_ui(ui, cx, Command::KeepPositions);
}

fn words_ui(ui: &mut Ui, cx: &mut Cx<'_>, scene: &Scene) {
    let mut name = scene.name.clone();
    let field =
        TextEdit::singleline(&mut name).hint_text("Scene name").char_limit(MAX_NAME_CHARS).desired_width(f32::INFINITY);
    if named(ui.add(field), "Scene name").on_hover_text("The scene's name.").changed() {
        cx.edit("Scene name", Edit::Name(name));
    }
    let mut notes = scene.notes.clone();
    let field =
        TextEdit::multiline(&mut notes).hint_text("Notes").desired_rows(NOTES_ROWS).desired_width(f32::INFINITY);
    if named(ui.add(field), "Notes").on_hover_text("Anything that whoever opens the scene should know.").changed() {
        cx.edit("Notes", Edit::Notes(notes));
    }
}

fn space_ui(ui: &mut Ui, cx: &mut Cx<'_>, original: &World) {
    let mut world = *original;
    dimensions_ui(ui, cx, &mut world);
    row_ui(ui, "Boundary", "What happens at the edge of the world.", |ui| {
        ui.spacing_mut().button_padding.x = BOUNDARY_BUTTON_PADDING;
        choice_ui(ui, &mut world.boundary, &BOUNDARIES);
    });
    let help = "The lowest corner of the world; in the 2D canvas you can drag its sides.";
    Triple { label: "Minimum", unit: "u", help, axes: 0..world.axes() }.ui(ui, &mut world.min);
    let help = "The highest corner of the world.";
    Triple { label: "Maximum", unit: "u", help, axes: 0..world.axes() }.ui(ui, &mut world.max);
    parameter_sections_ui(ui, &mut world, |_| true);
    if world != *original {
        cx.edit("World", Edit::World(world));
    }
}

/// A change brings up the view that suits it, but only in the next frame, when the document has accepted it.
fn dimensions_ui(ui: &mut Ui, cx: &mut Cx<'_>, world: &mut World) {
    let memory_id = Id::new("dimensions asked for");
    let asked_for = ui.data_mut(|data| data.remove_temp::<Option<Dimensions>>(memory_id)).flatten();
    if asked_for == Some(world.dimensions) {
        cx.act(Action::ShowTab(Tab::view_of(world)));
    }
    let help = "Both views can show either.";
    if row_ui(ui, "Dimensions", help, |ui| choice_ui(ui, &mut world.dimensions, &DIMENSIONS)) {
        ui.data_mut(|data| data.insert_temp(memory_id, Some(world.dimensions)));
    }
}

fn time_step_ui(ui: &mut Ui, cx: &mut Cx<'_>, time_step: f32) {
    // An empty scene stands in for the document's, which would be costly to copy in every frame.
    let mut stand_in = Scene { time_step, ..Scene::default() };
    if let Some(changed) = parameter_sections_ui(ui, &mut stand_in, |_| true) {
        cx.edit(changed.label, Edit::TimeStep(stand_in.time_step));
    }
}

fn seed_ui(ui: &mut Ui, cx: &mut Cx<'_>, seed: u64) {
    let help = "The same seed gives the same run; restart to see the start that it gives.";
    row_ui(ui, "Seed", help, |ui| {
        // As text, since a drag field would round a large seed.
        let mut text = seed.to_string();
        let field = ui.add(TextEdit::singleline(&mut text).desired_width(f32::INFINITY));
        // The zero in front lets an emptied field read as 0.
        if named(field, "Seed value").on_hover_text(help).changed()
            && let Ok(typed) = format!("0{}", text.trim()).parse()
        {
            cx.edit("Seed", Edit::Seed(typed));
        }
    });
}
