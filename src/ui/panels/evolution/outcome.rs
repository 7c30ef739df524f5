//! What evolved and what it gained, in words, and the verdict on it.

use egui::{Button, RichText, Ui};

use super::controls::act_on_click;
use super::species::adopt;
use crate::editor::{Origin, SampleRun};
use crate::study::{self, Judgement, Lineage};
use crate::ui::actions::{Action, Cx, EvolutionAction};
use crate::ui::widgets::{hint_ui, shorten};

const MOST_TITLE_CHARS: usize = 40;

/// `habitat` is that of the open scene.
pub fn outcome_ui(ui: &mut Ui, cx: &mut Cx<'_>, lineage: &Lineage, habitat: &str) {
    if let Some(words) = study::what_evolved(&lineage.population) {
        ui.label(RichText::new(words).strong());
    }
    ui.label(study::what_it_gained(&lineage.population));
    ui.horizontal_wrapped(|ui| buttons_ui(ui, cx, lineage));
    if let Some(judgement) = &lineage.judgement {
        verdict_ui(ui, judgement, habitat);
    }
}

/// Says so if the last generation lived in another scene than the open one.
pub fn home_ui(ui: &mut Ui, cx: &Cx<'_>, lineage: &Lineage, habitat: &str) {
    if lineage.home.habitat == habitat {
        return;
    }
    let text = if lineage.home.title == cx.editor.document.title() {
        "The scene has changed since the last generation.".to_owned()
    } else {
        format!(
            "Bred in another scene: {}. Before it breeds here, a copy goes to Earlier.",
            shorten(&lineage.home.title, MOST_TITLE_CHARS)
        )
    };
    ui.label(RichText::new(text).color(ui.visuals().warn_fg_color))
        .on_hover_text("Further generations live in the open scene. Reset starts afresh, and keeps this population.");
}

fn buttons_ui(ui: &mut Ui, cx: &mut Cx<'_>, lineage: &Lineage) {
    let Some(winner) = lineage.population.winner() else { return };
    let document = &cx.editor.document;
    if let Some(first_genes) = lineage.population.first_genes {
        let help =
            "Plays a school with the first generation's mean genes beside one of the winner, among these sharks.";
        if ui.button("Watch both").on_hover_text(help).clicked() {
            let scene = study::contest_scene(document.scene(), first_genes, winner);
            let run = SampleRun::of_scene("Watching the first generation and the winner", scene, Origin::of(document));
            cx.act(Action::ShowSampleRun(Some(run)));
        }
    }
    let judge = ui.add_enabled(!cx.editor.evolution.is_busy(), Button::new("Judge the winner"));
    let judge =
        judge.on_hover_text("Tries the winner and all-50 genes on the same fresh seeds: is the gain more than luck?");
    act_on_click(cx, &judge, EvolutionAction::Judge);
    if ui.button("Adopt the winner").on_hover_text("Adds the leader to the scene as a fish type.").clicked() {
        adopt(cx, winner);
    }
}

fn verdict_ui(ui: &mut Ui, judgement: &Judgement, habitat: &str) {
    let verdict = RichText::new(judgement.verdict.to_string());
    if judgement.home.habitat == habitat {
        ui.label(verdict.strong());
        hint_ui(ui, "A score adds up the seconds that a species' fish lived. All-50 genes have every weight at 50.");
    } else {
        let stale = "This verdict is stale: the scene has changed since. Judge again.";
        ui.label(RichText::new(stale).color(ui.visuals().warn_fg_color));
        ui.label(verdict.weak());
    }
}
