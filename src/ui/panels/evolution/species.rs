//! The table of this generation's species, and adopting one.

use egui::{Grid, ScrollArea, Ui, Vec2, vec2};

use crate::editor::Edit;
use crate::render::color32;
use crate::scene::Boids;
use crate::study::{self, PROBATION_SCORES, Population, Species, Standing};
use crate::ui::actions::Cx;
use crate::ui::widgets::{hint_ui, named, swatch_ui};

const CELL_SPACING: Vec2 = vec2(7.0, 1.0);
const MIN_COLUMN_WIDTH: f32 = 20.0;

/// Adds `species` to the scene as a fish type.
pub fn adopt(cx: &mut Cx<'_>, species: &Species) {
    let scene = cx.editor.document.scene();
    let name = scene.unused_name("Evolved");
    let notice = format!("Added the fish type {name}.");
    cx.edit_announcing("Adopt species", Edit::AddType(study::species_type(scene, species, name)), notice);
}

pub fn species_ui(ui: &mut Ui, cx: &mut Cx<'_>, population: &Population) {
    if (0..population.species.len()).any(|index| population.standing(index) == Standing::Challenger) {
        hint_ui(
            ui,
            &format!("Those on trial scored higher, but need {PROBATION_SCORES} generations to rule out luck."),
        );
    }
    let grid = Grid::new("species").striped(true).spacing(CELL_SPACING).min_col_width(MIN_COLUMN_WIDTH);
    ScrollArea::both().auto_shrink(false).id_salt("species").show(ui, |ui| {
        grid.show(ui, |ui| {
            header_ui(ui, cx.editor.evolution.is_watching);
            for index in listed_order(population) {
                species_row_ui(ui, cx, population, index);
            }
        });
    });
}

/// The leader first, and the species that have not been tried last.
fn listed_order(population: &Population) -> Vec<usize> {
    let mut order: Vec<usize> = (0..population.species.len()).collect();
    order.sort_by_key(|&index| population.standing(index));
    order
}

fn header_ui(ui: &mut Ui, is_watching: bool) {
    ui.label("");
    for gene in Boids::genes() {
        ui.small(gene.spec.label).on_hover_text(gene.spec.help);
    }
    ui.small("Rating").on_hover_text("How much longer than the mean species it lived, over its recent generations.");
    if is_watching {
        ui.small("Alive").on_hover_text("How many of its fish live in the view.");
    }
    ui.end_row();
}

fn species_row_ui(ui: &mut Ui, cx: &mut Cx<'_>, population: &Population, index: usize) {
    let species = &population.species[index];
    let number = index + 1;
    let standing = population.standing(index);
    ui.horizontal(|ui| {
        swatch_ui(ui, color32(species.color));
        ui.label(number.to_string());
        standing_ui(ui, standing, species);
    });
    for gene in species.genes {
        ui.label(format!("{gene:.0}"));
    }
    ui.label(if standing == Standing::New {
        String::new()
    } else {
        format!("{:+.0}%", 100.0 * (species.rating() - 1.0))
    });
    if cx.editor.evolution.is_watching {
        let school = cx.editor.playback.frame().schools.get(index);
        ui.label(school.map(|school| school.alive.to_string()).unwrap_or_default());
    }
    let button = named(ui.small_button("Adopt"), &format!("Adopt species {number}"));
    if button.on_hover_text("Adds this species to the scene as a fish type.").clicked() {
        adopt(cx, species);
    }
    ui.end_row();
}

fn standing_ui(ui: &mut Ui, standing: Standing, species: &Species) {
    match standing {
        Standing::Leader => ui.strong("★ leader").on_hover_text("The best of those that have proved themselves."),
        Standing::Challenger => {
            ui.label(format!("on trial {}/{PROBATION_SCORES}", species.scored_generations())).on_hover_text(format!(
                "It may have been lucky, so it needs {PROBATION_SCORES} generations to take the lead."
            ))
        }
        Standing::New => ui.weak("new").on_hover_text("It has just been bred, and has not been tried."),
    };
}
