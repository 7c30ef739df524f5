//! The plots in which the two sides stand side by side, in one scale of colors.

use super::row::{Place, Row};
use crate::analysis::{Cell, Grid, Portrait, quantile, sorted};
use crate::figure::{Axis, Figure, Mark, Palette, Panel, number};
use crate::scene::Color;
use crate::study::compare::comparison::{Comparison, Side};

/// A mean of fewer values than this is left blank.
const FEWEST_FOR_MEAN: u32 = 10;
/// The scale of a map of means ends at this quantile, so that one noisy cell does not bleach the rest.
const SCALED_SHARE: f64 = 0.95;
const FISH_COLOR: Color = Color([0x80; 3]);
const PERCENT: f64 = 100.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Map {
    Neighbors,
    Turning,
    Speeding,
    Order,
}

impl Map {
    pub fn figure(self, comparison: &Comparison) -> Figure {
        let values = comparison.sides.iter().flat_map(|side| self.values(side)).map(|(_, value)| value.abs() as f32);
        let has_signs = matches!(self, Self::Turning | Self::Speeding);
        let top = quantile(&sorted(values), if has_signs { SCALED_SHARE } else { 1.0 });
        let top = top.filter(|&top| top > 0.0).unwrap_or(1.0);
        let (palette, bottom) = if has_signs { (Palette::Diverging, -top) } else { (Palette::Viridis, 0.0) };

        let panel = |side: &Side| {
            let block = |(cell, value): (Cell, f64)| {
                let color = palette.color((value - bottom) / (top - bottom));
                Mark::Block { corners: cell.corners, color, lines: Vec::new() }
            };
            let mut marks: Vec<Mark> = self.values(side).map(block).collect();
            if self != Self::Order {
                marks.extend(fish_marks(comparison));
            }
            let [x, y] = self.axis_labels(comparison).map(|label| Axis::exact(label, self.grid(&side.portrait).range));
            Panel { is_true_to_scale: true, ..Panel::new(x, y, marks) }.headed(side.source.label())
        };
        let (scale_label, note) = self.words(comparison);
        Figure {
            columns: vec![comparison.sides.iter().map(panel).collect()],
            note: note.into(),
            color_scale: Some(Axis::exact(scale_label, [bottom, top])),
            palette,
            ..Figure::default()
        }
    }

    pub fn rows(self, comparison: &Comparison, plot: &'static str) -> Vec<Row> {
        let mut rows = Vec::new();
        for side in &comparison.sides {
            for (cell, value) in self.values(side) {
                let [x, y] = cell.middle().map(Place::At);
                rows.push(Row { plot, source: side.source, x, y, value });
            }
        }
        rows
    }

    fn grid(self, portrait: &Portrait) -> &Grid {
        match self {
            Self::Neighbors => &portrait.neighbors.places,
            Self::Turning => &portrait.neighbors.turning,
            Self::Speeding => &portrait.neighbors.speeding,
            Self::Order => &portrait.order,
        }
    }

    fn values(self, side: &Side) -> impl Iterator<Item = (Cell, f64)> {
        let grid = self.grid(&side.portrait);
        let even_count = grid.even_count();
        let total_count = grid.total_count();
        grid.cells().filter_map(move |cell| match self {
            Self::Neighbors => Some((cell, f64::from(cell.count) / even_count)),
            Self::Order => Some((cell, f64::from(cell.count) / total_count * PERCENT)),
            Self::Turning | Self::Speeding => (cell.count >= FEWEST_FOR_MEAN).then_some((cell, cell.mean)),
        })
    }

    fn axis_labels(self, comparison: &Comparison) -> [String; 2] {
        let unit = comparison.unit;
        match self {
            Self::Order => ["Rotation".into(), "Polarization".into()],
            _ => [format!("To its right ({unit})"), format!("Ahead of it ({unit})")],
        }
    }

    /// The label of its colors, and its note.
    fn words(self, comparison: &Comparison) -> (String, &'static str) {
        match self {
            Self::Neighbors => {
                ("Density (1 is even)".into(), "Where a fish's neighbors are. It is in the middle, and faces up.")
            }
            Self::Turning => ("Turn to the right (°/s)".into(), "How a fish turns next, by where a neighbor is."),
            Self::Speeding => (
                format!("Gain of speed ({}/s²)", comparison.unit),
                "How a fish speeds up next, by where a neighbor is.",
            ),
            Self::Order => {
                ("Frames (%)".into(), "Top left is a polarized school, bottom right a mill, bottom left a swarm.")
            }
        }
    }
}

/// The fish in the middle of a map, to scale, with a dot for its head.
fn fish_marks(comparison: &Comparison) -> [Mark; 2] {
    let half_length = f64::from(comparison.ruler.body_length) / 2.0;
    [Mark::line(vec![[0.0, -half_length], [0.0, half_length]], FISH_COLOR), Mark::dot([0.0, half_length], FISH_COLOR)]
}

pub fn leaders(comparison: &Comparison) -> Figure {
    let lags = comparison.sides.iter().flat_map(|side| &side.portrait.leaders.lags);
    let top = lags.map(|&(_, _, lag)| lag).fold(comparison.ruler.turn_seconds(), f64::max);
    let panel = |side: &Side| {
        let leaders = &side.portrait.leaders;
        let block = |&(first, second, lag): &(usize, usize, f64)| Mark::Block {
            corners: [-0.5, 0.5].map(|half| [second as f64 + half, first as f64 + half]),
            color: Palette::Diverging.color((1.0 + lag / top) / 2.0),
            lines: vec![number(lag, top.max(1.0))],
        };
        let [x, y] = ["Follower", "Leader"].map(|label| Axis::of_words(label, leaders.names.clone()));
        let finding = if leaders.lags.iter().all(|&(_, _, lag)| lag == 0.0) { ": nobody leads" } else { "" };
        Panel::new(x, y, leaders.lags.iter().map(block).collect()).headed(format!("{}{finding}", side.source.label()))
    };
    Figure {
        columns: vec![comparison.sides.iter().map(panel).collect()],
        note: "A red row is a fish that leads. 0: neither is first. Blank: neither follows.".into(),
        color_scale: Some(Axis::exact("Lag of best correlation (s)", [-top, top])),
        palette: Palette::Diverging,
        ..Figure::default()
    }
}

pub fn leader_rows(comparison: &Comparison, plot: &'static str) -> Vec<Row> {
    let mut rows = Vec::new();
    for Side { source, portrait, .. } in &comparison.sides {
        let name = |index: usize| Place::Named(portrait.leaders.names[index].clone());
        for &(first, second, value) in &portrait.leaders.lags {
            rows.push(Row { plot, source: *source, x: name(second), y: name(first), value });
        }
    }
    rows
}
