//! Finds the frames of rows that have only times, which may be rounded and may skip frames.

use super::sheet::Sheet;
use crate::tracks::reading::words::Notes;

/// Times of different fish are of one frame if they are within this share of the shortest step that any fish takes.
const SAME_FRAME_SHARE: f64 = 0.25;
/// A step up to this many times the median is one frame. Rounding makes steps such as 0.02 and 0.03 of 0.025.
const LONGEST_SINGLE_STEP: f64 = 1.6;
/// If this share of a wide table's rows repeat the time above, the times are coarser than the frames.
const COARSE_SHARE: f64 = 0.25;
/// More skips than this share of the steps are unlikely to be dropped frames.
const MOST_SKIP_SHARE: f64 = 0.1;
const DECIMAL_STEPS: [f64; 3] = [0.1, 0.01, 0.001];
const DIGIT_TOLERANCE: f64 = 1e-3;
/// Fewer long steps may well be dropped frames that happen to be evenly spread.
const FEWEST_ROUNDED_UP: f64 = 10.0;

/// A whole number for each stamp, from 0.
pub fn frames_at_times(sheet: &Sheet, notes: &mut Notes) -> Vec<f64> {
    let times: Vec<f64> = sheet.stamps.iter().map(|stamp| stamp.seconds).collect();
    let repeats = times.windows(2).filter(|pair| pair[0] == pair[1]).count();
    if sheet.is_wide && times.is_sorted() && repeats > 1 && repeats as f64 >= times.len() as f64 * COARSE_SHARE {
        notes
            .warnings
            .push("Many rows have the same time, so each row is taken as a frame, and the rate is rough.".into());
        return (0..times.len()).map(|row| row as f64).collect();
    }

    let tolerance = if sheet.is_wide { 0.0 } else { shortest_step(sheet) * SAME_FRAME_SHARE };
    let mut starts = times.clone();
    starts.sort_unstable_by(f64::total_cmp);
    starts.dedup_by(|later, start| *later - *start <= tolerance);
    let steps: Vec<f64> = starts.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let (usual, longest_single) = single_steps(&steps);
    let longest_single = if is_evenly_rounded(&starts, usual) { f64::INFINITY } else { longest_single };

    let mut frames = vec![0.0];
    for (index, &step) in steps.iter().enumerate() {
        frames.push(frames[index] + if step <= longest_single { 1.0 } else { (step / usual).round() });
    }
    let skips = steps.iter().filter(|&&step| step > longest_single).count();
    if skips > 1 && skips as f64 > steps.len() as f64 * MOST_SKIP_SHARE {
        notes.warnings.push(format!(
            "The times are uneven: {skips} of {} steps are taken to skip frames. If none do, give the frame rate.",
            steps.len()
        ));
    }
    times.iter().map(|time| frames[starts.partition_point(|start| start <= time) - 1]).collect()
}

/// The mean and the limit of the steps that skip no frame.
fn single_steps(steps: &[f64]) -> (f64, f64) {
    let mut sorted = steps.to_vec();
    sorted.sort_unstable_by(f64::total_cmp);
    let median = sorted.get(sorted.len().saturating_sub(1) / 2).copied().unwrap_or(1.0);
    let longest = median * LONGEST_SINGLE_STEP;
    let singles = &sorted[..sorted.partition_point(|&step| step <= longest)];
    (singles.iter().sum::<f64>() / singles.len() as f64, longest)
}

/// At 80 frames a second, two decimals give steps of 0.01 and 0.02, of which none skips a frame.
/// Such times keep within their last digit, `step`, of an even pace, and are far from a pace of that one step.
fn is_evenly_rounded(times: &[f64], step: f64) -> bool {
    let is_last_digit = DECIMAL_STEPS.iter().any(|digit| (step / digit - 1.0).abs() < DIGIT_TOLERANCE);
    let steps = (times.len() - 1) as f64;
    let span = times[times.len() - 1] - times[0];
    let is_on_pace = |(index, time): (usize, &f64)| (time - times[0] - span * index as f64 / steps).abs() < step;
    is_last_digit && span / step - steps >= FEWEST_ROUNDED_UP && times.iter().enumerate().all(is_on_pace)
}

/// Zero if no fish is seen twice.
fn shortest_step(sheet: &Sheet) -> f64 {
    let mut seen: Vec<(u32, f64)> =
        sheet.marks.iter().map(|mark| (mark.fish, sheet.stamps[mark.stamp as usize].seconds)).collect();
    seen.sort_unstable_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)));
    let steps = seen.windows(2).filter(|pair| pair[0].0 == pair[1].0).map(|pair| pair[1].1 - pair[0].1);
    steps.filter(|&step| step > 0.0).min_by(f64::total_cmp).unwrap_or(0.0)
}
