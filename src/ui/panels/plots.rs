//! The Plots panel: the measures of the schools against time.

use egui::Ui;

use crate::editor::{Chart, MAX_STRIKES, SchoolCharts};
use crate::ui::actions::Cx;
use crate::ui::widgets::{Choice, TimeView, choice_ui, csv_button_ui, figure_button_ui, plot_ui};

const FIRST_STEPS_SHOWN: u64 = 600;
const GROUP_SPACING: f32 = 10.0;

pub struct PlotsPanel {
    pub chart: Chart,
    time: TimeView,
}

impl Default for PlotsPanel {
    fn default() -> Self {
        Self { chart: Chart::default(), time: TimeView::spanning(FIRST_STEPS_SHOWN) }
    }
}

impl PlotsPanel {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let editor = cx.editor;
        let charts = SchoolCharts::of(&editor.playback);
        let chart = self.chart;
        let window = self.time.window(&editor.playback, charts.last_time());
        let figure = charts.figure(chart, window);
        ui.horizontal_wrapped(|ui| {
            let choices = Chart::ALL.map(|value| Choice { value, label: value.name(), help: value.help() });
            choice_ui(ui, &mut self.chart, &choices);
            ui.add_space(GROUP_SPACING);
            self.time.length_ui(ui, &editor.playback);
            ui.add_space(GROUP_SPACING);
            figure_button_ui(ui, cx, &figure, || editor.suggest_path(&format!("-{}", chart.name().to_lowercase())));
            let help = "Saves every measure that was sampled of the whole run.";
            csv_button_ui(ui, cx, "CSV…", help, || Some((editor.suggest_path("-schools.csv"), charts.csv()?)));
            if !charts.strikes.is_empty() {
                let help = format!("Saves the run's catches and misses as CSV, up to the last {MAX_STRIKES}.");
                let table = || Some((editor.suggest_path("-events.csv"), charts.strikes.csv()));
                csv_button_ui(ui, cx, "Events…", &help, table);
            }
        });
        if let Some(plot) = plot_ui(ui, &figure, "School plot") {
            self.time.pointer_ui(
                ui,
                cx,
                &plot,
                |time| charts.readings(chart, window, time),
                |time| charts.step_at(time),
            );
        }
    }
}
