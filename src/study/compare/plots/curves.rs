//! The plots in which the two sides are overlaid: distributions, and the correlation of headings.

use super::row::{DISTANCE, Place, Row};
use crate::analysis::{Measure, quantile};
use crate::figure::{Axis, Figure, Glyph, Key, Mark, Panel, Point, number};
use crate::scene::{Color, PALETTE};
use crate::study::compare::comparison::{Comparison, Side, Source};

const MOST_BINS: usize = 30;
const FEWEST_BINS: usize = 10;
/// An axis reaches a little past this quantile, so that a tracker's jumps do not squeeze the rest.
const SHOWN_SHARE: f64 = 0.99;
const ROOM_PAST_SHOWN: f64 = 1.05;
/// Orange and blue, as real fish and a first fish type are in the views.
const RECORDING_COLOR: Color = PALETTE[5];
const SIMULATION_COLOR: Color = PALETTE[6];
const CHANCE_COLOR: Color = Color([0x90; 3]);

pub fn distributions(comparison: &Comparison, measures: &[Measure]) -> Figure {
    let panels = measures.iter().map(|&measure| distribution(comparison, measure)).collect();
    let mut legend = legend(comparison);
    if measures.contains(&Measure::Polarization) {
        legend.push(Key::new("Chance", CHANCE_COLOR, Glyph::DashedLine));
    }
    let score = comparison.distances.and_then(|distances| distances.score()).filter(|_| measures.len() > 1);
    let note =
        score.map(|score| format!("Mean distance {score:.2}, without rotation: 0 is the same, 1 nothing in common."));
    Figure { columns: vec![panels], legend, note: note.unwrap_or_default(), ..Figure::default() }
}

pub fn distribution_rows(comparison: &Comparison, measure: Measure) -> Vec<Row> {
    let top = top(comparison, measure);
    let mut rows = Vec::new();
    for side in &comparison.sides {
        let bins = densities(&side.portrait.samples[measure], top, bins(comparison, measure));
        rows.extend(bins.into_iter().map(|bin| Row::of_curve(measure.key(), side.source, bin)));
    }
    if let Some(value) = comparison.distances.and_then(|distances| distances.of(measure)) {
        rows.push(Row {
            plot: DISTANCE,
            source: Source::Simulation,
            x: Place::Named(measure.key().into()),
            y: Place::Nowhere,
            value,
        });
    }
    rows
}

fn distribution(comparison: &Comparison, measure: Measure) -> Panel {
    let top = top(comparison, measure);
    let curve = |side: &Side| densities(&side.portrait.samples[measure], top, bins(comparison, measure));
    let marks = comparison.sides.iter().map(|side| Mark::line(curve(side), color(side.source))).collect();
    let x = Axis::exact(axis_label(comparison, measure), [0.0, top]);
    let has_values = comparison.sides.iter().any(|side| !side.portrait.samples[measure].is_empty());
    let y = if has_values { Axis::new("Density").including([0.0]) } else { Axis::exact("Density", [0.0, 1.0]) };
    let mut panel = Panel::fitting(x, y, marks);
    if measure == Measure::Polarization {
        for side in &comparison.sides {
            let chance = side.portrait.chance_polarization;
            let points = panel.y.range.map(|height| [chance, height]).into();
            panel.marks.insert(0, Mark::Line { points, color: color(side.source), is_dashed: true });
        }
    }
    match comparison.distances.and_then(|distances| distances.of(measure)) {
        Some(distance) => panel.headed(format!("{}: {distance:.2}", measure.label())),
        None if has_values => panel.headed(measure.label()),
        None if measure == Measure::Wall => panel.headed(format!("{}: no tank", measure.label())),
        None => panel.headed(format!("{}: none", measure.label())),
    }
}

fn axis_label(comparison: &Comparison, measure: Measure) -> String {
    let unit = comparison.unit;
    let turn_seconds = comparison.ruler.turn_seconds();
    match measure {
        Measure::Speed => format!("Speed ({unit}/s)"),
        Measure::Turning => format!("Turn in {} s (°)", number(turn_seconds, turn_seconds)),
        Measure::Spacing => format!("To the nearest ({unit})"),
        Measure::Wall => format!("To the wall ({unit})"),
        Measure::Polarization | Measure::Rotation => measure.label().into(),
    }
}

/// Where the axis of a measure ends.
fn top(comparison: &Comparison, measure: Measure) -> f64 {
    let tops = comparison.sides.iter().filter_map(|side| quantile(&side.portrait.samples[measure], SHOWN_SHARE));
    let top = tops.fold(0.0, f64::max) * ROOM_PAST_SHOWN;
    if top == 0.0 || matches!(measure, Measure::Polarization | Measure::Rotation) { 1.0 } else { top }
}

fn bins(comparison: &Comparison, measure: Measure) -> usize {
    let counts = comparison.sides.iter().map(|side| side.portrait.samples[measure].len());
    counts.min().unwrap_or(0).isqrt().clamp(FEWEST_BINS, MOST_BINS)
}

/// The middle of each bin from 0 to `top`, and its share of all values per unit.
fn densities(sorted: &[f32], top: f64, bins: usize) -> Vec<Point> {
    if sorted.is_empty() {
        return Vec::new();
    }
    let width = top / bins as f64;
    let up_to = |edge: usize| {
        if edge == 0 { 0 } else { sorted.partition_point(|&value| value <= (edge as f64 * width) as f32) }
    };
    let density = |bin: usize| (up_to(bin + 1) - up_to(bin)) as f64 / sorted.len() as f64 / width;
    (0..bins).map(|bin| [(bin as f64 + 0.5) * width, density(bin)]).collect()
}

pub fn following(comparison: &Comparison) -> Figure {
    let mut marks = Vec::new();
    for side in &comparison.sides {
        let curve = side.portrait.following.curve(&comparison.ruler);
        let best_lag = side.portrait.following.best_lag(&comparison.ruler);
        let peak = curve.iter().find(|[lag, _]| Some(*lag) == best_lag);
        marks.extend(peak.map(|&peak| Mark::dot(peak, color(side.source))));
        marks.push(Mark::line(curve, color(side.source)));
    }
    let lags = marks.iter().flat_map(Mark::points).map(|[lag, _]| lag);
    let x = Axis::new("Lag of the fish behind (s)").including(lags);
    let panel =
        Panel::fitting(x, Axis::new("Correlation of headings"), marks).headed("A fish and its nearest, behind it");
    let note = "A peak to the right of 0 means that the fish in front leads.".into();
    Figure { columns: vec![vec![panel]], legend: legend(comparison), note, ..Figure::default() }
}

pub fn following_rows(comparison: &Comparison, plot: &'static str) -> Vec<Row> {
    let rows_of = |side: &Side| {
        let source = side.source;
        side.portrait
            .following
            .curve(&comparison.ruler)
            .into_iter()
            .map(move |point| Row::of_curve(plot, source, point))
    };
    comparison.sides.iter().flat_map(rows_of).collect()
}

fn legend(comparison: &Comparison) -> Vec<Key> {
    comparison.sides.iter().map(|side| Key::new(side.source.label(), color(side.source), Glyph::Line)).collect()
}

fn color(source: Source) -> Color {
    match source {
        Source::Recording => RECORDING_COLOR,
        Source::Simulation => SIMULATION_COLOR,
    }
}
