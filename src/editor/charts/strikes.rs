//! The sharks' catches and misses against time.

use super::window::Window;
use crate::editor::playback::{Playback, Strike};
use crate::export::{EVENT_COLUMNS, table};
use crate::figure::{Axis, Height, Mark, Panel};
use crate::frame::{Outcome, Rule};
use crate::scene::Color;

const MISS_COLOR: Color = Color([0x96; 3]);
const DOT_SIZE: f64 = 0.8;
/// Strikes that are less than one part in this many of the window apart share a dot.
const MOST_DOTS_PER_ROW: f64 = 600.0;
/// A reading lists the strikes within this share of the window, and no more than this many.
const READING_SHARE: f64 = 0.006;
const MOST_READINGS: usize = 4;

/// All that is known of the timeline, also ahead of the playhead.
#[derive(Clone, Copy)]
pub struct StrikeCharts<'a>(&'a [Strike]);

impl<'a> StrikeCharts<'a> {
    pub fn of(playback: &'a Playback) -> Self {
        Self(playback.traces.strikes_until(*playback.moment().span.end()))
    }

    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// A row of dots for the catches, and one for the misses if there were any. `None` before the first strike.
    pub fn strip(self, window: Window) -> Option<Panel> {
        let has_happened = |outcome: &Outcome| self.0.iter().any(|strike| strike.outcome == *outcome);
        let outcomes: Vec<Outcome> = Outcome::ALL.into_iter().rev().filter(has_happened).collect();
        let least_gap = (window.end - window.start) / MOST_DOTS_PER_ROW;
        let mut marks = Vec::new();
        for (row, &outcome) in (0_u32..).map(f64::from).zip(&outcomes) {
            let strikes = self.between(window.start, window.end).filter(|strike| strike.outcome == outcome);
            let mut times: Vec<f64> = strikes.map(|strike| strike.time).collect();
            times.dedup_by(|time, kept| *time - *kept < least_gap);
            let is_hollow = outcome == Outcome::Miss;
            let color = if is_hollow { MISS_COLOR } else { Rule::Shark.color() };
            marks.extend(times.into_iter().map(|time| Mark::Dot { at: [time, row], color, is_hollow, size: DOT_SIZE }));
        }
        let names: Vec<String> = outcomes.iter().map(|outcome| outcome.name().to_owned()).collect();
        let panel = Panel::new(window.axis(), Axis::of_names("", names), marks);
        (!outcomes.is_empty()).then_some(Panel { height: Height::Lines(outcomes.len()), ..panel })
    }

    /// A line for each strike whose dot is at `time`.
    pub fn readings(self, window: Window, time: f64) -> impl Iterator<Item = String> {
        let reach = (window.end - window.start) * READING_SHARE;
        self.between(time - reach, time + reach).take(MOST_READINGS).map(|strike| {
            let verb = if strike.outcome == Outcome::Catch { "caught" } else { "missed" };
            format!("{} {verb} fish {} at {} s", strike.shark_name, strike.fish, strike.time)
        })
    }

    /// What `shoal run --events` writes.
    pub fn csv(self) -> Vec<u8> {
        table::in_memory(EVENT_COLUMNS, |table| {
            for strike in self.0 {
                table.event_row(strike.step, strike.time, strike.outcome, [strike.fish, strike.shark])?;
            }
            Ok(())
        })
    }

    fn between(self, start: f64, end: f64) -> impl Iterator<Item = &'a Strike> {
        let first = self.0.partition_point(|strike| strike.time < start);
        self.0[first..].iter().take_while(move |strike| strike.time <= end)
    }
}
