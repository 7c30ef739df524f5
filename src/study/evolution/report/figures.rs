//! The generations so far as figures.

use crate::figure::{Axis, Figure, Glyph, Key, Mark, Panel, Ticks, number};
use crate::scene::{Boids, Color, PALETTE};
use crate::study::evolution::arena::{FIRST_GENERATION_COLOR, WINNER_COLOR};
use crate::study::evolution::history::Record;
use crate::study::evolution::population::Population;
use crate::study::evolution::species::GENE_MAX;

const TOP_COLOR: Color = PALETTE[4];
const MEAN_COLOR: Color = PALETTE[0];
const CHANGE_COLOR: Color = Color([0x90; 3]);
const GENE_COLORS: [Color; 4] = [PALETTE[0], PALETTE[4], PALETTE[1], PALETTE[2]];
const FEWEST_GENERATIONS_SHOWN: usize = 10;
const PERCENT: f64 = 100.0;
/// In the distance between two genes.
const BAR_WIDTH: f64 = 0.36;

/// A record's fitness of one kind, if it has that.
type Fitness = fn(&Record) -> Option<f64>;

const FITNESSES: [(&str, Color, Fitness); 3] = [
    ("Highest species", TOP_COLOR, |record| record.top_fitness),
    ("Leader (best over recent generations)", WINNER_COLOR, |record| record.best.fitness),
    ("Mean of all species", MEAN_COLOR, |record| Some(record.mean_fitness)),
];

fn numbered(history: &[Record]) -> impl Iterator<Item = (f64, &Record)> {
    (1_u32..).map(f64::from).zip(history)
}

/// How much of each generation the fish lived through. One that was ended early had less time to lose fish in, and so
/// is a dot off the line. The lines break where the scene changed, since a step there is no gain.
pub fn survival_figure(population: &Population) -> Figure {
    let mut marks = Vec::new();
    let mut legend = Vec::new();
    for (label, color, fitness) in FITNESSES {
        let mut points = Vec::new();
        for (generation, record) in numbered(&population.history) {
            if record.follows_change && !points.is_empty() {
                marks.push(Mark::line(std::mem::take(&mut points), color));
            }
            let Some(share) = fitness(record).and_then(|fitness| record.share_lived(fitness)) else { continue };
            let at = [generation, share * PERCENT];
            if record.is_cut_short {
                marks.push(Mark::Dot { at, color, is_hollow: true, size: 1.0 });
            } else {
                points.push(at);
            }
        }
        marks.extend(points.last().map(|&last| Mark::dot(last, color)));
        marks.push(Mark::line(points, color));
        legend.push(Key::new(label, color, Glyph::Line));
    }
    if population.history.iter().any(|record| record.is_cut_short) {
        legend.push(Key::new("Ended early", CHANGE_COLOR, Glyph::HollowDot));
    }
    let y = Axis::new("Time survived (% of the generation)").including([0.0, PERCENT]);
    over_generations("Survival by generation", population, y, marks, legend)
}

pub fn genes_figure(population: &Population) -> Figure {
    let mut marks = Vec::new();
    let mut legend = Vec::new();
    for (index, (gene, color)) in Boids::genes().zip(GENE_COLORS).enumerate() {
        let records = numbered(&population.history);
        let points: Vec<_> =
            records.map(|(generation, record)| [generation, record.best.genes[index].into()]).collect();
        marks.extend(points.last().map(|&last| Mark::dot(last, color)));
        marks.push(Mark::line(points, color));
        legend.push(Key::new(gene.spec.label, color, Glyph::Line));
    }
    let y = Axis::new("The leader's weight (5 to 100)").including([0.0, GENE_MAX.into()]);
    over_generations("The leader's genes by generation", population, y, marks, legend)
}

fn over_generations(title: &str, population: &Population, y: Axis, data: Vec<Mark>, mut legend: Vec<Key>) -> Figure {
    let mut marks = Vec::new();
    for (generation, _) in numbered(&population.history).filter(|(_, record)| record.follows_change) {
        let points = y.range.map(|end| [generation - 0.5, end]).into();
        marks.push(Mark::Line { points, color: CHANGE_COLOR, is_dashed: true });
    }
    if !marks.is_empty() {
        legend.push(Key::new("The scene changed", CHANGE_COLOR, Glyph::DashedLine));
    }
    marks.extend(data);
    let last = population.history.len().max(FEWEST_GENERATIONS_SHOWN);
    let x = Axis::exact("Generation", [0.0, last as f64]).with_ticks(Ticks::Whole);
    Figure { title: title.into(), columns: vec![vec![Panel::new(x, y, marks)]], legend, ..Figure::default() }
}

/// The first generation's mean genes beside the winner's.
pub fn comparison_figure(population: &Population) -> Figure {
    let sides = [
        (population.first_genes, FIRST_GENERATION_COLOR, -BAR_WIDTH),
        (population.winner().map(|winner| winner.genes), WINNER_COLOR, BAR_WIDTH),
    ];
    let mut marks = Vec::new();
    for (genes, color, width) in sides {
        for (place, gene) in (0_u32..).map(f64::from).zip(genes.into_iter().flatten().map(f64::from)) {
            let lines = vec![number(gene, GENE_MAX.into())];
            marks.push(Mark::Block { corners: [[place, 0.0], [place + width, gene]], color, lines });
        }
    }
    let x = Axis::of_words("Gene", Boids::genes().map(|gene| gene.spec.label.to_owned()).collect());
    let y = Axis::exact("Weight (5 to 100)", [0.0, GENE_MAX.into()]);
    let winner = format!("Winner after generation {}", population.generations());
    Figure {
        title: "The first generation and the winner".into(),
        columns: vec![vec![Panel::new(x, y, marks)]],
        legend: vec![
            Key::new("First generation (mean)", FIRST_GENERATION_COLOR, Glyph::Block),
            Key::new(winner, WINNER_COLOR, Glyph::Block),
        ],
        ..Figure::default()
    }
}
