use egui::text::{LayoutJob, TextWrapping};
use egui::{RichText, Ui};
use egui_plot::{Line, LineStyle, PlotPoints};

use crate::editor::{Chart, Series};
use crate::render::color32;
use crate::ui::actions::{Action, Cx};
use crate::ui::widgets::{fixed_plot, hint_ui, shorten};

/// The steps that a plot spans unless it shows the whole run.
const RECENT_STEPS: f64 = 600.0;
const MOST_IN_LEGEND: usize = 40;

#[derive(Default)]
pub struct PlotsPanel {
    chart: Chart,
    whole_run: bool,
}

impl PlotsPanel {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (playback, fish) = (&cx.editor.playback, cx.editor.document.selection.fish());
        let frame = playback.frame();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for chart in Chart::OF_SCHOOLS {
                ui.selectable_value(&mut self.chart, chart, chart.labels()[0]).on_hover_text(chart.help());
            }
            let shown = if Chart::OF_A_FISH.contains(&self.chart) { self.chart.labels()[0] } else { "Selected fish" };
            egui::ComboBox::from_id_salt("fish chart").selected_text(shown).show_ui(ui, |ui| {
                for chart in Chart::OF_A_FISH {
                    ui.selectable_value(&mut self.chart, chart, chart.labels()[0]).on_hover_text(chart.help());
                }
            });
            ui.add_space(10.0);
            ui.checkbox(&mut self.whole_run, "Whole run")
                .on_hover_text("Shows all that was sampled, and not only the last 600 steps.");
            ui.add_space(10.0);
            if ui.button("Export CSV…").on_hover_text("Saves the samples behind this plot.").clicked() {
                let ending = if Chart::OF_A_FISH.contains(&self.chart) { "-fish.csv" } else { "-schools.csv" };
                cx.act(Action::Export(ending, self.chart.csv(&playback.traces, frame, fish)));
            }
        });
        if Chart::OF_A_FISH.contains(&self.chart) && fish.is_none() {
            return hint_ui(ui, "Click a fish in the view to plot it.");
        }
        if ui.available_height() < 50.0 {
            return hint_ui(ui, "Drag this panel taller to see the plot.");
        }
        let window = RECENT_STEPS * f64::from(frame.scene.time_step);
        let since = if self.whole_run { 0.0 } else { (frame.time() - window).max(0.0) };
        let series = self.chart.series(&playback.traces, frame, fish, since);
        legend_ui(ui, &series);
        let [_, x_label, y_label] = self.chart.labels();
        let plot = fixed_plot(self.chart, x_label, y_label).show_grid([false, true]);
        let plot = match self.chart {
            Chart::Order | Chart::Spacing | Chart::Groups | Chart::Alive => plot.include_y(0.0).include_y(1.0),
            _ => plot,
        };
        let plot = if self.chart.is_against_time() {
            plot.include_x(since).include_x(frame.time().max(since + window / 4.0))
        } else {
            plot.data_aspect(1.0)
        };
        plot.set_margin_fraction(egui::vec2(0.0, 0.08)).show(ui, |plot| {
            for series in series {
                for run in series.runs {
                    plot.line(
                        Line::new(&series.name, PlotPoints::new(run))
                            .color(color32(series.color))
                            .width(1.5_f32)
                            .style(line_style(series.is_dashed)),
                    );
                }
            }
        });
    }
}

fn line_style(is_dashed: bool) -> LineStyle {
    if is_dashed { LineStyle::Dashed { length: 4.0 } } else { LineStyle::Solid }
}

/// Beside the plot, where it covers no line. In a narrow panel, above it.
pub fn legend_ui(ui: &mut Ui, series: &[Series]) {
    let (is_narrow, room) = (ui.available_width() < 420.0, (ui.available_width() * 0.3).max(150.0));
    let entry = |series: &Series| {
        let mark = RichText::new(if series.is_dashed { "- - " } else { "—  " }).strong().color(color32(series.color));
        let mut text = LayoutJob { wrap: TextWrapping::truncate_at_width(room), ..LayoutJob::default() };
        for part in [mark, RichText::new(shorten(&series.name, 80))] {
            part.small().append_to(&mut text, ui.style(), egui::FontSelection::Default, egui::Align::Center);
        }
        ui.painter().layout_job(text)
    };
    let entries: Vec<_> = series.iter().take(MOST_IN_LEGEND).map(entry).collect();
    let width = entries.iter().map(|entry| entry.size().x).fold(110.0, f32::max);
    let entries_ui = |ui: &mut Ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 12.0);
        entries.into_iter().for_each(|entry| drop(ui.label(entry)));
        if series.len() > MOST_IN_LEGEND {
            ui.small(format!("and {} more", series.len() - MOST_IN_LEGEND));
        }
    };
    if is_narrow {
        ui.horizontal_wrapped(entries_ui);
    } else {
        let frame = egui::Frame::new().inner_margin(egui::Margin { left: 14, ..Default::default() });
        let panel = egui::Panel::right(ui.id().with("legend")).frame(frame).resizable(false);
        let panel = panel.show_separator_line(false).exact_size(width + 28.0);
        panel.show_inside(ui, |ui| egui::ScrollArea::vertical().min_scrolled_height(20.0).show(ui, entries_ui));
    }
}
