//! What to sweep, and the buttons that start and stop it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use egui::{Button, DragValue, ProgressBar, Ui};

use super::axis::{axis_ui, first_choice};
use crate::scene::Scene;
use crate::scene::keys::{self, Key};
use crate::study::{Axis, Plan};
use crate::ui::actions::{Action, Cx};
use crate::ui::widgets::{Choice, choice_ui, hint_ui, named, row_ui};

/// More cells than this are too small to see or click; the command line has no such limit.
const MOST_CELLS: usize = 2500;
const DEFAULT_STEPS: u64 = 1000;
const STEPS: RangeInclusive<u64> = 1..=10_000_000;
const STEPS_DRAG_SPEED: f64 = 10.0;
const DEFAULT_REPLICATES: usize = 3;
const REPLICATES: RangeInclusive<usize> = 1..=1000;
const REPLICATES_DRAG_SPEED: f64 = 0.1;
const AXIS_NAMES: [&str; 2] = ["First", "Second"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    OneKey,
    TwoKeys,
    Ramp,
}

const MODES: [Choice<Mode>; 3] = [
    Choice { value: Mode::OneKey, label: "One key", help: "A fresh run for each value of one parameter." },
    Choice { value: Mode::TwoKeys, label: "Two keys", help: "A fresh run for each pair of values: a phase diagram." },
    Choice {
        value: Mode::Ramp,
        label: "Ramp",
        help: "The same fish go up through the values and down again, which shows collective memory.",
    },
];

pub struct Controls {
    mode: Mode,
    /// `None` until the user or the scene has picked a key. The second is kept while the mode has no use for it.
    axes: [Option<Axis>; 2],
    steps: u64,
    replicates: usize,
    /// The scene that the axes' keys are of.
    keyed_in: Arc<Scene>,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            mode: Mode::TwoKeys,
            axes: [None, None],
            steps: DEFAULT_STEPS,
            replicates: DEFAULT_REPLICATES,
            keyed_in: Arc::default(),
        }
    }
}

impl Controls {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let scene = cx.editor.document.scene();
        ui.horizontal(|ui| choice_ui(ui, &mut self.mode, &MODES));
        self.follow_renames(scene);
        self.axes_ui(ui, scene);
        self.effort_ui(ui);
        ui.horizontal(|ui| {
            if let Some(progress) = cx.editor.sweep.progress() {
                progress_ui(ui, cx, progress);
                return;
            }
            match self.plan(scene) {
                Ok(plan) => start_ui(ui, cx, &plan),
                Err(problem) => hint_ui(ui, &problem),
            }
        });
    }

    fn axis_count(&self) -> usize {
        if self.mode == Mode::TwoKeys { 2 } else { 1 }
    }

    /// An axis stays with its fish type or object, whatever that is called now.
    fn follow_renames(&mut self, scene: &Arc<Scene>) {
        if Arc::ptr_eq(&self.keyed_in, scene) {
            return;
        }
        let before = std::mem::replace(&mut self.keyed_in, scene.clone());
        for axis in self.axes.iter_mut().flatten() {
            if let Some(key) = keys::renamed(&axis.key, &before, scene) {
                axis.key = key;
            }
        }
    }

    fn axes_ui(&mut self, ui: &mut Ui, scene: &Scene) {
        let keys: Vec<Key> = keys::all(scene).into_iter().filter(|key| Plan::can_vary(key.spec)).collect();
        let axis_count = self.axis_count();
        for (place, slot) in self.axes.iter_mut().enumerate().take(axis_count) {
            let has_known_key = slot.as_ref().is_some_and(|axis| keys.iter().any(|key| key.name == axis.key));
            if !has_known_key {
                *slot = first_choice(&keys, place);
            }
            if let Some(axis) = slot {
                axis_ui(ui, AXIS_NAMES[place], axis, &keys);
            }
        }
    }

    fn effort_ui(&mut self, ui: &mut Ui) {
        let help = "The steps at each value; measures are means over the last half.";
        let field = DragValue::new(&mut self.steps).range(STEPS).speed(STEPS_DRAG_SPEED);
        row_ui(ui, "Steps", help, |ui| named(ui.add(field), "Sweep steps").on_hover_text(help));

        let help = "How many seeds each value is run with.";
        let field = DragValue::new(&mut self.replicates).range(REPLICATES).speed(REPLICATES_DRAG_SPEED);
        row_ui(ui, "Replicates", help, |ui| named(ui.add(field), "Sweep replicates").on_hover_text(help));
    }

    /// The plan that the controls describe, or why this tab cannot run it.
    fn plan(&self, scene: &Arc<Scene>) -> Result<Plan, String> {
        let axes = self.axes.iter().take(self.axis_count()).flatten().cloned().collect();
        let plan = Plan::new(scene.clone(), axes, self.mode == Mode::Ramp, self.steps, self.replicates)
            .map_err(|error| error.to_string())?;
        if plan.cells() > MOST_CELLS {
            return Err(format!("This tab shows up to {MOST_CELLS} cells. Use larger steps, or the command line."));
        }
        Ok(plan)
    }
}

fn progress_ui(ui: &mut Ui, cx: &mut Cx<'_>, progress: f32) {
    if ui.button("Stop").on_hover_text("Stops, and keeps the results so far.").clicked() {
        cx.act(Action::CancelSweep);
    }
    ui.add(ProgressBar::new(progress).show_percentage());
}

fn start_ui(ui: &mut Ui, cx: &mut Cx<'_>, plan: &Plan) {
    let run = ui.add(Button::new("Run sweep").selected(true));
    if run.on_hover_text(format!("Plays {} runs on every core.", plan.runs())).clicked() {
        cx.act(Action::StartSweep(plan.clone()));
    }
    if ui.button("Copy command").on_hover_text("Copies the command line that gives the same results.").clicked() {
        copy_command(ui, cx, plan);
    }
}

fn copy_command(ui: &Ui, cx: &mut Cx<'_>, plan: &Plan) {
    let document = &cx.editor.document;
    let path = document.file.path.clone().unwrap_or_else(|| document.suggest_path(".ron"));
    let path = path.display().to_string();
    ui.ctx().copy_text(plan.command_line(&path));
    let is_saved = document.file.path.is_some() && !document.is_dirty();
    let notice = if is_saved {
        "Command copied.".to_owned()
    } else {
        format!("Command copied. Save the scene as {path} before you run it.")
    };
    cx.act(Action::Notify(notice));
}
