//! How well the fish of a recording were tracked.

use serde::Serialize;

use super::order::median_spacing;
use super::quantiles::{quantile, sorted};
use crate::tracks::{Recording, Sighting, counted, significant};

/// A jump is a step this many times longer than all but the longest few.
const JUMP_FACTOR: f64 = 4.0;
const LONG_STEP_QUANTILE: f64 = 0.95;
/// Where more of the steps pass the spacing, a tracker cannot have known who is who.
const MOST_SHARE_PAST_SPACING: f64 = 0.1;
const MOST_IDS_PER_FISH: f64 = 1.5;
/// The spacing is sampled in about this many positions at most.
const POSITIONS_FOR_SPACING: usize = 200_000;
const PERCENT: f64 = 100.0;

/// Its fields are the keys of `quality` in `shoal measure --json`. A step is a fish's way from one frame to the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Quality {
    pub ids: usize,
    /// Fish in a frame, over all frames from the first to the last.
    pub least_seen: usize,
    pub median_seen: usize,
    pub most_seen: usize,
    /// How often a fish is lost and found again, and the most frames that it then missed.
    pub gaps: usize,
    pub longest_gap: u32,
    /// The steps that are longer than `jump_length`.
    pub jumps: usize,
    pub jump_length: Option<f64>,
    pub median_step: Option<f64>,
    /// To the nearest neighbor, in a sample of the frames.
    pub median_spacing: Option<f64>,
    /// The share of the steps that are longer than that.
    pub steps_past_spacing: f64,
}

impl Quality {
    pub fn of(recording: &Recording) -> Self {
        let world = &recording.facts().world;
        let mut seen: Vec<usize> = recording.occupied_frames().map(<[_]>::len).collect();
        seen.sort_unstable();
        let frames = recording.facts().frames as usize;
        let empty_frames = frames - seen.len();
        let seen_at =
            |rank: usize| rank.checked_sub(empty_frames).and_then(|rank| seen.get(rank)).copied().unwrap_or(0);

        let mut steps = Vec::new();
        let mut gaps = Vec::new();
        // In the order of the frames, since a fish's own sightings lie far apart in memory.
        let mut latest: Vec<Option<&Sighting>> = vec![None; recording.fish()];
        for next in recording.sightings() {
            let Some(one) = latest[next.fish as usize].replace(next) else { continue };
            match next.frame - one.frame - 1 {
                0 => steps.push(world.offset(one.position, next.position).length()),
                missed => gaps.push(missed),
            }
        }
        let steps = sorted(steps);
        let longer_than = |length: f64| &steps[steps.partition_point(|&step| f64::from(step) <= length)..];
        let jump_length = quantile(longer_than(0.0), LONG_STEP_QUANTILE).map(|long| long * JUMP_FACTOR);

        let median_spacing = median_spacing(recording, recording.sightings().len() / POSITIONS_FOR_SPACING);
        let past_spacing = median_spacing.map_or(0, |spacing| longer_than(spacing).len());
        Self {
            ids: recording.fish(),
            least_seen: seen_at(0),
            median_seen: seen_at(frames / 2),
            most_seen: seen.last().copied().unwrap_or(0),
            gaps: gaps.len(),
            longest_gap: gaps.into_iter().max().unwrap_or(0),
            jumps: jump_length.map_or(0, |length| longer_than(length).len()),
            jump_length,
            median_step: quantile(&steps, 0.5),
            median_spacing,
            steps_past_spacing: past_spacing as f64 / steps.len().max(1) as f64,
        }
    }

    /// The report, in sentences.
    pub fn lines(&self) -> Vec<String> {
        let Self { ids, least_seen, median_seen, most_seen, .. } = *self;
        let seen = format!(
            "Fish seen in a frame: least {least_seen}, median {median_seen}, most {most_seen}, of {}.",
            counted(ids, "id")
        );
        let gaps = match self.gaps {
            0 => "Gaps: none.".into(),
            gaps => format!("Gaps: {gaps}, the longest of {}.", counted(self.longest_gap as usize, "frame")),
        };
        let jumps = match self.jump_length.zip(self.median_step).filter(|_| self.jumps > 0) {
            None => "Jumps: none.".into(),
            Some((length, step)) => {
                let steps = counted(self.jumps, "step");
                format!(
                    "Jumps: {steps} of more than {}, where the median step is {}.",
                    significant(length),
                    significant(step)
                )
            }
        };
        vec![seen, gaps, jumps]
    }

    /// What makes some measures meaningless.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if self.median_step.is_none() {
            warnings.push("No fish is seen in two frames in a row, so there are no speeds or headings.".into());
        }
        if self.steps_past_spacing > MOST_SHARE_PAST_SPACING {
            warnings.push(format!(
                "{:.0}% of the steps exceed the spacing between fish, so the ids may not be identities. \
                 Speeds, headings and all that follows from them are then wrong; spacing is not.",
                self.steps_past_spacing * PERCENT
            ));
        }
        if self.ids as f64 > self.most_seen as f64 * MOST_IDS_PER_FISH {
            warnings.push(format!(
                "There are {} ids, but at most {} fish in a frame: the tracker gave new ids to fish that it had lost. \
                 The count of fish and the missing share are of ids.",
                self.ids, self.most_seen
            ));
        }
        warnings
    }
}
