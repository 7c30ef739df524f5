//! The sharks' catches and misses against time.

use super::window::Window;
use crate::editor::playback::{Playback, Strike};
use crate::export::{EVENT_COLUMNS, table};
use crate::figure::{Glyph, Key, Mark};
use crate::frame::{Outcome, Rule};
use crate::scene::Color;

const MISS_COLOR: Color = Color([0x96; 3]);
/// Strikes that are less than one part in this many of the window apart share a dot.
const MOST_DOTS: f64 = 600.0;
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

    /// Adds a dot for each catch and a ring for each miss in `window`, on the zero line, with their keys.
    pub fn add_to(self, marks: &mut Vec<Mark>, legend: &mut Vec<Key>, window: Window) {
        let least_gap = (window.end - window.start) / MOST_DOTS;
        let looks = [(Outcome::Miss, MISS_COLOR, Glyph::HollowDot), (Outcome::Catch, Rule::Shark.color(), Glyph::Dot)];
        for (outcome, color, glyph) in looks {
            let strikes = self.between(window.start, window.end).filter(|strike| strike.outcome == outcome);
            let mut times: Vec<f64> = strikes.map(|strike| strike.time).collect();
            times.dedup_by(|time, kept| *time - *kept < least_gap);
            let is_hollow = glyph == Glyph::HollowDot;
            marks.extend(times.into_iter().map(|time| Mark::Dot { at: [time, 0.0], color, is_hollow, size: 1.0 }));
            if self.0.iter().any(|strike| strike.outcome == outcome) {
                legend.push(Key::new(outcome.name(), color, glyph));
            }
        }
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
