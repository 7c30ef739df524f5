//! The buttons that drive an evolution, and its settings.

use egui::{Button, ProgressBar, Response, RichText, Ui};

use super::species::adopt;
use crate::editor::{Edit, new_things};
use crate::scene::Scene;
use crate::scene::params::with_value;
use crate::study::Population;
use crate::ui::actions::{Action, Cx, EvolutionAction};
use crate::ui::widgets::{NumberField, Numbers, ParameterRows, hint_ui};

const DEFAULT_GENERATIONS_TO_SKIP: u32 = 50;
const GENERATIONS_TO_SKIP: Numbers = Numbers::whole(1.0..=100_000.0, " generations");
const GENERATIONS_DRAG_SPEED: f64 = 0.25;
const GENERATIONS_WIDTH: f32 = 120.0;

pub struct Controls {
    pub generations_to_skip: u32,
}

impl Default for Controls {
    fn default() -> Self {
        Self { generations_to_skip: DEFAULT_GENERATIONS_TO_SKIP }
    }
}

impl Controls {
    pub fn ui(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let lab = &cx.editor.evolution;
        let scene = cx.editor.document.scene();
        let population = lab.population(scene);
        ui.horizontal(|ui| generation_ui(ui, cx, &population));
        if !scene.sharks().any(|(_, shark)| shark.eats) {
            hint_ui(ui, "No shark in this scene eats, so nothing can evolve.");
            ui.horizontal(|ui| remedies_ui(ui, cx, scene));
        }
        ui.horizontal(|ui| stepping_ui(ui, cx, &population));
        ui.horizontal(|ui| self.fast_forward_ui(ui, cx));
        let judge = ui.add_enabled(!lab.is_busy() && population.winner().is_some(), Button::new("Judge the winner"));
        let judge = judge.on_hover_text("Tries the winner and all-50 genes on the same fresh seeds.");
        act_on_click(cx, &judge, EvolutionAction::Judge);
        if let Some(progress) = lab.progress() {
            ui.horizontal(|ui| progress_ui(ui, cx, progress));
        }
        if let Some(verdict) = &lab.verdict {
            ui.label(RichText::new(verdict.to_string()).strong());
        }
        if let Some(winner) = population.winner() {
            let button = ui.button("Adopt the winner");
            if button.on_hover_text("Adds the best species to the scene as a fish type.").clicked() {
                adopt(cx, winner);
            }
        }
        ui.collapsing("Settings", |ui| settings_ui(ui, cx, &population));
    }

    fn fast_forward_ui(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let help = "Plays this many generations on every core, without showing them.";
        let button = ui.add_enabled(!cx.editor.evolution.is_busy(), Button::new("Fast-forward")).on_hover_text(help);
        act_on_click(cx, &button, EvolutionAction::FastForward(self.generations_to_skip));
        let field = NumberField {
            help,
            speed: GENERATIONS_DRAG_SPEED,
            width: GENERATIONS_WIDTH,
            ..NumberField::new("Generations to skip", self.generations_to_skip.into(), GENERATIONS_TO_SKIP)
        };
        field.ui(ui, cx, |count| Action::Evolution(EvolutionAction::SetGenerationsToSkip(count as u32)));
    }
}

fn act_on_click(cx: &mut Cx<'_>, button: &Response, action: EvolutionAction) {
    if button.clicked() {
        cx.act(Action::Evolution(action));
    }
}

fn generation_ui(ui: &mut Ui, cx: &Cx<'_>, population: &Population) {
    ui.strong(format!("Generation {}", population.generations() + 1));
    if cx.editor.evolution.is_watching {
        let frame = cx.editor.playback.frame();
        let eaten = frame.scene.fish_count() - frame.alive();
        let generation_time = cx.editor.document.scene().evolution.generation_time;
        ui.label(format!("{:.1} of {generation_time} s, {eaten} eaten", frame.time));
    }
}

/// The ways to a scene in which something eats.
fn remedies_ui(ui: &mut Ui, cx: &mut Cx<'_>, scene: &Scene) {
    if ui.button("Add 5 eating sharks").on_hover_text("Adds fast, hungry sharks to this scene.").clicked() {
        cx.edit("Add sharks", Edit::AddObjects(new_things::hungry_sharks(scene)));
    }
    if ui.button("Open the arena").on_hover_text("Opens the example that is tuned for evolution.").clicked() {
        cx.act(Action::OpenExample("evolution"));
    }
}

fn stepping_ui(ui: &mut Ui, cx: &mut Cx<'_>, population: &Population) {
    let lab = &cx.editor.evolution;
    let watch = ui
        .add(Button::new("Watch live").selected(lab.is_watching))
        .on_hover_text("Plays generation after generation in the view, at the playback speed.");
    act_on_click(cx, &watch, EvolutionAction::Watch(!lab.is_watching));

    let evolve = ui
        .add_enabled(!lab.is_busy(), Button::new("Evolve now"))
        .on_hover_text("Ends this generation; while watching, only the seconds so far count.");
    act_on_click(cx, &evolve, EvolutionAction::EvolveNow);

    let reset = ui
        .add_enabled(population.winner().is_some(), Button::new("Reset"))
        .on_hover_text("Forgets every generation and starts from random species.");
    act_on_click(cx, &reset, EvolutionAction::Reset);
}

fn progress_ui(ui: &mut Ui, cx: &mut Cx<'_>, progress: f32) {
    let stop = ui.button("Stop").on_hover_text("Stops, and keeps the generations that are finished.");
    act_on_click(cx, &stop, EvolutionAction::Cancel);
    ui.add(ProgressBar::new(progress).show_percentage());
}

fn settings_ui(ui: &mut Ui, cx: &mut Cx<'_>, population: &Population) {
    let settings = cx.editor.document.scene().evolution;
    let edit = |key: &str, value| Edit::Evolution(with_value(&settings, key, value));
    ParameterRows { owner: "Evolution", parameters: &settings, edit: &edit }.sections_ui(ui, cx, |_| true);
    if population.species.len() != settings.species as usize {
        hint_ui(ui, "A new number of species takes effect after Reset.");
    }
}
