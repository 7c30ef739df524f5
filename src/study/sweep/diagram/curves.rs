//! Means with their intervals: along a key, or with no key beside the runs themselves.

use super::view::{Diagram, Spot, View, state_color};
use super::words::{direction_label, key_label, note, run_spot, short_sample_tag, spot, value_labels, value_names};
use crate::figure::{Axis, Figure, Glyph, Key, Mark, Panel, Ticks};
use crate::scene::{Color, PALETTE};
use crate::study::sweep::axis::Values;
use crate::study::sweep::plan::{Direction, Plan};
use crate::study::sweep::quantity::Quantity;
use crate::study::sweep::results::{Results, Spread};

/// In an order that keeps neighbors apart on white too.
const CURVE_COLORS: [Color; 7] = [PALETTE[6], PALETTE[5], PALETTE[4], PALETTE[2], PALETTE[0], PALETTE[1], PALETTE[3]];
const STATE_DOT_SIZE: f64 = 1.9;
/// The way down is drawn last. Its dots are smaller, so that they do not hide those of the way up.
const DOWNWARD_STATE_DOT_SIZE: f64 = 1.1;
/// A list whose largest value is this many times its smallest, and which grows by factors, gets a logarithmic axis.
const LEAST_LOGARITHMIC_RATIO: f64 = 8.0;
/// Curves are set side by side, so that no interval hides another: each by this share of the axis, but all together by
/// no more than this share of the distance between two values.
const STAGGER: f64 = 0.012;
const MOST_STAGGER: f64 = 0.3;
/// With no key, a type's runs lie in a band on the left of its place, and their mean on the right.
const BAND: [f64; 2] = [-0.25, 0.0];
const MEAN_OFFSET: f64 = 0.12;
const RUN_DOT_SIZE: f64 = 0.8;
const KEY_COLOR: Color = Color([0x80; 3]);

/// One line of a diagram.
struct Curve {
    key: Key,
    type_index: usize,
    spreads: Vec<Spread>,
}

/// The marks and the spots of a panel, as they are gathered.
struct Sketch<'a> {
    results: &'a Results,
    quantity: Quantity,
    marks: Vec<Mark>,
    spots: Vec<Spot>,
}

impl<'a> Sketch<'a> {
    fn new(results: &'a Results, view: &View) -> Self {
        Self { results, quantity: view.quantity, marks: Vec::new(), spots: Vec::new() }
    }

    fn add_mean(&mut self, curve: &Curve, spread: &Spread, x: f64) {
        let estimate = spread.estimate();
        let at = [x, estimate.map_or(0.0, |estimate| estimate.mean)];
        self.spots.push(spot(&self.results.plan, curve.type_index, self.quantity, spread, at));
        let Some(estimate) = estimate else { return };
        let color = curve.key.color;
        let is_downward = spread.direction == Some(Direction::Down);
        self.marks.extend(short_sample_tag(&self.results.plan, spread).map(|text| Mark::Tag { at, text }));
        if let (Quantity::State, Some(color)) = (self.quantity, state_color(&spread.commonest)) {
            let size = if is_downward { DOWNWARD_STATE_DOT_SIZE } else { STATE_DOT_SIZE };
            return self.marks.push(Mark::Dot { at, color, is_hollow: false, size });
        }
        if let Some([low, high]) = estimate.interval() {
            // No true mean lies where the quantity cannot.
            let high = if self.quantity.is_share() { high.min(1.0) } else { high };
            self.marks.push(Mark::Interval { x, low: low.max(0.0), high, color });
        }
        self.marks.push(Mark::Dot { at, color, is_hollow: is_downward, size: 1.0 });
    }

    fn finish(mut self, x: Axis, curves: &[Curve], legend: Vec<Key>) -> Diagram {
        // A tag covers lines and intervals, but never a dot.
        self.marks.sort_by_key(|mark| (matches!(mark, Mark::Dot { .. }), matches!(mark, Mark::Tag { .. })));
        let least_top = if self.quantity.is_share() { 1.0 } else { 0.0 };
        let y = Axis::new(self.quantity.label(self.results.plan.scene.world.unit)).including([0.0, least_top]);
        let spreads: Vec<&Spread> = curves.iter().flat_map(|curve| &curve.spreads).collect();
        let figure = Figure {
            columns: vec![vec![Panel::fitting(x, y, self.marks)]],
            legend,
            note: note(self.results, self.quantity, &spreads, |runs| format!("Mean and 95% interval of {runs}.")),
            ..Figure::default()
        };
        Diagram { figure, spots: self.spots }
    }
}

/// Along the axis `across`: a curve for each type, or for each value of the axis `second`; in a ramp, one each way.
pub fn curves(results: &Results, view: &View, across: usize, second: Option<usize>) -> Diagram {
    let plan = &results.plan;
    let mut curves = curve_of_each_type(results, view);
    if let Some(second) = second {
        curves = curves.iter().flat_map(|curve| split_by_value(plan, curve, second)).collect();
    }
    if plan.is_ramp {
        let is_alone = curves.len() == 1;
        curves = curves.iter().flat_map(|curve| split_by_direction(curve, is_alone)).collect();
    }
    let (axis, places) = key_axis(plan, across);
    let least_gap = places.windows(2).map(|pair| pair[1] - pair[0]).fold(f64::INFINITY, f64::min);
    let stagger = (STAGGER * (axis.range[1] - axis.range[0])).min(MOST_STAGGER * least_gap / curves.len() as f64);

    let mut sketch = Sketch::new(results, view);
    for (index, curve) in curves.iter().enumerate() {
        let shift = stagger * (index as f64 - (curves.len() - 1) as f64 / 2.0);
        let place_of = |spread: &Spread| places[plan.indices_at(spread.cell)[across]] + shift;
        let is_dashed = curve.key.glyph == Glyph::DashedLine;
        // A line does not bridge a value without a result.
        let are_joined = |one: &Spread, next: &Spread| {
            let are_neighbors = plan.indices_at(one.cell)[across] + 1 == plan.indices_at(next.cell)[across];
            are_neighbors && !one.values.is_empty() && !next.values.is_empty()
        };
        for stretch in curve.spreads.chunk_by(are_joined).filter(|stretch| stretch.len() > 1) {
            let points = stretch.iter().filter_map(|spread| Some([place_of(spread), spread.estimate()?.mean]));
            sketch.marks.push(Mark::Line { points: points.collect(), color: curve.key.color, is_dashed });
        }
        for spread in &curve.spreads {
            sketch.add_mean(curve, spread, place_of(spread));
        }
    }
    sketch.finish(axis, &curves, curves.iter().map(|curve| curve.key.clone()).collect())
}

/// With no key: each run of each type, and their mean.
pub fn replicates(results: &Results, view: &View) -> Diagram {
    let mut curves = curve_of_each_type(results, view);
    if results.plan.is_ramp {
        curves = curves.iter().flat_map(|curve| split_by_direction(curve, false)).collect();
    }
    let shows_runs = view.quantity != Quantity::State;
    let mut sketch = Sketch::new(results, view);
    for (place, curve) in (0_u32..).map(f64::from).zip(&curves) {
        let Some(spread) = curve.spreads.first() else { continue };
        for (index, &value) in spread.values.iter().enumerate().filter(|_| shows_runs) {
            let share = (index as f64 + 0.5) / spread.values.len() as f64;
            let at = [place + BAND[0] + (BAND[1] - BAND[0]) * share, value];
            sketch.marks.push(Mark::Dot { at, color: curve.key.color, is_hollow: true, size: RUN_DOT_SIZE });
            sketch.spots.push(run_spot(&curve.key.label, view.quantity, spread, index, at));
        }
        sketch.add_mean(curve, spread, if shows_runs { place + MEAN_OFFSET } else { place });
    }
    let legend = Vec::from_iter(shows_runs.then(|| Key::new("One run", KEY_COLOR, Glyph::HollowDot)));
    let axis = Axis::of_words("Fish type", curves.iter().map(|curve| curve.key.label.clone()).collect());
    sketch.finish(axis, &curves, legend)
}

fn curve_of_each_type(results: &Results, view: &View) -> Vec<Curve> {
    let curve = |type_index: usize| {
        let subject = &results.plan.subjects[type_index];
        let key = Key::new(&subject.name, subject.color, Glyph::Line);
        Curve { key, type_index, spreads: results.spreads(type_index, view.quantity) }
    };
    view.type_indices(&results.plan).into_iter().map(curve).collect()
}

impl Curve {
    fn part(&self, key: Key, belongs: impl Fn(&Spread) -> bool) -> Self {
        let spreads = self.spreads.iter().filter(|spread| belongs(spread)).cloned().collect();
        Self { key, type_index: self.type_index, spreads }
    }
}

fn split_by_value(plan: &Plan, curve: &Curve, axis: usize) -> Vec<Curve> {
    let mut parts = Vec::new();
    for (index, (value, color)) in value_labels(plan, axis).into_iter().zip(CURVE_COLORS).enumerate() {
        // The first key of the legend says what the others are too.
        let label = if index == 0 { format!("{} = {value}", key_label(plan, axis)) } else { value };
        parts.push(
            curve.part(Key::new(label, color, Glyph::Line), |spread| plan.indices_at(spread.cell)[axis] == index),
        );
    }
    parts
}

/// A curve that `is_alone` has no need of its type's color, so each way gets its own.
fn split_by_direction(curve: &Curve, is_alone: bool) -> [Curve; 2] {
    let ways = [(Direction::Up, Glyph::Line, CURVE_COLORS[0]), (Direction::Down, Glyph::DashedLine, CURVE_COLORS[1])];
    ways.map(|(direction, glyph, own_color)| {
        let label = format!("{}, {}", curve.key.label, direction_label(direction));
        let color = if is_alone { own_color } else { curve.key.color };
        curve.part(Key::new(label, color, glyph), |spread| spread.direction == Some(direction))
    })
}

/// The axis of a key, and where each of its values lies on it.
fn key_axis(plan: &Plan, axis: usize) -> (Axis, Vec<f64>) {
    let values = &plan.values[axis];
    let mut label = key_label(plan, axis);
    let mut places = values.clone();
    if matches!(plan.axes[axis].values, Values::Range(_)) && value_names(plan, axis).is_empty() {
        let is_whole = values.iter().all(|value| value.fract() == 0.0);
        let ticks = if is_whole { Ticks::Whole } else { Ticks::Round };
        return (Axis::new(label).including(places.clone()).with_ticks(ticks), places);
    }
    if grows_by_factors(values) {
        label += ", log scale";
        places = values.iter().map(|value| value.ln()).collect();
    }
    let ticks = places.iter().copied().zip(value_labels(plan, axis)).collect();
    (Axis::new(label).including(places.clone()).with_ticks(Ticks::Named(ticks)), places)
}

/// Whether the middle value is nearer the middle of a logarithmic axis than of a plain one.
fn grows_by_factors(values: &[f64]) -> bool {
    let &[first, _, .., last] = values else { return false };
    let middle = values[(values.len() - 1) / 2].midpoint(values[values.len() / 2]);
    let is_nearer = (middle - (first * last).sqrt()).abs() < (middle - first.midpoint(last)).abs();
    first > 0.0 && last >= first * LEAST_LOGARITHMIC_RATIO && is_nearer
}
