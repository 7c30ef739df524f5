use egui::{Button, RichText, Ui};
use egui_plot::{Line, PlotPoints, Points};

use super::plots::legend_ui;
use crate::editor::{Edit, Series, factory};
use crate::render::color32;
use crate::scene::params::{self, EVOLUTION};
use crate::scene::{Color, Object, PALETTE, Scene, Shark};
use crate::study::{self, Population, Record, Species};
use crate::ui::actions::{Action, Cx, EvolutionAction};
use crate::ui::widgets::{choice_ui, fixed_plot, hint_ui, named, params_ui, swatch_ui};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Species,
    Fitness,
    Genes,
}

pub struct EvolutionPanel {
    generations: u32,
    page: Page,
}

impl Default for EvolutionPanel {
    fn default() -> Self {
        Self { generations: 50, page: Page::Species }
    }
}

impl EvolutionPanel {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        super::two_part_ui(
            ui,
            &mut (self, cx),
            268.0,
            |ui, (panel, cx)| panel.controls_ui(ui, cx),
            |ui, (panel, cx)| panel.results_ui(ui, cx),
        );
    }

    fn controls_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (lab, scene) = (&cx.editor.evolution, cx.editor.document.scene());
        let (population, frame) = (lab.population(scene), cx.editor.playback.frame());
        ui.horizontal(|ui| {
            ui.strong(format!("Generation {}", population.generations() + 1));
            if lab.is_watching {
                let eaten = frame.scene.fish_count() - frame.alive();
                ui.label(format!("{:.1} of {} s, {eaten} eaten", frame.time(), scene.evolution.generation_time));
            }
        });
        if !scene.sharks().any(|(_, shark)| shark.eats) {
            hint_ui(ui, "No shark in this scene eats, so nothing can evolve.");
            ui.horizontal(|ui| {
                if ui.button("Add 5 eating sharks").on_hover_text("Adds fast, hungry sharks to this scene.").clicked() {
                    cx.edit("Add sharks", Edit::AddObjects(hungry_sharks(scene)));
                }
                if ui.button("Open the arena").on_hover_text("Opens the example that is tuned for evolution.").clicked()
                {
                    cx.act(Action::OpenExample("evolution"));
                }
            });
        }
        let mut button_ui = |ui: &mut Ui, enabled: bool, button: Button<'_>, help: &str, action: EvolutionAction| {
            if ui.add_enabled(enabled, button).on_hover_text(help).clicked() {
                cx.act(Action::Evolution(action));
            }
        };
        let (is_idle, has_winner) = (!lab.is_busy(), population.winner().is_some());
        ui.horizontal(|ui| {
            let watch = Button::new("Watch live").selected(lab.is_watching);
            button_ui(
                ui,
                true,
                watch,
                "Plays generation after generation in the view, at the playback speed.",
                EvolutionAction::Watch(!lab.is_watching),
            );
            button_ui(
                ui,
                is_idle,
                Button::new("Evolve now"),
                "Ends this generation; while watching, only the seconds so far count.",
                EvolutionAction::EvolveNow,
            );
            button_ui(
                ui,
                has_winner,
                Button::new("Reset"),
                "Forgets every generation and starts from random species.",
                EvolutionAction::Reset,
            );
        });
        ui.horizontal(|ui| {
            let help = "Plays this many generations on every core, without showing them.";
            button_ui(ui, is_idle, Button::new("Fast-forward"), help, EvolutionAction::FastForward(self.generations));
            named(
                ui.add(egui::DragValue::new(&mut self.generations).range(1..=100_000).suffix(" generations")),
                "Generations to skip",
            )
            .on_hover_text(help);
        });
        let help = "Tries the winner and all-50 genes on the same fresh seeds.";
        button_ui(ui, is_idle && has_winner, Button::new("Judge the winner"), help, EvolutionAction::Judge);
        if let Some(progress) = lab.progress() {
            ui.horizontal(|ui| {
                button_ui(
                    ui,
                    true,
                    Button::new("Stop"),
                    "Stops, and keeps the generations that are finished.",
                    EvolutionAction::Cancel,
                );
                ui.add(egui::ProgressBar::new(progress).show_percentage());
            });
        }
        if let Some(verdict) = &lab.verdict {
            ui.label(RichText::new(verdict.to_string()).strong());
        }
        if let Some(winner) = population.winner()
            && ui
                .button("Adopt the winner")
                .on_hover_text("Adds the best species to the scene as a fish type.")
                .clicked()
        {
            adopt(cx, winner);
        }
        ui.collapsing("Settings", |ui| {
            let mut settings = scene.evolution;
            if let Some(changed) = params_ui(ui, EVOLUTION, &mut settings) {
                cx.edit(changed, Edit::Evolution(settings));
            }
            if population.species.len() != settings.species as usize {
                hint_ui(ui, "A new number of species takes effect after Reset.");
            }
        });
    }

    fn results_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let population = cx.editor.evolution.population(cx.editor.document.scene());
        ui.horizontal(|ui| {
            let pages = [
                (Page::Species, "Species", "The species of this generation."),
                (Page::Fitness, "Fitness", "The best and the mean fitness of each generation."),
                (Page::Genes, "Genes", "The genes of each generation's best species."),
            ];
            choice_ui(ui, &mut self.page, &pages);
            ui.add_space(10.0);
            if ui
                .add_enabled(!population.history.is_empty(), Button::new("Export history…"))
                .on_hover_text("Saves a row per generation as CSV.")
                .clicked()
            {
                cx.act(Action::Export("-history.csv", population.history_csv()));
            }
        });
        let line = |name: &str, color: Color, value: &dyn Fn(&Record) -> f64| {
            let points =
                population.history.iter().zip(1_u32..).map(|(record, generation)| [generation.into(), value(record)]);
            Series { name: name.into(), color, is_dashed: false, runs: vec![points.collect()] }
        };
        let (y_label, series) = match self.page {
            Page::Species => return species_ui(ui, cx, &population),
            _ if population.history.is_empty() => {
                return hint_ui(ui, "No generation has ended yet. Click Fast-forward.");
            }
            Page::Fitness => {
                let best = line("Best species", PALETTE[1], &|record| record.best.fitness.unwrap_or(0.0));
                ("fitness (s lived)", vec![best, line("Mean", PALETTE[0], &|record| record.mean_fitness)])
            }
            Page::Genes => {
                let genes = params::genes().iter().enumerate();
                (
                    "weight (5 to 100)",
                    genes
                        .map(|(i, gene)| {
                            line(gene.spec.label, PALETTE[[0, 4, 1, 2][i]], &|record| record.best.genes[i].into())
                        })
                        .collect(),
                )
            }
        };
        legend_ui(ui, &series);
        fixed_plot(y_label, "generation", y_label).include_x(0.0).include_x(10.0).show(ui, |plot| {
            for Series { name, color, runs, .. } in series {
                let (points, color) = (runs.concat(), color32(color));
                // A line of one point draws nothing.
                plot.points(Points::new(&name, points[points.len() - 1]).color(color).radius(3.0_f32));
                plot.line(Line::new(name, PlotPoints::new(points)).color(color).width(1.5_f32));
            }
        });
    }
}

fn species_ui(ui: &mut Ui, cx: &mut Cx<'_>, population: &Population) {
    let (is_watching, frame) = (cx.editor.evolution.is_watching, cx.editor.playback.frame());
    egui::ScrollArea::both().auto_shrink(false).id_salt("species").show(ui, |ui| {
        egui::Grid::new("species").striped(true).spacing([10.0, 1.0]).min_col_width(20.0).show(ui, |ui| {
            ui.label("");
            params::genes().iter().for_each(|gene| drop(ui.small(gene.spec.label).on_hover_text(gene.spec.help)));
            ui.small("Fitness")
                .on_hover_text("The seconds that its fish lived: so far while watching, else in the last generation.");
            ui.end_row();
            let mut order: Vec<usize> = (0..population.species.len()).collect();
            order.sort_by_key(|&index| (Some(index) != population.leader, population.species[index].fitness.is_none()));
            for (index, species) in order.into_iter().map(|index| (index, &population.species[index])) {
                ui.horizontal(|ui| {
                    swatch_ui(ui, color32(species.color));
                    ui.label(format!("{}{}", index + 1, if population.leader == Some(index) { " ★" } else { "" }));
                });
                species.genes.iter().for_each(|gene| drop(ui.label(format!("{gene:.0}"))));
                let live = frame.schools.get(index).filter(|_| is_watching).map(|school| school.seconds_lived);
                ui.label(live.or(species.fitness).map_or("new".into(), |seconds| format!("{seconds:.0} s")));
                if named(ui.small_button("Adopt"), &format!("Adopt species {}", index + 1))
                    .on_hover_text("Adds this species to the scene as a fish type.")
                    .clicked()
                {
                    adopt(cx, species);
                }
                ui.end_row();
            }
        });
    });
}

fn adopt(cx: &mut Cx<'_>, species: &Species) {
    let scene = cx.editor.document.scene();
    let name = scene.unused_name("Evolved");
    cx.act(Action::Notify(format!("Added the fish type {name}.")));
    cx.edit("Adopt species", Edit::AddType(study::species_type(scene, species, name)));
}

fn hungry_sharks(scene: &Scene) -> Vec<Object> {
    let (bounds, speed) = (
        scene.world.bounds(),
        study::species_type(scene, &Species::new([50.0; 4], PALETTE[0]), String::new()).speed * 3.0,
    );
    let shark = |n: u8| {
        let at = bounds.center()
            + bounds.size() * 0.35 * crate::geometry::direction_at(f32::from(n) * std::f32::consts::TAU / 5.0);
        match factory::shark(scene, at.truncate()) {
            Object::Shark(shark) => {
                Object::Shark(Shark { eats: true, speed, turn_rate: 360.0, catch_pause: 0.1, ..shark })
            }
            other => other,
        }
    };
    (0..5).map(shark).collect()
}
