use egui::{TextEdit, Ui};

use crate::editor::Edit;
use crate::scene::params::{SCENE, WORLD};
use crate::scene::{Boundary, Dimensions, Scene};
use crate::ui::actions::{Action, Cx};
use crate::ui::commands::Command;
use crate::ui::layout::Tab;
use crate::ui::widgets::{choice_ui, heading_ui, named, params_ui, row_ui, triple_ui};

pub fn world_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let scene = cx.editor.document.scene();
    let (mut name, mut notes) = (scene.name.clone(), scene.notes.clone());
    let field = TextEdit::singleline(&mut name).hint_text("Scene name").char_limit(200).desired_width(f32::INFINITY);
    if named(ui.add(field), "Scene name").on_hover_text("The scene's name.").changed() {
        cx.edit("Scene name", Edit::Name(name));
    }
    let field = TextEdit::multiline(&mut notes).hint_text("Notes").desired_rows(2).desired_width(f32::INFINITY);
    if named(ui.add(field), "Notes").on_hover_text("Anything that whoever opens the scene should know.").changed() {
        cx.edit("Notes", Edit::Notes(notes));
    }

    heading_ui(ui, "Space");
    let mut world = scene.world;
    let dimensions =
        [(Dimensions::Two, "2D", "Fish swim in a plane."), (Dimensions::Three, "3D", "Fish swim in a volume.")];
    if row_ui(ui, "Dimensions", "Both views can show either.", |ui| choice_ui(ui, &mut world.dimensions, &dimensions)) {
        cx.act(Action::ShowTab(Tab::view_of(&world)));
    }
    let boundaries = [
        (Boundary::Tank, "Tank", "Fish steer away from the sides and never pass them."),
        (Boundary::Periodic, "Periodic", "A fish that leaves at one side comes back at the other."),
        (Boundary::Open, "Open", "Endless water; the box only says where fish start."),
    ];
    row_ui(ui, "Boundary", "What happens at the edge of the world.", |ui| {
        ui.spacing_mut().button_padding.x = 4.0;
        choice_ui(ui, &mut world.boundary, &boundaries)
    });
    let axes = 0..world.axes();
    triple_ui(
        ui,
        "Minimum",
        "u",
        "The lowest corner of the world; in the 2D canvas you can drag its sides.",
        &mut world.min,
        axes.clone(),
    );
    triple_ui(ui, "Maximum", "u", "The highest corner of the world.", &mut world.max, axes);
    params_ui(ui, WORLD, &mut world);
    if world != scene.world {
        cx.edit("World", Edit::World(world));
    }

    heading_ui(ui, "Run");
    let mut timing = Scene { time_step: scene.time_step, ..Scene::default() };
    if let Some(changed) = params_ui(ui, SCENE, &mut timing) {
        cx.edit(changed, Edit::TimeStep(timing.time_step));
    }
    let help = "The same seed gives the same run; restart to see the start that it gives.";
    row_ui(ui, "Seed", help, |ui| {
        // As text, since a drag field would round a large seed.
        let mut text = scene.seed.to_string();
        let field = named(ui.add(TextEdit::singleline(&mut text).desired_width(f32::INFINITY)), "Seed value")
            .on_hover_text(help);
        if let (true, Ok(seed)) = (field.changed(), format!("0{}", text.trim()).parse()) {
            cx.edit("Seed", Edit::Seed(seed));
        }
    });
    ui.add_space(4.0);
    Command::KeepPositions.plain_button_ui(ui, cx);
}
