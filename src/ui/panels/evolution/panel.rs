//! The panel's two parts, and the choice of which results it shows.

use egui::Ui;

use super::controls::Controls;
use super::outcome::{home_ui, outcome_ui};
use super::species::species_ui;
use crate::figure::Figure;
use crate::scene::Scene;
use crate::study::{self, Lineage};
use crate::ui::actions::Cx;
use crate::ui::panels::two_parts::two_parts_ui;
use crate::ui::widgets::{Choice, Memo, Same, choice_ui, csv_button_ui, figure_button_ui, hint_ui, plot_ui};

const CONTROLS_WIDTH: f32 = 310.0;
const SPACE_BEFORE_EXPORT: f32 = 10.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Survival,
    Winner,
    Genes,
    Species,
}

const PAGES: [Choice<Page>; 4] = [
    Choice { value: Page::Survival, label: "Survival", help: "How much of each generation the fish lived through." },
    Choice { value: Page::Winner, label: "Winner", help: "The first generation's genes beside the winner's." },
    Choice { value: Page::Genes, label: "Genes", help: "The genes of each generation's leader." },
    Choice { value: Page::Species, label: "Species", help: "The species of this generation." },
];

#[derive(Default)]
pub struct EvolutionPanel {
    controls: Controls,
    page: Page,
    /// That of the document's scene.
    habitat: Memo<Same<Scene>, String>,
}

impl EvolutionPanel {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Self { controls, page, habitat } = self;
        let scene = cx.editor.document.scene();
        let lineage = cx.editor.evolution.lineage();
        let controls_ui = |ui: &mut Ui, cx: &mut Cx<'_>| {
            controls.ui(ui, cx);
            if let Some(lineage) = lineage {
                let habitat = habitat.get(Same(scene.clone()), || study::habitat(scene));
                home_ui(ui, cx, lineage, &habitat);
                outcome_ui(ui, cx, lineage, &habitat);
            }
            ui.collapsing("Settings", |ui| Controls::settings_ui(ui, cx));
        };
        two_parts_ui(ui, cx, CONTROLS_WIDTH, controls_ui, |ui, cx| results_ui(ui, cx, page, lineage));
    }

    pub fn set_generations_to_skip(&mut self, count: u32) {
        self.controls.generations_to_skip = count;
    }
}

impl Page {
    /// Its figure, and how the name of that figure's file ends.
    fn figure(self, lineage: &Lineage) -> Option<(Figure, &'static str)> {
        match self {
            Self::Survival => Some((study::survival_figure(&lineage.population), "-survival")),
            Self::Winner => Some((study::comparison_figure(&lineage.population), "-winner")),
            Self::Genes => Some((study::genes_figure(&lineage.population), "-genes")),
            Self::Species => None,
        }
    }
}

fn results_ui(ui: &mut Ui, cx: &mut Cx<'_>, page: &mut Page, lineage: Option<&Lineage>) {
    let document = &cx.editor.document;
    let shown_page = *page;
    let figure = lineage.and_then(|lineage| shown_page.figure(lineage));
    ui.horizontal_wrapped(|ui| {
        choice_ui(ui, page, &PAGES);
        ui.add_space(SPACE_BEFORE_EXPORT);
        let Some(lineage) = lineage else { return };
        let path = |ending: &str| document.suggest_path_for(&lineage.home.title, ending);
        if let Some((figure, ending)) = &figure {
            figure_button_ui(ui, cx, figure, || path(ending));
        }
        let history = || Some((path("-history.csv"), lineage.population.history_csv()));
        csv_button_ui(ui, cx, "CSV…", "Saves a row for each generation.", history);
    });
    if let Some((figure, _)) = &figure {
        plot_ui(ui, figure, "Evolution plot");
    } else if shown_page == Page::Species {
        species_ui(ui, cx, &cx.editor.evolution.population(document.scene()));
    } else {
        hint_ui(ui, "No generation has ended yet. Click Fast-forward to breed some, or Watch live to see them hunted.");
    }
}
