//! The Plots panel: measures of the schools, or the motion of the selected fish.

use egui::{ComboBox, Ui, Vec2, vec2};
use egui_plot::{Line, LineStyle, PlotPoints, PlotUi};

use crate::editor::{Chart, Series};
use crate::render::color32;
use crate::ui::actions::{Action, Cx};
use crate::ui::widgets::{fixed_plot, hint_ui, plot_legend_ui};

/// The steps that a plot spans unless it shows the whole run.
const RECENT_STEPS: f64 = 600.0;
/// At the start of a run, the time axis already spans this share of those.
const MIN_SHARE_SHOWN: f64 = 0.25;
const MIN_PLOT_HEIGHT: f32 = 50.0;
/// The room around the lines, as shares of their extent.
const PLOT_MARGIN: Vec2 = vec2(0.0, 0.08);
const LINE_WIDTH: f32 = 1.5;
const DASH_LENGTH: f32 = 4.0;
const CHOICE_SPACING: f32 = 2.0;
const GROUP_SPACING: f32 = 10.0;

#[derive(Default)]
pub struct PlotsPanel {
    chart: Chart,
    shows_whole_run: bool,
}

impl PlotsPanel {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.horizontal_wrapped(|ui| self.controls_ui(ui, cx));
        if self.is_of_a_fish() && cx.editor.document.selection.fish().is_none() {
            hint_ui(ui, "Click a fish in the view to plot it.");
        } else if ui.available_height() < MIN_PLOT_HEIGHT {
            hint_ui(ui, "Drag this panel taller to see the plot.");
        } else {
            self.plot_ui(ui, cx);
        }
    }

    fn is_of_a_fish(&self) -> bool {
        Chart::OF_A_FISH.contains(&self.chart)
    }

    fn controls_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.spacing_mut().item_spacing.x = CHOICE_SPACING;
        self.charts_ui(ui, &Chart::OF_SCHOOLS);
        let menu_title = if self.is_of_a_fish() { title(self.chart) } else { "Selected fish" };
        let menu = ComboBox::from_id_salt("fish chart").selected_text(menu_title);
        menu.show_ui(ui, |ui| self.charts_ui(ui, &Chart::OF_A_FISH));
        ui.add_space(GROUP_SPACING);
        ui.checkbox(&mut self.shows_whole_run, "Whole run")
            .on_hover_text(format!("Shows all that was sampled, and not only the last {RECENT_STEPS} steps."));
        ui.add_space(GROUP_SPACING);
        if ui.button("Export CSV…").on_hover_text("Saves the samples behind this plot.").clicked() {
            let playback = &cx.editor.playback;
            let csv = self.chart.csv(&playback.traces, playback.frame(), cx.editor.document.selection.fish());
            let ending = if self.is_of_a_fish() { "-fish.csv" } else { "-schools.csv" };
            cx.act(Action::Export(ending, csv));
        }
    }

    fn charts_ui(&mut self, ui: &mut Ui, charts: &[Chart]) {
        for &chart in charts {
            ui.selectable_value(&mut self.chart, chart, title(chart)).on_hover_text(chart.help());
        }
    }

    fn plot_ui(&self, ui: &mut Ui, cx: &Cx<'_>) {
        let playback = &cx.editor.playback;
        let frame = playback.frame();
        let recent_seconds = RECENT_STEPS * f64::from(frame.scene.time_step);
        let since = if self.shows_whole_run { 0.0 } else { (frame.time - recent_seconds).max(0.0) };
        let all_series = self.chart.series(&playback.traces, frame, cx.editor.document.selection.fish(), since);
        plot_legend_ui(ui, &all_series);

        let [_, x_label, y_label] = self.chart.labels();
        let mut plot = fixed_plot(self.chart, x_label, y_label).show_grid([false, true]);
        if !self.is_of_a_fish() {
            plot = plot.include_y(0.0).include_y(1.0);
        }
        if self.chart.is_against_time() {
            let until = frame.time.max(since + recent_seconds * MIN_SHARE_SHOWN);
            plot = plot.include_x(since).include_x(until);
        } else {
            plot = plot.data_aspect(1.0);
        }
        plot.set_margin_fraction(PLOT_MARGIN).show(ui, |plot| {
            for series in all_series {
                draw_series(plot, series);
            }
        });
    }
}

fn title(chart: Chart) -> &'static str {
    let [title, ..] = chart.labels();
    title
}

fn draw_series(plot: &mut PlotUi<'_>, series: Series) {
    let style = if series.is_dashed { LineStyle::Dashed { length: DASH_LENGTH } } else { LineStyle::Solid };
    for run in series.runs {
        let line = Line::new(&series.name, PlotPoints::new(run));
        plot.line(line.color(color32(series.color)).width(LINE_WIDTH).style(style));
    }
}
