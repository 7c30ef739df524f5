use egui::{DragValue, Ui};

use super::phase_diagram::PhaseDiagram;
use crate::scene::keys::{self, Key};
use crate::scene::params::Kind;
use crate::study::{Axis, Plan};
use crate::ui::actions::{Action, Cx};
use crate::ui::widgets::{choice_ui, hint_ui, named, number, row_ui, shorten};

/// More cells than this are too small to see or click; the command line has no such limit.
const MOST_CELLS: usize = 2500;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    One,
    Two,
    Ramp,
}

pub struct SweepPanel {
    mode: Mode,
    /// `None` until the user or the scene has picked a key.
    axes: [Option<Axis>; 2],
    steps: u64,
    replicates: usize,
    diagram: PhaseDiagram,
}

impl Default for SweepPanel {
    fn default() -> Self {
        Self { mode: Mode::Two, axes: [None, None], steps: 1000, replicates: 3, diagram: PhaseDiagram::default() }
    }
}

/// A range to start from: where Couzin's states lie for the two radii, else the slider's span.
fn axis_for(key: &Key) -> Axis {
    let (low, high) = (*key.spec.comfortable.start(), *key.spec.comfortable.end());
    let (from, to, step) = match (key.spec.key, key.spec.kind) {
        ("orientation_radius", _) => (1.0, 5.0, 0.5),
        ("attraction_radius", _) => (6.0, 26.0, 4.0),
        ("count", _) => (25.0, 200.0, 25.0),
        (_, Kind::Switch) => (0.0, 1.0, 1.0),
        _ => (low, high, (high - low) / 10.0),
    };
    Axis { key: key.name.clone(), from, to, step }
}

impl SweepPanel {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        super::two_part_ui(
            ui,
            &mut (self, cx),
            244.0,
            |ui, (panel, cx)| panel.controls_ui(ui, cx),
            |ui, (panel, cx)| panel.diagram.ui(ui, cx),
        );
    }

    fn controls_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (scene, lab) = (cx.editor.document.scene(), &cx.editor.sweep);
        let keys: Vec<Key> = keys::all(scene).into_iter().filter(|key| Plan::can_vary(&key.name)).collect();
        let modes = [
            (Mode::One, "One key", "A fresh run for each value of one parameter."),
            (Mode::Two, "Two keys", "A fresh run for each pair of values: a phase diagram."),
            (
                Mode::Ramp,
                "Ramp",
                "The same fish go up through the values and down again, which shows collective memory.",
            ),
        ];
        ui.horizontal(|ui| choice_ui(ui, &mut self.mode, &modes));
        let shown = if self.mode == Mode::Two { 2 } else { 1 };
        for (index, slot) in self.axes.iter_mut().enumerate().take(shown) {
            let first_choice = || {
                keys.iter()
                    .filter(|key| {
                        ["orientation_radius", "attraction_radius", "alignment", "cohesion"].contains(&key.spec.key)
                    })
                    .chain(&keys)
                    .nth(index)
            };
            *slot = slot
                .take()
                .filter(|axis| keys.iter().any(|key| key.name == axis.key))
                .or_else(|| first_choice().map(axis_for));
            slot.iter_mut().for_each(|axis| axis_ui(ui, ["First", "Second"][index], axis, &keys));
        }
        let help = "The steps at each value; measures are means over the last half.";
        row_ui(ui, "Steps", help, |ui| {
            named(ui.add(DragValue::new(&mut self.steps).range(1..=10_000_000).speed(10)), "Sweep steps")
                .on_hover_text(help)
        });
        let help = "How many seeds each value is run with.";
        row_ui(ui, "Replicates", help, |ui| {
            named(ui.add(DragValue::new(&mut self.replicates).range(1..=1000).speed(0.1)), "Sweep replicates")
                .on_hover_text(help)
        });

        let axes = self.axes.iter().take(shown).flatten().cloned().collect();
        let plan = match Plan::new(scene.clone(), axes, self.mode == Mode::Ramp, self.steps, self.replicates) {
            Ok(plan) if plan.cells() > MOST_CELLS => {
                Err(format!("This tab shows up to {MOST_CELLS} cells. Use larger steps, or the command line."))
            }
            plan => plan.map_err(|error| error.to_string()),
        };
        ui.horizontal(|ui| match (lab.progress(), &plan) {
            (Some(progress), _) => {
                if ui.button("Stop").on_hover_text("Stops, and keeps the results so far.").clicked() {
                    cx.act(Action::CancelSweep);
                }
                ui.add(egui::ProgressBar::new(progress).show_percentage());
            }
            (None, Ok(plan)) => {
                if ui
                    .add(egui::Button::new("Run sweep").selected(true))
                    .on_hover_text(format!("Plays {} runs on every core.", plan.runs()))
                    .clicked()
                {
                    cx.act(Action::StartSweep(plan.clone()));
                }
                if ui
                    .button("Copy command")
                    .on_hover_text("Copies the command line that gives the same results.")
                    .clicked()
                {
                    let document = &cx.editor.document;
                    let file = document
                        .origin
                        .path
                        .clone()
                        .unwrap_or_else(|| document.suggest_path(".ron"))
                        .display()
                        .to_string();
                    ui.ctx().copy_text(plan.command_line(&file));
                    let is_saved = document.origin.path.is_some() && !document.is_dirty();
                    cx.act(Action::Notify(if is_saved {
                        "Command copied.".into()
                    } else {
                        format!("Command copied. Save the scene as {file} before you run it.")
                    }));
                }
            }
            (None, Err(problem)) => hint_ui(ui, problem),
        });
    }
}

fn axis_ui(ui: &mut Ui, which: &str, axis: &mut Axis, keys: &[Key]) {
    let menu = egui::ComboBox::from_id_salt(which)
        .width(ui.available_width())
        .height(320.0)
        .selected_text(shorten(&axis.key, 32))
        .show_ui(ui, |ui| {
            for key in keys {
                if ui
                    .selectable_label(key.name == axis.key, &key.name)
                    .on_hover_text(format!("{} Now {}.", key.spec.help, key.value))
                    .clicked()
                {
                    *axis = axis_for(key);
                }
            }
        });
    named(menu.response, &format!("{which} key")).on_hover_text("The parameter to vary.");
    ui.horizontal(|ui| {
        for (label, value, help) in [
            ("from", &mut axis.from, "The first value."),
            ("to", &mut axis.to, "The last value."),
            ("by", &mut axis.step, "The step between values."),
        ] {
            ui.label(label);
            named(ui.add(number(value).speed(0.05)), &format!("{which} {label}")).on_hover_text(help);
        }
    });
}
