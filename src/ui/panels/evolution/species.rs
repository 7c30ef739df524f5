//! The table of this generation's species, and adopting one.

use egui::{Grid, ScrollArea, Ui, Vec2, vec2};

use crate::editor::Edit;
use crate::render::color32;
use crate::scene::Boids;
use crate::study::{self, Population, Species};
use crate::ui::actions::Cx;
use crate::ui::widgets::{named, swatch_ui};

const CELL_SPACING: Vec2 = vec2(10.0, 1.0);
const MIN_COLUMN_WIDTH: f32 = 20.0;

/// Adds `species` to the scene as a fish type.
pub fn adopt(cx: &mut Cx<'_>, species: &Species) {
    let scene = cx.editor.document.scene();
    let name = scene.unused_name("Evolved");
    let notice = format!("Added the fish type {name}.");
    cx.edit_announcing("Adopt species", Edit::AddType(study::species_type(scene, species, name)), notice);
}

pub fn species_ui(ui: &mut Ui, cx: &mut Cx<'_>, population: &Population) {
    let grid = Grid::new("species").striped(true).spacing(CELL_SPACING).min_col_width(MIN_COLUMN_WIDTH);
    ScrollArea::both().auto_shrink(false).id_salt("species").show(ui, |ui| {
        grid.show(ui, |ui| {
            header_ui(ui);
            for index in listed_order(population) {
                species_row_ui(ui, cx, population, index);
            }
        });
    });
}

/// The leader first, and the species that have not been tried last.
fn listed_order(population: &Population) -> Vec<usize> {
    let mut order: Vec<usize> = (0..population.species.len()).collect();
    order.sort_by_key(|&index| {
        let is_follower = population.leader != Some(index);
        let is_new = population.species[index].fitness.is_none();
        (is_follower, is_new)
    });
    order
}

fn header_ui(ui: &mut Ui) {
    ui.label("");
    for gene in Boids::genes() {
        ui.small(gene.spec.label).on_hover_text(gene.spec.help);
    }
    ui.small("Fitness")
        .on_hover_text("The seconds that its fish lived: so far while watching, else in the last generation.");
    ui.end_row();
}

fn species_row_ui(ui: &mut Ui, cx: &mut Cx<'_>, population: &Population, index: usize) {
    let species = &population.species[index];
    let number = index + 1;
    let star = if population.leader == Some(index) { " ★" } else { "" };
    ui.horizontal(|ui| {
        swatch_ui(ui, color32(species.color));
        ui.label(format!("{number}{star}"));
    });
    for gene in species.genes {
        ui.label(format!("{gene:.0}"));
    }
    match seconds_lived_so_far(cx, index).or(species.fitness) {
        Some(seconds) => ui.label(format!("{seconds:.0} s")),
        None => ui.label("new"),
    };
    let button = named(ui.small_button("Adopt"), &format!("Adopt species {number}"));
    if button.on_hover_text("Adds this species to the scene as a fish type.").clicked() {
        adopt(cx, species);
    }
    ui.end_row();
}

/// `None` unless the views show this generation.
fn seconds_lived_so_far(cx: &Cx<'_>, species_index: usize) -> Option<f64> {
    let school = cx.editor.playback.frame().schools.get(species_index)?;
    cx.editor.evolution.is_watching.then_some(school.seconds_lived)
}
