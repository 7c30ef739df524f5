//! Plots of the generations so far, of which there must be at least one.

use egui::Ui;
use egui_plot::{Line, PlotPoints, PlotUi, Points};

use crate::editor::Series;
use crate::render::color32;
use crate::scene::{Boids, Color, PALETTE};
use crate::study::Record;
use crate::ui::widgets::{fixed_plot, plot_legend_ui};

const BEST_COLOR: Color = PALETTE[1];
const MEAN_COLOR: Color = PALETTE[0];
const GENE_COLORS: [Color; 4] = [PALETTE[0], PALETTE[4], PALETTE[1], PALETTE[2]];
const MIN_GENERATIONS_SHOWN: f64 = 10.0;
const LINE_WIDTH: f32 = 1.5;
const LAST_POINT_RADIUS: f32 = 3.0;

pub fn fitness_ui(ui: &mut Ui, history: &[Record]) {
    let best = series_of(history, "Best species", BEST_COLOR, |record| record.best.fitness.unwrap_or(0.0));
    let mean = series_of(history, "Mean", MEAN_COLOR, |record| record.mean_fitness);
    plot_ui(ui, "fitness (s lived)", &[best, mean]);
}

pub fn genes_ui(ui: &mut Ui, history: &[Record]) {
    let mut all_series = Vec::new();
    for (index, gene) in Boids::genes().enumerate() {
        let color = GENE_COLORS[index % GENE_COLORS.len()];
        all_series.push(series_of(history, gene.spec.label, color, |record| record.best.genes[index].into()));
    }
    plot_ui(ui, "weight (5 to 100)", &all_series);
}

fn series_of(history: &[Record], name: &str, color: Color, value: impl Fn(&Record) -> f64) -> Series {
    let points = (1_u32..).zip(history).map(|(generation, record)| [generation.into(), value(record)]);
    Series { name: name.into(), color, is_dashed: false, runs: vec![points.collect()] }
}

fn plot_ui(ui: &mut Ui, y_label: &str, all_series: &[Series]) {
    plot_legend_ui(ui, all_series);
    let plot = fixed_plot(y_label, "generation", y_label).include_x(0.0).include_x(MIN_GENERATIONS_SHOWN);
    plot.show(ui, |plot| {
        for series in all_series {
            draw_series(plot, series);
        }
    });
}

fn draw_series(plot: &mut PlotUi<'_>, series: &Series) {
    let points = series.runs.concat();
    let color = color32(series.color);
    // A line of one point draws nothing.
    if let Some(&last) = points.last() {
        plot.points(Points::new(&series.name, last).color(color).radius(LAST_POINT_RADIUS));
    }
    plot.line(Line::new(&series.name, PlotPoints::new(points)).color(color).width(LINE_WIDTH));
}
