//! The stretch of a run that a plot spans.

use crate::figure::Axis;

/// In seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Window {
    pub start: f64,
    pub end: f64,
}

/// So that rounding leaves out no step at an edge.
const EDGE_TOLERANCE: f64 = 1e-9;

impl Window {
    /// The window of this length that holds `playhead` and lies as near as it can to this one. So a click in a plot
    /// does not move the plot. It reaches past `last`, the run's last moment, only while the run is shorter.
    pub fn following(self, playhead: f64, last: f64, length: f64) -> Self {
        let end = self.end.min(last).clamp(playhead, playhead + length).max(length);
        Self { start: end - length, end }
    }

    pub(super) fn axis(self) -> Axis {
        Axis::exact("Time (s)", [self.start, self.end])
    }

    /// Those of `items`, which are in order of their times, that it holds.
    pub(super) fn of<T>(self, items: &[T], time: impl Fn(&T) -> f64) -> &[T] {
        let first = items.partition_point(|item| time(item) < self.start - EDGE_TOLERANCE);
        let after_last = items.partition_point(|item| time(item) <= self.end + EDGE_TOLERANCE);
        &items[first..after_last]
    }
}

/// The index of the one of `items`, which are in order of their times, that is nearest to `wanted`.
pub(super) fn nearest<T>(items: &[T], time: impl Fn(&T) -> f64, wanted: f64) -> Option<usize> {
    let after = items.partition_point(|item| time(item) < wanted);
    let distance = |index: &usize| (time(&items[*index]) - wanted).abs();
    (after.saturating_sub(1)..items.len().min(after + 1)).min_by(|one, other| distance(one).total_cmp(&distance(other)))
}
