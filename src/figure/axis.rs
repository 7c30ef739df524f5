//! An axis, and the ticks that fit on it.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use super::text::{EM, cut_to, printable, width, with_decimals};

/// The room at each end of an axis that is not exact, as a share of its span.
const PADDING: f64 = 0.05;
/// A span below this share of the values is rounding noise, and is drawn as a constant.
const LEAST_RELATIVE_SPAN: f64 = 1e-5;
/// A constant gets this much room on each side, or its padding if that is more.
const ROOM_ABOUT_CONSTANT: f64 = 0.5;
/// Steps are these times a power of ten.
const ROUND_STEPS: [f64; 5] = [1.0, 2.0, 2.5, 5.0, 10.0];
/// Takes a round step just past itself.
const NEXT_STEP_FACTOR: f64 = 1.1;
/// The share of a step by which rounding may leave a tick outside its axis.
const TICK_TOLERANCE: f64 = 1e-6;

/// The least distance between ticks that are stacked, and the least gap between labels in a row.
const LEAST_STACKED_SPACING: f64 = 1.25 * EM;
const LEAST_GAP_IN_ROW: f64 = 0.9 * EM;
const LEAST_WORD_WIDTH: f64 = 3.0 * EM;
/// Where there is room, round ticks are this far apart at least.
const EASY_STACKED_SPACING: f64 = 2.6 * EM;
const EASY_SPACING_IN_ROW: f64 = 4.5 * EM;
/// A short axis still tries for this many gaps.
const FEWEST_GAPS: f64 = 4.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    /// With its unit.
    pub label: String,
    /// The least and the most that it must show. The first is above the second while it holds nothing.
    pub range: [f64; 2],
    /// Whether it ends at its range, with no room to spare.
    pub is_exact: bool,
    pub ticks: Ticks,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ticks {
    Round,
    Whole,
    /// As many of these as fit, in rising order.
    Named(Vec<(f64, String)>),
    /// One of these at 0, 1, 2 and so on, each cut to its room.
    Words(Vec<String>),
}

/// How an axis's labels lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Labels {
    InRow,
    Stacked,
}

/// An axis at a known length: what it spans in the end, and its ticks.
#[derive(Clone, Debug)]
pub(super) struct Scale {
    pub range: [f64; 2],
    pub ticks: Vec<(f64, String)>,
}

impl Axis {
    /// An axis that holds nothing yet.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), range: [f64::INFINITY, f64::NEG_INFINITY], is_exact: false, ticks: Ticks::Round }
    }

    pub fn exact(label: impl Into<String>, range: [f64; 2]) -> Self {
        Self { range, is_exact: true, ..Self::new(label) }
    }

    /// One place for each name, at 0, 1, 2 and so on.
    pub fn of_names(label: impl Into<String>, names: impl IntoIterator<Item = String>) -> Self {
        let ticks: Vec<(f64, String)> = numbered(names);
        let range = [-0.5, ticks.len() as f64 - 0.5];
        Self::exact(label, range).with_ticks(Ticks::Named(ticks))
    }

    /// The same for names that may be cut short, as numbers may not.
    pub fn of_words(label: impl Into<String>, words: Vec<String>) -> Self {
        Self::of_names(label, words.clone()).with_ticks(Ticks::Words(words))
    }

    pub fn with_ticks(self, ticks: Ticks) -> Self {
        Self { ticks, ..self }
    }

    pub fn including(mut self, values: impl IntoIterator<Item = f64>) -> Self {
        for value in values.into_iter().filter(|value| value.is_finite()) {
            self.range = [self.range[0].min(value), self.range[1].max(value)];
        }
        self
    }

    /// What it spans before its ticks are known, which is never empty.
    pub(super) fn span(&self) -> [f64; 2] {
        let [low, high] = if self.range[0] <= self.range[1] { self.range } else { [0.0, 1.0] };
        let size = low.abs().max(high.abs());
        let room = if self.is_exact && low < high {
            0.0
        } else if high - low <= size * LEAST_RELATIVE_SPAN {
            ROOM_ABOUT_CONSTANT.max(size * PADDING)
        } else {
            (high - low) * PADDING
        };
        [low - room, high + room]
    }

    /// Lays `range` out over `length`. An axis that is not exact grows until it has two ticks.
    pub(super) fn scale(&self, mut range: [f64; 2], length: f64, labels: Labels) -> Scale {
        let per_length = (range[1] - range[0]) / length;
        match &self.ticks {
            Ticks::Named(all) => return Scale { range, ticks: thinned(all, per_length, labels) },
            Ticks::Words(words) => {
                let cut =
                    words.iter().map(|word| cut_to(word, (1.0 / per_length - LEAST_GAP_IN_ROW).max(LEAST_WORD_WIDTH)));
                return Scale { range, ticks: thinned(&numbered(cut), per_length, labels) };
            }
            Ticks::Round | Ticks::Whole => {}
        }
        let step = self.step(range, length, labels);
        let mut first = (range[0] / step - TICK_TOLERANCE).ceil();
        let mut last = (range[1] / step + TICK_TOLERANCE).floor();
        while last <= first && !self.is_exact {
            let is_nearer_below = range[0] - (first - 1.0) * step < (last + 1.0) * step - range[1];
            if is_nearer_below {
                first -= 1.0;
                range[0] = first * step;
            } else {
                last += 1.0;
                range[1] = last * step;
            }
        }
        let values = (first as i64..=last as i64).map(|index| index as f64 * step);
        Scale { range, ticks: values.map(|value| (value, label_at(value, step))).collect() }
    }

    fn step(&self, range: [f64; 2], length: f64, labels: Labels) -> f64 {
        let per_length = (range[1] - range[0]) / length;
        let easy = if labels == Labels::InRow { EASY_SPACING_IN_ROW } else { EASY_STACKED_SPACING };
        let wanted_spacing = easy.min(length / FEWEST_GAPS);
        let is_crowded =
            |step: f64| range.iter().any(|&end| least_spacing(&label_at(end, step), labels) * per_length > step);
        let mut step = round_step(wanted_spacing * per_length);
        while is_crowded(step) && step < range[1] - range[0] {
            step = round_step(step * NEXT_STEP_FACTOR);
        }
        if self.ticks == Ticks::Whole { round_step(step.ceil()) } else { step }
    }
}

fn numbered(names: impl IntoIterator<Item = String>) -> Vec<(f64, String)> {
    (0_u32..).map(f64::from).zip(names).collect()
}

/// The first round step that is at least `least`.
fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    let mut steps = ROUND_STEPS.into_iter().map(|factor| factor * power);
    steps.find(|&step| step >= least).unwrap_or(least)
}

fn label_at(value: f64, step: f64) -> String {
    let power = (step.log10() + TICK_TOLERANCE).floor();
    let has_two_digits = (step / 10_f64.powf(power) + TICK_TOLERANCE).fract() > 2.0 * TICK_TOLERANCE;
    with_decimals(value, (f64::from(has_two_digits) - power).max(0.0) as usize)
}

fn least_spacing(label: &str, labels: Labels) -> f64 {
    if labels == Labels::InRow { width(label) + LEAST_GAP_IN_ROW } else { LEAST_STACKED_SPACING }
}

/// Leaves out each tick that would crowd the one before it.
fn thinned(all: &[(f64, String)], per_length: f64, labels: Labels) -> Vec<(f64, String)> {
    let spacing = all.iter().map(|(_, label)| least_spacing(label, labels)).fold(0.0, f64::max);
    let mut kept: Vec<(f64, String)> = Vec::new();
    for (value, label) in all {
        if kept.last().is_none_or(|(before, _)| value - before >= spacing * per_length * (1.0 - TICK_TOLERANCE)) {
            kept.push((*value, label.clone()));
        }
    }
    kept
}

impl Scale {
    pub fn widest_label(&self) -> f64 {
        self.ticks.iter().map(|(_, label)| width(label)).fold(0.0, f64::max)
    }
}

impl Ranged for Scale {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (start, end): (i32, i32)) -> i32 {
        let share = (value - self.range[0]) / (self.range[1] - self.range[0]);
        start + (f64::from(end - start) * share.clamp(0.0, 1.0)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() {
            return Vec::new();
        }
        self.ticks.iter().map(|&(value, _)| value).collect()
    }

    fn range(&self) -> Range<f64> {
        self.range[0]..self.range[1]
    }
}

impl ValueFormatter<f64> for Scale {
    fn format_ext(&self, value: &f64) -> String {
        let tick = self.ticks.iter().find(|(at, _)| at == value);
        tick.map(|(_, label)| printable(label)).unwrap_or_default()
    }
}
