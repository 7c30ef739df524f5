//! What a fit found, and how far to trust it.

use egui::{Button, ComboBox, Grid, Label, Ui, Vec2, vec2};

use crate::analysis::{Distances, Measure};
use crate::editor::{FitSource, Fitted};
use crate::study::fit::Report;
use crate::ui::actions::{Action, Cx, FitAction};
use crate::ui::widgets::{csv_button_ui, heading_ui, hint_ui, named, scrolled_ui, shorten, warning_ui};

const MOST_NAME_CHARS: usize = 40;
const CELL_SPACING: Vec2 = vec2(10.0, 1.0);
/// With this much width, the two tables stand side by side.
const WIDTH_FOR_TWO_TABLES: f32 = 520.0;
const GAP_BETWEEN_TABLES: f32 = 20.0;
const INTRODUCTION: &str = "Fit searches for the parameters with which simulated fish swim as the recorded ones do. \
    It learns from one part of the recording and is scored on another.\n\n\
    Its report appears here, with a range for each parameter and a button that opens the fitted scene.";

#[derive(Default)]
pub struct ReportView {
    shown: usize,
    /// How many there were when it was last drawn. A new one comes to the front.
    known_reports: usize,
}

impl ReportView {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let all = cx.editor.fit.fitted();
        if all.len() != self.known_reports {
            self.known_reports = all.len();
            self.shown = all.len().saturating_sub(1);
        }
        let Some(Fitted { source, report, .. }) = all.get(self.shown) else { return hint_ui(ui, INTRODUCTION) };
        ui.horizontal_wrapped(|ui| {
            let open = ui.add(Button::new("Open fitted scene").selected(true));
            if open.on_hover_text("Opens it as a new scene, with this report in its notes.").clicked() {
                cx.act(Action::Fit(FitAction::Open(self.shown)));
            }
            let document = &cx.editor.document;
            csv_button_ui(ui, cx, "Parameters as CSV…", "Saves each value with its range.", || {
                Some((document.suggest_path_for(&source.name, "-parameters.csv"), report.parameters_csv()))
            });
            if all.len() > 1 {
                self.menu_ui(ui, all);
            }
        });
        scrolled_ui(ui, |ui| {
            source_ui(ui, cx, "Fitted to", source);
            ui.add(Label::new(report.headline()).wrap());
            warning_ui(ui, &report.cautions().join(" "));
            if ui.available_width() >= WIDTH_FOR_TWO_TABLES && !has_several_types(report) {
                ui.horizontal_top(|ui| tables_ui(ui, report));
            } else {
                tables_ui(ui, report);
            }
        });
    }

    fn menu_ui(&mut self, ui: &mut Ui, all: &[Fitted]) {
        let title = |index: usize| {
            let report = &all[index].report;
            format!("Fit {}: {}, {}", index + 1, report.model, score(report.held_out.score()))
        };
        let menu = ComboBox::from_id_salt("report").selected_text(title(self.shown)).show_ui(ui, |ui| {
            for index in 0..all.len() {
                ui.selectable_value(&mut self.shown, index, title(index));
            }
        });
        named(menu.response, "Report shown");
    }
}

/// Names the recording that a fit is of, after `lead`.
pub fn source_ui(ui: &mut Ui, cx: &Cx<'_>, lead: &str, source: &FitSource) {
    ui.strong(format!("{lead} {}", shorten(&source.name, MOST_NAME_CHARS)));
    if !source.is(cx.editor.tracks()) {
        warning_ui(ui, "Those tracks have since been closed, replaced or given other settings.");
    }
}

fn tables_ui(ui: &mut Ui, report: &Report) {
    table_ui(ui, "Distance", &|ui| {
        for (name, distances) in report.scores() {
            ui.label(name);
            ui.strong(score(distances.score())).on_hover_text(breakdown(&distances));
            ui.end_row();
        }
    });
    ui.add_space(GAP_BETWEEN_TABLES);
    table_ui(ui, "Parameters, and the range that fits as well", &|ui| {
        for one in &report.parameters {
            ui.label(if has_several_types(report) { &one.key } else { one.label }).on_hover_text(&one.key);
            ui.strong(format!("{}{}", one.value, one.unit));
            let is_fixed = one.is_bounded.contains(&true);
            let color = if is_fixed { ui.visuals().text_color() } else { ui.visuals().warn_fg_color };
            ui.colored_label(color, one.range_in_words());
            ui.end_row();
        }
    });
}

/// Its parameters then go by their keys, which are long.
fn has_several_types(report: &Report) -> bool {
    report.scene.fish_types.len() > 1
}

fn table_ui(ui: &mut Ui, heading: &str, rows_ui: &dyn Fn(&mut Ui)) {
    ui.vertical(|ui| {
        heading_ui(ui, heading);
        Grid::new(heading).spacing(CELL_SPACING).min_col_width(0.0).min_row_height(0.0).show(ui, rows_ui);
    });
}

pub fn score(distance: Option<f64>) -> String {
    distance.map_or("none".into(), |distance| format!("{distance:.2}"))
}

/// The distance of each measure, as lines.
pub fn breakdown(distances: &Distances) -> String {
    let mut lines = String::from("0 is the same, 1 nothing in common. The mean leaves out rotation.");
    for measure in Measure::ALL {
        lines += &format!("\n{}  {}", score(distances.of(measure)), measure.label());
    }
    lines
}
