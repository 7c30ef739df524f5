//! The panel's two parts, and the choice of which results it shows.

use egui::{Button, Ui};

use super::controls::Controls;
use super::history::{fitness_ui, genes_ui};
use super::species::species_ui;
use crate::ui::actions::{Action, Cx};
use crate::ui::panels::two_parts::two_parts_ui;
use crate::ui::widgets::{Choice, choice_ui, hint_ui};

const CONTROLS_WIDTH: f32 = 268.0;
const SPACE_BEFORE_EXPORT: f32 = 10.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Species,
    Fitness,
    Genes,
}

const PAGES: [Choice<Page>; 3] = [
    Choice { value: Page::Species, label: "Species", help: "The species of this generation." },
    Choice { value: Page::Fitness, label: "Fitness", help: "The best and the mean fitness of each generation." },
    Choice { value: Page::Genes, label: "Genes", help: "The genes of each generation's best species." },
];

#[derive(Default)]
pub struct EvolutionPanel {
    controls: Controls,
    page: Page,
}

impl EvolutionPanel {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Self { controls, page } = self;
        two_parts_ui(ui, cx, CONTROLS_WIDTH, |ui, cx| controls.ui(ui, cx), |ui, cx| results_ui(ui, cx, page));
    }

    pub fn set_generations_to_skip(&mut self, count: u32) {
        self.controls.generations_to_skip = count;
    }
}

fn results_ui(ui: &mut Ui, cx: &mut Cx<'_>, page: &mut Page) {
    let population = cx.editor.evolution.population(cx.editor.document.scene());
    let has_history = !population.history.is_empty();
    ui.horizontal(|ui| {
        choice_ui(ui, page, &PAGES);
        ui.add_space(SPACE_BEFORE_EXPORT);
        let export = ui.add_enabled(has_history, Button::new("Export history…"));
        if export.on_hover_text("Saves a row per generation as CSV.").clicked() {
            cx.act(Action::Export("-history.csv", population.history_csv()));
        }
    });
    match page {
        Page::Species => species_ui(ui, cx, &population),
        _ if !has_history => hint_ui(ui, "No generation has ended yet. Click Fast-forward."),
        Page::Fitness => fitness_ui(ui, &population.history),
        Page::Genes => genes_ui(ui, &population.history),
    }
}
