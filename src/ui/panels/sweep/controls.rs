//! What to sweep, and the buttons that start and stop it.

use std::sync::Arc;

use egui::{Button, ProgressBar, Ui};

use super::axis::{Remembered, first_choice, key_ui, values_ui};
use crate::scene::Scene;
use crate::scene::keys::{self, Key};
use crate::study::{Axis, Plan, Values};
use crate::ui::actions::{Action, Cx, SweepSetting};
use crate::ui::widgets::{Choice, NumberField, Numbers, choice_ui, hint_ui, row_ui};

/// More cells than this are too small to see or click; the command line has no such limit.
const MOST_CELLS: usize = 2500;
const DEFAULT_STEPS: u64 = 1000;
const STEPS: Numbers = Numbers::whole(1.0..=10_000_000.0, "");
const STEPS_DRAG_SPEED: f64 = 10.0;
const DEFAULT_REPLICATES: usize = 3;
const REPLICATES: Numbers = Numbers::whole(1.0..=1000.0, "");
const REPLICATES_DRAG_SPEED: f64 = 0.1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    NoKey,
    OneKey,
    TwoKeys,
    Ramp,
}

const MODES: [Choice<Mode>; 4] = [
    Choice { value: Mode::NoKey, label: "No key", help: "The scene as it is, with several seeds." },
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
    remembered: Remembered,
    pub steps: u64,
    pub replicates: usize,
    /// The scene that the axes' keys are of.
    keyed_in: Arc<Scene>,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            mode: Mode::TwoKeys,
            axes: [None, None],
            remembered: Remembered::new(),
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
        self.axes_ui(ui, cx, scene);
        self.effort_ui(ui, cx);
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

    pub fn set_values(&mut self, place: usize, values: Values) {
        let Some(axis) = &mut self.axes[place] else { return };
        self.remembered.insert(axis.key.clone(), values.clone());
        axis.values = values;
    }

    fn axis_count(&self) -> usize {
        match self.mode {
            Mode::NoKey => 0,
            Mode::OneKey | Mode::Ramp => 1,
            Mode::TwoKeys => 2,
        }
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
        let new_key = |key: String| keys::renamed(&key, &before, scene).unwrap_or(key);
        self.remembered = self.remembered.drain().map(|(key, values)| (new_key(key), values)).collect();
    }

    fn axes_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, scene: &Scene) {
        let keys: Vec<Key> =
            keys::all(scene).into_iter().filter(|key| key.is_felt && Plan::can_vary(key.spec)).collect();
        let axis_count = self.axis_count();
        for (place, slot) in self.axes.iter_mut().enumerate().take(axis_count) {
            let has_known_key = slot.as_ref().is_some_and(|axis| keys.iter().any(|key| key.name == axis.key));
            if !has_known_key {
                *slot = first_choice(&keys, &self.remembered, place);
            }
            let Some(axis) = slot else { continue };
            ui.horizontal(|ui| key_ui(ui, cx, place, axis, &keys, &self.remembered));
            if let Some(key) = keys.iter().find(|key| key.name == axis.key) {
                ui.horizontal(|ui| values_ui(ui, cx, place, axis, key.spec));
            }
        }
    }

    fn effort_ui(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let steps = NumberField {
            label: "Steps",
            help: "The steps at each value; measures are means over the last half.",
            speed: STEPS_DRAG_SPEED,
            ..NumberField::new("Sweep steps", self.steps as f64, STEPS)
        };
        row_ui(ui, steps.label, steps.help, |ui| {
            steps.ui(ui, cx, |steps| Action::SetSweep(SweepSetting::Steps(steps as u64)));
        });

        let replicates = NumberField {
            label: "Replicates",
            help: "How many seeds each value is run with.",
            speed: REPLICATES_DRAG_SPEED,
            ..NumberField::new("Sweep replicates", self.replicates as f64, REPLICATES)
        };
        row_ui(ui, replicates.label, replicates.help, |ui| {
            replicates.ui(ui, cx, |count| Action::SetSweep(SweepSetting::Replicates(count as usize)));
        });
    }

    /// The plan that the controls describe, or why this tab cannot run it.
    fn plan(&self, scene: &Arc<Scene>) -> Result<Plan, String> {
        if scene.fish_types.is_empty() {
            return Err("There are no fish to measure. Add a fish type.".into());
        }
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
