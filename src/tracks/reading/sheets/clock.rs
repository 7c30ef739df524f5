//! Numbers a sheet's rows as frames, and finds their rate.

use std::ops::RangeInclusive;

use super::sheet::{Sheet, Stamp, Timing};
use super::times::frames_at_times;
use crate::scene::widen;
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::file::MAX_FRAMES;
use crate::tracks::reading::words::{Notes, counted, significant};

/// Two frames alone do not show that a file keeps every Nth.
const FEWEST_FOR_STEP: usize = 3;
/// A stated rate is taken over that of the times if they are within this share of each other.
const RATE_AGREEMENT: f64 = 0.02;
/// Times without a unit that give fewer frames a second are likely in milliseconds.
const LEAST_LIKELY_RATE: f64 = 0.5;
/// Times that stray from an even pace by more steps than this, and by more than their rounding may, are told of.
const MOST_STRAY_STEPS: f64 = 2.0;
const MOST_STRAY_SECONDS: f64 = 0.1;

#[derive(Clone, Debug)]
pub struct Clock {
    /// What the file calls the first.
    pub first_frame: i64,
    /// The file's frames from one of the recording's to the next.
    pub step: u32,
    /// The recording's.
    pub frames: u32,
    /// The file's frames a second.
    pub rate: Option<f64>,
    /// If there are only times, and they skip frames: those that they do not.
    pub frames_with_rows: Option<Vec<u32>>,
}

impl Clock {
    /// With the recording's frame for each stamp.
    pub fn of(
        sheet: &Sheet,
        stated_rate: Option<f64>,
        rates: &RangeInclusive<f64>,
        notes: &mut Notes,
    ) -> Result<(Self, Vec<u32>), TracksError> {
        if sheet.marks.is_empty() {
            return Err(TracksError::of_columns(
                "no row has both an x and a y; if other columns have them, choose those",
            ));
        }
        let numbers = match sheet.timing {
            Timing::Times => frames_at_times(sheet, notes),
            Timing::Frames | Timing::Rows => sheet.stamps.iter().map(|stamp| stamp.frame).collect(),
        };
        let mut distinct = numbers.clone();
        distinct.sort_unstable_by(f64::total_cmp);
        distinct.dedup();
        let first = distinct[0];
        let last = distinct[distinct.len() - 1];
        let step = if sheet.timing == Timing::Frames { step_of(&distinct) } else { 1 };
        let frame_of = |number: &f64| (number - first) / f64::from(step);
        if !(0.0..f64::from(MAX_FRAMES)).contains(&frame_of(&last)) {
            return Err(TracksError::of_columns(format!(
                "the frames run from {first} to {last}, which is more than the limit of {MAX_FRAMES}; \
                 look for a stray frame or time, or choose another column"
            )));
        }

        let frames = frame_of(&last) as u32 + 1;
        let skips = sheet.timing == Timing::Times && distinct.len() < frames as usize;
        if skips {
            let skipped = counted(frames as usize - distinct.len(), "frame");
            notes.understood.push(format!("The times skip {skipped}."));
        }
        if step > 1 {
            notes.understood.push(format!("The frame numbers rise by {step}, so each such step counts as one frame."));
        }
        if sheet.timing == Timing::Rows {
            notes.understood.push("Each row is a frame.".into());
        }
        let timed_rate = rate_of(sheet, &numbers, step, notes).filter(|rate| rates.contains(rate));
        let rate = settled_rate(timed_rate, stated_rate.filter(|rate| rates.contains(rate)), notes);
        let numbered = |numbers: &[f64]| numbers.iter().map(|number| frame_of(number) as u32).collect::<Vec<u32>>();
        let frames_with_rows = skips.then(|| numbered(&distinct));
        Ok((Self { first_frame: first as i64, step, frames, rate, frames_with_rows }, numbered(&numbers)))
    }
}

/// The least difference between frames, if all others are multiples of it.
fn step_of(distinct: &[f64]) -> u32 {
    let differences = || distinct.windows(2).map(|pair| (pair[1] - pair[0]) as u64);
    let least = differences().min().unwrap_or(1).max(1);
    let is_regular = distinct.len() >= FEWEST_FOR_STEP && differences().all(|step| step.is_multiple_of(least));
    u32::try_from(least).ok().filter(|_| is_regular).unwrap_or(1)
}

/// From the whole span of the times. `numbers` are the file's frames.
fn rate_of(sheet: &Sheet, numbers: &[f64], step: u32, notes: &mut Notes) -> Option<f64> {
    let timed = || numbers.iter().zip(&sheet.stamps).filter(|(_, stamp)| stamp.seconds.is_finite());
    let by_frame = |one: &(&f64, &Stamp), other: &(&f64, &Stamp)| one.0.total_cmp(other.0);
    let (first, start) = timed().min_by(by_frame)?;
    let (last, end) = timed().max_by(by_frame)?;
    let rate = (last - first) / (end.seconds - start.seconds);
    // Trackers that know no rate write the frame as the time.
    if !rate.is_finite() || rate <= 0.0 || (rate == 1.0 && !sheet.has_time_unit) {
        return None;
    }

    let stray_of = |(frame, stamp): (&f64, &Stamp)| (stamp.seconds - start.seconds - (frame - first) / rate).abs();
    let stray = timed().map(stray_of).fold(0.0, f64::max);
    if stray > (MOST_STRAY_STEPS * f64::from(step) / rate).max(MOST_STRAY_SECONDS) {
        notes
            .warnings
            .push(format!("The times stray up to {stray:.2} s from an even pace, but frames are taken as even."));
    }
    if rate < LEAST_LIKELY_RATE && !sheet.has_time_unit {
        notes.warnings.push(
            "The times have no unit and are taken for seconds. \
             If they are milliseconds, call the column time_ms or give the frame rate."
                .into(),
        );
    }
    // Single precision keeps the digits that a rate has, and drops what the subtraction added.
    Some(widen(rate as f32))
}

fn settled_rate(timed: Option<f64>, stated: Option<f64>, notes: &mut Notes) -> Option<f64> {
    let shown = |rate: f64| format!("{} frames a second", significant(rate));
    match (timed, stated) {
        (Some(timed), stated) if stated.is_none_or(|stated| (timed / stated - 1.0).abs() > RATE_AGREEMENT) => {
            notes.understood.push(format!("The times give {}.", shown(timed)));
            notes.warnings.extend(
                stated.map(|stated| format!("The times do not fit the stated {}, and go first.", shown(stated))),
            );
            Some(timed)
        }
        _ => {
            notes.understood.extend(stated.map(|stated| format!("The tracker states {}.", shown(stated))));
            stated
        }
    }
}
